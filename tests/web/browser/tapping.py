"""What a player does on the page, and sees there."""

import os
from collections import Counter
from pathlib import Path

from playwright.sync_api import expect


def settle(page):
    expect(page.locator("body")).to_have_attribute("aria-busy", "false")
    ids = page.evaluate("[...document.querySelectorAll('[id]')].map((each) => each.id)")
    assert [name for name, count in Counter(ids).items() if count > 1] == []


def tap(page, name, within="body"):
    page.locator(within).get_by_role("button", name=name, exact=isinstance(name, str)).first.tap()


def unfold(page, title):
    settle(page)
    page.locator("summary", has_text=title).first.tap()


def space(page, name):
    return page.locator(f"[data-hex='{name}']")


def expect_on(page, name, description):
    expect(space(page, name)).to_have_attribute("aria-label", f"{name}, {description}")


def expect_verdict(page, heading):
    expect(page.locator(".verdict h2")).to_have_text(heading)


def paste(page, text):
    page.locator("[data-view=file]").tap()
    page.locator("#text").fill(text)
    page.locator("#open").tap()


def type_in(page, text):
    page.locator("#typed").fill(text)
    page.locator("#typed").press("Enter")


def photograph(page, name):
    """`SCREENSHOTS=docs/images pytest tests/web/browser` renews the manual's pictures."""
    if folder := os.environ.get("SCREENSHOTS"):
        settle(page)
        page.screenshot(path=Path(folder) / f"{name}.png")
