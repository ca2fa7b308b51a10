"""Nothing acts on a stale table, and nothing stored by the first release is lost."""

import json
import re

import pytest
import yaml
from playwright.sync_api import expect
from tables import ROOT
from tapping import (
    answers_held_back,
    button,
    expect_on,
    expect_verdict,
    paste,
    settle,
    space,
    tap,
    type_in,
    unfold,
)

pytestmark = pytest.mark.thorough

RELEASED = json.loads((ROOT / "tests" / "released" / "page.json").read_text(encoding="utf-8"))
SHIPS = "game: tm\nplayers: {witches: {dwellings: [F4], coins: 9, priests: 1}}\nmove: advance ship"
NO_TUNNEL = "ILLEGAL Dwarves build a dwelling on E6."


@pytest.fixture
def coins(page):
    """The field of the Witches' coins, with a move that takes 4 of them."""
    paste(page, SHIPS)
    expect_verdict(page, re.compile("^LEGAL"))
    unfold(page, "Stocks and cards")
    return page.get_by_label("coins", exact=True)


def shared_link(page):
    expect(page.locator("#link")).to_be_visible()
    return page.locator("#link").input_value()


def test_play_takes_what_is_being_typed(page, coins):
    downloads = []
    page.on("download", lambda each: downloads.append(each))
    for name in ("Play it", "Share a link", "Download the situation"):
        coins.fill("abc")
        tap(page, name)
        settle(page)
        expect(page.get_by_role("alert")).to_contain_text("Expected a whole number")
    coins.fill("abc")
    page.locator("#play").click(delay=300)  # the refusal comes before the click
    settle(page)
    expect(page.locator("#holdings")).to_contain_text("coins 9")
    expect(page.locator("#link")).to_be_hidden()
    assert downloads == []

    coins.fill("20")
    tap(page, "Play it")
    expect(page.locator("#holdings")).to_contain_text("coins 16")


def test_play_does_not_carry_out_what_the_typing_made_illegal(page, coins):
    coins.fill("3")
    tap(page, "Play it")
    expect_verdict(page, re.compile("^ILLEGAL"))
    settle(page)
    expect(page.locator("#holdings")).to_contain_text(re.compile("coins 3.*priests 1"))


def test_a_link_and_a_download_take_what_is_being_typed(page, coins, new_phone):
    coins.fill("3")
    tap(page, "Share a link")
    expect_verdict(new_phone(shared_link(page)), re.compile("^ILLEGAL"))
    coins.fill("5")
    with page.expect_download() as download:
        tap(page, "Download the situation")
    assert (
        yaml.safe_load(download.value.path().read_text(encoding="utf-8"))["players"]["witches"]["coins"] == 5
    )


def test_a_link_holds_the_hex_tapped_last(dwarves, new_phone):
    type_in(dwarves, "build E6")
    expect_verdict(dwarves, NO_TUNNEL)
    with answers_held_back(dwarves):
        space(dwarves, "E8").tap()
        button(dwarves, "Share a link").tap()
    expect_verdict(new_phone(shared_link(dwarves)), "LEGAL Dwarves upgrade E8 to a trading house.")


def test_a_download_takes_the_move_that_is_not_answered_yet(dwarves):
    with dwarves.expect_download() as download, answers_held_back(dwarves):
        dwarves.locator("#typed").fill("dwarves: build E6")
        dwarves.locator("#typed").press("Enter")
        button(dwarves, "Download the situation").tap()
    assert yaml.safe_load(download.value.path().read_text(encoding="utf-8"))["move"] == "dwarves: build E6"


def test_the_page_is_busy_until_it_has_drawn(dwarves):
    settle(dwarves)
    busy = dwarves.locator("#zoom").evaluate("""async (zoom) => {
      zoom.click();
      for (let step = 0; step < 100; step++) await null; // all that needs no timer and no answer is done
      return document.body.ariaBusy;
    }""")
    assert busy == "true"
    settle(dwarves)
    assert "whole" in dwarves.locator("#board").get_attribute("class")


def test_a_double_tap_on_play_takes_one_undo(page, coins):
    page.locator("#play").evaluate("button => { button.click(); button.click(); }")
    expect(page.locator("#holdings")).to_contain_text("coins 5")
    settle(page)
    tap(page, "Undo")
    expect(page.locator("#holdings")).to_contain_text("coins 9")
    expect(page.locator("#undo")).to_be_disabled()


def test_a_link_of_the_first_release_opens(new_phone, address):
    page = new_phone(address + RELEASED["link"])
    expect_verdict(page, NO_TUNNEL)
    expect_on(page, "I1", "mountains, dwelling (Dwarves)")


def test_a_table_stored_by_the_first_release_opens(page):
    settle(page)
    stored = json.dumps(RELEASED["storage"])
    page.evaluate("saved => { sessionStorage.clear(); localStorage.ruleslawyer = saved; }", stored)
    page.reload()
    expect_verdict(page, NO_TUNNEL)
    expect(page.locator("#typed")).to_have_value("dwarves: build E6")
    tap(page, "Undo")
    expect_on(page, "I1", "wasteland")
    expect_on(page, "E8", "mountains, dwelling (Dwarves)")
