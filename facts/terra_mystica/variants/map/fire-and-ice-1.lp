% Side 1 of the Fire & Ice board, the new layout. Values and names of hexes as on terra.snellman.net.

% space(Hex, Column, Row, Terrain): a space of the map and its printed terrain, or `river`. Columns count half hexes.
space("B1", 1, 1, plains).  space(r0, 3, 1, river).  space("B2", 5, 1, plains).
space("B3", 7, 1, swamp).  space("B4", 9, 1, desert).  space(r1, 11, 1, river).
space("B5", 13, 1, mountains).  space("B6", 15, 1, forest).  space("B7", 17, 1, wasteland).
space("B8", 19, 1, lakes).  space("B9", 21, 1, desert).  space("B10", 23, 1, lakes).

space("C1", 0, 2, wasteland).  space("C2", 2, 2, desert).  space(r2, 4, 2, river).
space("C3", 6, 2, lakes).  space("C4", 8, 2, mountains).  space("C5", 10, 2, wasteland).
space(r3, 12, 2, river).  space(r4, 14, 2, river).  space(r5, 16, 2, river).
space("C6", 18, 2, desert).  space("C7", 20, 2, plains).  space("C8", 22, 2, swamp).
space("C9", 24, 2, mountains).

space("D1", 1, 3, forest).  space("D2", 3, 3, swamp).  space(r6, 5, 3, river).
space(r7, 7, 3, river).  space(r8, 9, 3, river).  space("D3", 11, 3, plains).
space("D4", 13, 3, forest).  space("D5", 15, 3, desert).  space(r9, 17, 3, river).
space(r10, 19, 3, river).  space(r11, 21, 3, river).  space(r12, 23, 3, river).

space("E1", 0, 4, desert).  space("E2", 2, 4, mountains).  space("E3", 4, 4, forest).
space("E4", 6, 4, desert).  space("E5", 8, 4, swamp).  space(r13, 10, 4, river).
space("E6", 12, 4, lakes).  space("E7", 14, 4, wasteland).  space("E8", 16, 4, plains).
space(r14, 18, 4, river).  space("E9", 20, 4, forest).  space("E10", 22, 4, lakes).
space("E11", 24, 4, forest).

space(r15, 1, 5, river).  space(r16, 3, 5, river).  space("F1", 5, 5, plains).
space(r17, 7, 5, river).  space(r18, 9, 5, river).  space("F2", 11, 5, wasteland).
space("F3", 13, 5, swamp).  space("F4", 15, 5, forest).  space("F5", 17, 5, mountains).
space(r19, 19, 5, river).  space("F6", 21, 5, plains).  space("F7", 23, 5, swamp).

space("G1", 0, 6, forest).  space("G2", 2, 6, wasteland).  space(r20, 4, 6, river).
space(r21, 6, 6, river).  space("G3", 8, 6, forest).  space(r22, 10, 6, river).
space(r23, 12, 6, river).  space(r24, 14, 6, river).  space("G4", 16, 6, plains).
space("G5", 18, 6, lakes).  space(r25, 20, 6, river).  space("G6", 22, 6, mountains).
space("G7", 24, 6, wasteland).

space("H1", 1, 7, mountains).  space(r26, 3, 7, river).  space("H2", 5, 7, desert).
space("H3", 7, 7, mountains).  space("H4", 9, 7, lakes).  space("H5", 11, 7, wasteland).
space("H6", 13, 7, forest).  space(r27, 15, 7, river).  space("H7", 17, 7, wasteland).
space("H8", 19, 7, mountains).  space(r28, 21, 7, river).  space("H9", 23, 7, swamp).

space("I1", 0, 8, swamp).  space("I2", 2, 8, lakes).  space(r29, 4, 8, river).
space("I3", 6, 8, swamp).  space("I4", 8, 8, plains).  space("I5", 10, 8, mountains).
space("I6", 12, 8, lakes).  space(r30, 14, 8, river).  space("I7", 16, 8, desert).
space("I8", 18, 8, swamp).  space(r31, 20, 8, river).  space("I9", 22, 8, wasteland).
space("I10", 24, 8, lakes).

space("J1", 1, 9, mountains).  space("J2", 3, 9, forest).  space(r32, 5, 9, river).
space("J3", 7, 9, wasteland).  space("J4", 9, 9, desert).  space("J5", 11, 9, swamp).
space("J6", 13, 9, desert).  space(r33, 15, 9, river).  space("J7", 17, 9, lakes).
space("J8", 19, 9, plains).  space(r34, 21, 9, river).  space("J9", 23, 9, plains).

bridge_marks(unseen).
