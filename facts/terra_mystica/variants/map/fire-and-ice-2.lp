% Side 2 of the Fire & Ice board, the revised base map. Values and names of hexes as on terra.snellman.net.

% space(Hex, Column, Row, Terrain): a space of the map and its printed terrain, or `river`. Columns count half hexes.
space("A1", 0, 0, plains).  space("A2", 2, 0, mountains).  space("A3", 4, 0, forest).
space("A4", 6, 0, lakes).  space("A5", 8, 0, plains).  space("A6", 10, 0, wasteland).
space("A7", 12, 0, plains).  space("A8", 14, 0, swamp).  space("A9", 16, 0, wasteland).
space("A10", 18, 0, lakes).  space("A11", 20, 0, forest).  space("A12", 22, 0, wasteland).
space("A13", 24, 0, swamp).

space("B1", 1, 1, desert).  space(r0, 3, 1, river).  space(r1, 5, 1, river).
space("B2", 7, 1, desert).  space("B3", 9, 1, swamp).  space(r2, 11, 1, river).
space(r3, 13, 1, river).  space("B4", 15, 1, desert).  space("B5", 17, 1, forest).
space(r4, 19, 1, river).  space(r5, 21, 1, river).  space("B6", 23, 1, desert).

space(r6, 0, 2, river).  space(r7, 2, 2, river).  space("C1", 4, 2, swamp).
space(r8, 6, 2, river).  space("C2", 8, 2, mountains).  space(r9, 10, 2, river).
space("C3", 12, 2, forest).  space(r10, 14, 2, river).  space("C4", 16, 2, swamp).
space(r11, 18, 2, river).  space("C5", 20, 2, wasteland).  space(r12, 22, 2, river).
space(r13, 24, 2, river).

space("D1", 1, 3, forest).  space("D2", 3, 3, lakes).  space("D3", 5, 3, desert).
space(r14, 7, 3, river).  space(r15, 9, 3, river).  space("D4", 11, 3, wasteland).
space("D5", 13, 3, lakes).  space(r16, 15, 3, river).  space("D6", 17, 3, wasteland).
space(r17, 19, 3, river).  space("D7", 21, 3, mountains).  space("D8", 23, 3, plains).

space("E1", 0, 4, swamp).  space("E2", 2, 4, plains).  space("E3", 4, 4, wasteland).
space("E4", 6, 4, lakes).  space("E5", 8, 4, desert).  space("E6", 10, 4, plains).
space("E7", 12, 4, forest).  space("E8", 14, 4, desert).  space(r18, 16, 4, river).
space(r19, 18, 4, river).  space("E9", 20, 4, forest).  space("E10", 22, 4, swamp).
space("E11", 24, 4, wasteland).

space("F1", 1, 5, mountains).  space("F2", 3, 5, forest).  space(r20, 5, 5, river).
space(r21, 7, 5, river).  space("F3", 9, 5, swamp).  space("F4", 11, 5, mountains).
space(r22, 13, 5, river).  space(r23, 15, 5, river).  space(r24, 17, 5, river).
space("F5", 19, 5, plains).  space("F6", 21, 5, mountains).  space("F7", 23, 5, desert).

space(r25, 0, 6, river).  space(r26, 2, 6, river).  space(r27, 4, 6, river).
space("G1", 6, 6, mountains).  space(r28, 8, 6, river).  space("G2", 10, 6, wasteland).
space(r29, 12, 6, river).  space("G3", 14, 6, forest).  space(r30, 16, 6, river).
space("G4", 18, 6, desert).  space("G5", 20, 6, swamp).  space("G6", 22, 6, lakes).
space("G7", 24, 6, plains).

space("H1", 1, 7, desert).  space("H2", 3, 7, lakes).  space("H3", 5, 7, plains).
space(r31, 7, 7, river).  space(r32, 9, 7, river).  space(r33, 11, 7, river).
space("H4", 13, 7, lakes).  space("H5", 15, 7, swamp).  space(r34, 17, 7, river).
space("H6", 19, 7, mountains).  space("H7", 21, 7, plains).  space("H8", 23, 7, wasteland).

space("I1", 0, 8, lakes).  space("I2", 2, 8, swamp).  space("I3", 4, 8, mountains).
space("I4", 6, 8, lakes).  space("I5", 8, 8, wasteland).  space("I6", 10, 8, forest).
space("I7", 12, 8, desert).  space("I8", 14, 8, plains).  space("I9", 16, 8, mountains).
space(r35, 18, 8, river).  space("I10", 20, 8, lakes).  space("I11", 22, 8, forest).
space("I12", 24, 8, mountains).

bridge_marks(unseen).
