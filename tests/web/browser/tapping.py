"""What a player does on the page, and sees there."""

import os
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect


def settle(page):
    """Waits until all is answered and drawn, so that no check meets a state on the way there."""
    page.wait_for_function("() => document.body.ariaBusy === 'false'")
    ids = page.evaluate("[...document.querySelectorAll('[id]')].map((each) => each.id)")
    assert [name for name, count in Counter(ids).items() if count > 1] == []


@contextmanager
def answers_held_back(page):
    """For what a player does before the last tap is answered. Taps in here cannot wait for the page."""
    settle(page)
    page.evaluate("""() => {
      const [send, gate] = [fetch, new Promise((open) => (window.letThrough = open))];
      window.fetch = (...request) => gate.then(() => send(...request));
    }""")
    yield
    page.evaluate("letThrough()")


def button(page, name, within="body"):
    return page.locator(within).get_by_role("button", name=name, exact=isinstance(name, str)).first


def tap_on(target):
    """Like a player, it first sees what came of the tap before."""
    settle(target.page)
    target.tap()


def tap(page, name, within="body"):
    tap_on(button(page, name, within))


def touch(page, *hexes):
    for name in hexes:
        tap_on(space(page, name))


def unfold(page, title):
    tap_on(page.locator("summary", has_text=title).first)


def space(page, name):
    return page.locator(f"[data-hex='{name}']")


def expect_on(page, name, description):
    settle(page)
    expect(space(page, name)).to_have_attribute("aria-label", f"{name}, {description}")


def expect_verdict(page, heading):
    settle(page)
    expect(page.locator(".verdict h2")).to_have_text(heading)


def paste(page, text):
    tap_on(page.locator("[data-view=file]"))
    page.locator("#text").fill(text)
    tap_on(page.locator("#open"))


def type_in(page, text):
    settle(page)
    page.locator("#typed").fill(text)
    page.locator("#typed").press("Enter")


def photograph(page, name):
    """`SCREENSHOTS=docs/images pytest tests/web/browser` renews the manual's pictures."""
    if folder := os.environ.get("SCREENSHOTS"):
        settle(page)
        page.screenshot(path=Path(folder) / f"{name}.png")
