"""What Python asks of the worker's JavaScript, which sets these names before the first call."""

from collections.abc import Callable, Sequence

# Gives clingo a program and its options. The result is its exit status, its output and its messages.
run_clingo: Callable[[str, str], tuple[int, str, str]]
# Names some work. The page ends the worker after so many seconds, unless this is called again with 0.
set_alarm: Callable[[str, float], None]
# The work whose alarms ended earlier tries at the present call.
overdue: Sequence[str] = ()
