"""A real server, and a real browser of a phone's size."""

import os
import shutil

import pytest
from serving import serving

_QUIET = (
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
)
# Not on the window: there Playwright stops a tap whose target has just moved away, and aims again.
_COUNT_TAPS = "window.taps = 0; document.addEventListener('pointerdown', () => window.taps++, true)"
# The page draws a timer's tick after a tap. Late timers expose a test that does not wait for that.
_LATE_TIMERS = (
    "{ const set = setTimeout; window.setTimeout = (act, ms = 0, ...more) => set(act, ms + 100, ...more); }"
)


@pytest.fixture(scope="module")
def browser():
    names = [os.environ["CHROMIUM"]] if os.environ.get("CHROMIUM") else ["chromium", "chromium-browser"]
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("Chromium was not found: put it on PATH, or name it in the variable CHROMIUM")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=_QUIET)


@pytest.fixture(scope="module")
def address(browser):
    with serving() as (_, url):
        yield url


@pytest.fixture
def new_phone(browser, address):
    """Opens a page on a phone of its own. The test fails on a script error, a breach of the content policy,
    a request to anywhere but the server, or a page wider than the screen."""
    faults, pages = [], []

    def open_page(url=address, locale="en-GB"):
        size = {"width": 360, "height": 740}
        context = browser.new_context(viewport=size, is_mobile=True, has_touch=True, locale=locale)
        context.on("request", lambda each: each.url.startswith(address) or faults.append(each.url))
        context.add_init_script(_COUNT_TAPS)
        context.add_init_script(_LATE_TIMERS)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.on("console", lambda note: "Content Security Policy" in note.text and faults.append(note.text))
        page.goto(url)
        pages.append(page)
        return page

    yield open_page
    widths = [page.evaluate("document.documentElement.scrollWidth") for page in pages]
    for page in pages:
        page.context.close()
    assert faults == []
    assert set(widths) == {360}


@pytest.fixture
def page(new_phone):
    return new_phone()


@pytest.fixture
def dwarves(page):
    """The Dwarves stand on E8, two hexes from the plains of E6."""
    from tapping import expect_on, tap, touch

    tap(page, "Terra Mystica")
    tap(page, "Dwarves")
    touch(page, "E8")
    expect_on(page, "E8", "mountains, dwelling (Dwarves)")
    return page
