% Fjords v1.0, a test version. Values and names of hexes as on terra.snellman.net.

% space(Hex, Column, Row, Terrain): a space of the map and its printed terrain, or `river`. Columns count half hexes.
space("A1", 0, 0, forest).  space("A2", 2, 0, swamp).  space(r0, 4, 0, river).
space("A3", 6, 0, plains).  space("A4", 8, 0, desert).  space("A5", 10, 0, mountains).
space("A6", 12, 0, swamp).  space("A7", 14, 0, forest).  space("A8", 16, 0, desert).
space("A9", 18, 0, wasteland).  space("A10", 20, 0, lakes).  space("A11", 22, 0, wasteland).
space("A12", 24, 0, desert).

space("B1", 1, 1, lakes).  space("B2", 3, 1, plains).  space(r1, 5, 1, river).
space("B3", 7, 1, lakes).  space("B4", 9, 1, forest).  space("B5", 11, 1, wasteland).
space(r2, 13, 1, river).  space(r3, 15, 1, river).  space(r4, 17, 1, river).
space(r5, 19, 1, river).  space(r6, 21, 1, river).  space("B6", 23, 1, plains).

space("C1", 0, 2, mountains).  space("C2", 2, 2, forest).  space("C3", 4, 2, wasteland).
space(r7, 6, 2, river).  space(r8, 8, 2, river).  space("C4", 10, 2, plains).
space(r9, 12, 2, river).  space("C5", 14, 2, swamp).  space("C6", 16, 2, mountains).
space("C7", 18, 2, plains).  space("C8", 20, 2, desert).  space(r10, 22, 2, river).
space("C9", 24, 2, mountains).

space(r11, 1, 3, river).  space(r12, 3, 3, river).  space(r13, 5, 3, river).
space("D1", 7, 3, mountains).  space(r14, 9, 3, river).  space(r15, 11, 3, river).
space("D2", 13, 3, forest).  space("D3", 15, 3, wasteland).  space("D4", 17, 3, swamp).
space("D5", 19, 3, lakes).  space("D6", 21, 3, forest).  space(r16, 23, 3, river).

space("E1", 0, 4, wasteland).  space("E2", 2, 4, mountains).  space("E3", 4, 4, desert).
space(r17, 6, 4, river).  space("E4", 8, 4, lakes).  space("E5", 10, 4, wasteland).
space(r18, 12, 4, river).  space("E6", 14, 4, plains).  space("E7", 16, 4, desert).
space("E8", 18, 4, mountains).  space("E9", 20, 4, plains).  space(r19, 22, 4, river).
space("E10", 24, 4, swamp).

space("F1", 1, 5, swamp).  space("F2", 3, 5, plains).  space(r20, 5, 5, river).
space("F3", 7, 5, forest).  space("F4", 9, 5, desert).  space("F5", 11, 5, forest).
space(r21, 13, 5, river).  space("F6", 15, 5, mountains).  space("F7", 17, 5, lakes).
space("F8", 19, 5, forest).  space(r22, 21, 5, river).  space("F9", 23, 5, wasteland).

space("G1", 0, 6, desert).  space("G2", 2, 6, lakes).  space(r23, 4, 6, river).
space("G3", 6, 6, swamp).  space("G4", 8, 6, mountains).  space("G5", 10, 6, swamp).
space("G6", 12, 6, lakes).  space(r24, 14, 6, river).  space("G7", 16, 6, plains).
space("G8", 18, 6, swamp).  space(r25, 20, 6, river).  space("G9", 22, 6, forest).
space("G10", 24, 6, mountains).

space("H1", 1, 7, forest).  space(r26, 3, 7, river).  space("H2", 5, 7, plains).
space("H3", 7, 7, wasteland).  space("H4", 9, 7, plains).  space("H5", 11, 7, desert).
space("H6", 13, 7, wasteland).  space(r27, 15, 7, river).  space(r28, 17, 7, river).
space(r29, 19, 7, river).  space("H7", 21, 7, wasteland).  space("H8", 23, 7, lakes).

space("I1", 0, 8, swamp).  space(r30, 2, 8, river).  space(r31, 4, 8, river).
space("I2", 6, 8, forest).  space("I3", 8, 8, lakes).  space("I4", 10, 8, mountains).
space("I5", 12, 8, lakes).  space(r32, 14, 8, river).  space("I6", 16, 8, mountains).
space("I7", 18, 8, desert).  space("I8", 20, 8, plains).  space("I9", 22, 8, swamp).
space("I10", 24, 8, desert).

bridge_marks(unseen).
