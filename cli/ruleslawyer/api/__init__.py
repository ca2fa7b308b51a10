"""What the package exports: load, check, moves, audit and ask."""
