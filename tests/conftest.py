import os
import subprocess
import sys

import pytest

from ruleslawyer.cases import pytest_plugin


def pytest_configure(config):
    os.environ.setdefault("RULESLAWYER_CACHE", str(config.rootpath / ".pytest_cache" / "rules"))
    # An installed package has registered the plugin already.
    if not config.pluginmanager.is_registered(pytest_plugin):
        config.pluginmanager.register(pytest_plugin)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        # These cases span several turns each, and mostly repeat what others show.
        if item.path.parent.name == "second_reading":
            item.add_marker(pytest.mark.thorough)
    # A test that is always `thorough` needs no short form.
    items[:] = [item for item in items if not (is_short(item) and item.get_closest_marker("thorough"))]


def is_short(item):
    return hasattr(item, "callspec") and item.callspec.params.get("thorough") is False


@pytest.fixture
def run_command(tmp_path):
    """Runs `ruleslawyer ARGUMENTS` in the test's own folder."""

    def run(*arguments, stdin=None):
        return subprocess.run(
            [sys.executable, "-m", "ruleslawyer", *map(str, arguments)],
            cwd=tmp_path,
            env={**os.environ, "LC_ALL": "C.UTF-8"},
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            timeout=300,
        )

    return run


@pytest.fixture(
    scope="module", params=[False, pytest.param(True, marks=pytest.mark.thorough)], ids=["short", "long"]
)
def thorough(request):
    """A test that takes this runs on a sample by default, and whole with `-m thorough`."""
    return request.param
