import os
import signal
import time

import pytest

from ruleslawyer.base.children import Child, map_in_children
from ruleslawyer.base.errors import ChildError, LimitError


def test_a_child_gives_or_raises_what_the_function_does():
    child = Child()
    assert child.call(divmod, 7, 2) == (3, 1)
    with pytest.raises(ZeroDivisionError):
        child.call(divmod, 7, 0)


def test_a_child_is_replaced_after_its_calls():
    child = Child(calls=2)
    first, second, third = (child.call(os.getpid) for _ in range(3))
    assert os.getpid() != first == second != third


def test_limits_and_crashes_are_told_apart_and_none_is_the_end():
    child = Child(memory=500_000_000)
    with pytest.raises(LimitError, match="time"):
        child.call(time.sleep, 600, seconds=0.1)
    with pytest.raises(LimitError, match="memory"):
        child.call(bytearray, 600_000_000)
    with pytest.raises(ChildError, match="status 9") as caught:
        child.call(os._exit, 9, seconds=600)
    assert not isinstance(caught.value, LimitError)
    assert child.call(abs, -1) == 1


def test_a_child_that_died_while_idle_costs_no_call():
    child = Child()
    os.kill(first := child.call(os.getpid), signal.SIGKILL)
    os.waitid(os.P_PID, first, os.WEXITED | os.WNOWAIT)
    assert child.call(os.getpid) != first


def test_a_map_keeps_its_order_and_does_not_hang_on_a_dead_child():
    assert list(map_in_children(abs, range(-5, 0), jobs=2, calls_each=2)) == [5, 4, 3, 2, 1]
    with pytest.raises(ChildError):
        list(map_in_children(os._exit, [1, 1, 1], jobs=2, calls_each=1))
