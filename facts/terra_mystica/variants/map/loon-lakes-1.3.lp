% Loon Lakes v1.3, a test version. Values and names of hexes as on terra.snellman.net.

% space(Hex, Column, Row, Terrain): a space of the map and its printed terrain, or `river`. Columns count half hexes.
space("B1", 1, 1, forest).  space("B2", 3, 1, mountains).  space("B3", 5, 1, wasteland).
space("B4", 7, 1, forest).  space("B5", 9, 1, plains).  space("B6", 11, 1, lakes).
space("B7", 13, 1, plains).  space("B8", 15, 1, wasteland).  space(r0, 17, 1, river).
space(r1, 19, 1, river).  space("B9", 21, 1, forest).  space("B10", 23, 1, lakes).

space("C1", 0, 2, desert).  space("C2", 2, 2, swamp).  space("C3", 4, 2, lakes).
space(r2, 6, 2, river).  space(r3, 8, 2, river).  space("C4", 10, 2, swamp).
space("C5", 12, 2, desert).  space(r4, 14, 2, river).  space("C6", 16, 2, forest).
space("C7", 18, 2, mountains).  space(r5, 20, 2, river).  space("C8", 22, 2, swamp).
space("C9", 24, 2, plains).

space("D1", 1, 3, plains).  space(r6, 3, 3, river).  space(r7, 5, 3, river).
space("D2", 7, 3, forest).  space("D3", 9, 3, wasteland).  space("D4", 11, 3, mountains).
space(r8, 13, 3, river).  space("D5", 15, 3, swamp).  space("D6", 17, 3, lakes).
space("D7", 19, 3, wasteland).  space(r9, 21, 3, river).  space("D8", 23, 3, desert).

space("E1", 0, 4, lakes).  space("E2", 2, 4, wasteland).  space("E3", 4, 4, mountains).
space(r10, 6, 4, river).  space("E4", 8, 4, desert).  space("E5", 10, 4, plains).
space("E6", 12, 4, forest).  space(r11, 14, 4, river).  space(r12, 16, 4, river).
space("E7", 18, 4, desert).  space(r13, 20, 4, river).  space("E8", 22, 4, wasteland).
space("E9", 24, 4, swamp).

space("F1", 1, 5, forest).  space("F2", 3, 5, desert).  space(r14, 5, 5, river).
space("F3", 7, 5, swamp).  space("F4", 9, 5, lakes).  space(r15, 11, 5, river).
space(r16, 13, 5, river).  space("F5", 15, 5, wasteland).  space(r17, 17, 5, river).
space("F6", 19, 5, lakes).  space("F7", 21, 5, mountains).  space("F8", 23, 5, plains).

space("G1", 0, 6, mountains).  space(r18, 2, 6, river).  space("G2", 4, 6, plains).
space("G3", 6, 6, mountains).  space(r19, 8, 6, river).  space("G4", 10, 6, desert).
space(r20, 12, 6, river).  space("G5", 14, 6, mountains).  space(r21, 16, 6, river).
space("G6", 18, 6, plains).  space("G7", 20, 6, swamp).  space("G8", 22, 6, forest).
space("G9", 24, 6, wasteland).

space("H1", 1, 7, wasteland).  space(r22, 3, 7, river).  space(r23, 5, 7, river).
space(r24, 7, 7, river).  space("H2", 9, 7, wasteland).  space("H3", 11, 7, lakes).
space("H4", 13, 7, forest).  space("H5", 15, 7, swamp).  space("H6", 17, 7, desert).
space(r25, 19, 7, river).  space(r26, 21, 7, river).  space("H7", 23, 7, lakes).

space("I1", 0, 8, desert).  space("I2", 2, 8, lakes).  space("I3", 4, 8, swamp).
space(r27, 6, 8, river).  space("I4", 8, 8, forest).  space("I5", 10, 8, mountains).
space("I6", 12, 8, plains).  space(r28, 14, 8, river).  space(r29, 16, 8, river).
space("I7", 18, 8, mountains).  space("I8", 20, 8, forest).  space(r30, 22, 8, river).
space("I9", 24, 8, mountains).

space("J1", 1, 9, swamp).  space("J2", 3, 9, plains).  space(r31, 5, 9, river).
space("J3", 7, 9, lakes).  space(r32, 9, 9, river).  space(r33, 11, 9, river).
space(r34, 13, 9, river).  space("J4", 15, 9, desert).  space("J5", 17, 9, wasteland).
space("J6", 19, 9, plains).  space("J7", 21, 9, desert).  space("J8", 23, 9, swamp).

bridge_marks(unseen).
