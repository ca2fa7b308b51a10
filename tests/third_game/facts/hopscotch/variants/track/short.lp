cell("A1", 0, 0).  cell("A2", 2, 0).  cell("A3", 4, 0).  cell("A4", 6, 0).
