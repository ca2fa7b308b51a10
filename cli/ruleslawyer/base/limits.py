"""The sizes past which input is refused. docs/limits.md lists them for users."""

FILE_BYTES = 2_000_000
YAML_DEPTH = 20
YAML_NODES = 400_000  # counted with aliases expanded
NUMBER = 9_999
MOVE_CHARACTERS = 2_000
MOVE_ROWS = 200
ROW_STEPS = 200  # with those that the rules add by themselves
LOG_LINES = 5_000
SOLVING_SECONDS = 60  # for one verdict or one list of moves
