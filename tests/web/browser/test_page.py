"""The page, used as players use it."""

import re
from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect
from tapping import (
    answers_held_back,
    button,
    expect_on,
    expect_verdict,
    paste,
    photograph,
    settle,
    space,
    tap,
    tap_on,
    touch,
    type_in,
    unfold,
)

LOG = Path(__file__).with_name("short-game.txt").read_text(encoding="utf-8")
MOST_TAPS = 12
NO_TUNNEL = "ILLEGAL Dwarves build a dwelling on E6."
BY_SHIP = "Witches build a dwelling on G3."


def test_terra_mystica_dispute_from_an_empty_page(dwarves):
    page = dwarves
    tap(page, "Play")
    touch(page, "E6")
    expect_verdict(page, "LEGAL Dwarves buy 3 spades, tunnel to E6 and build a dwelling on E6.")
    tap_on(page.locator(".move.illegal", has_text="build a dwelling on E6"))

    expect_verdict(page, "ILLEGAL Dwarves tunnel to E6 and build a dwelling on E6.")
    expect(page.locator(".reason.illegal")).to_contain_text(["FAQ 1.1a"])
    expect(page.locator("#board [data-mark=route]")).to_have_count(1)
    expect_on(page, "E6", "plains, target, route")
    photograph(page, "phone")

    tap_on(page.locator(".fix", has_text="buy 3 spades"))
    expect_verdict(page, re.compile("^LEGAL Dwarves .*buy 3 spades"))
    # Three spades at three workers, two for the tunnel and one for the dwelling.
    expect(page.locator(".verdict")).to_contain_text("-12 workers")
    tap(page, "FAQ 2.1a")
    expect(page.get_by_role("dialog")).to_contain_text("Terra Mystica FAQ 2.1")
    assert 0 < page.evaluate("window.taps") <= MOST_TAPS


def test_civilization_dispute_from_an_empty_page(page):
    """May a culture card in slot 2 put a token on forest? Forest has difficulty 3, so it may not."""
    tap(page, "Civilization: A New Dawn")
    tap(page, "red")
    touch(page, "C3")
    tap(page, "forest")
    touch(page, "C4")
    expect_on(page, "C4", "forest")
    tap_on(page.locator("#player-form > summary"))
    page.get_by_label("Slot 2").select_option("culture")
    taps_in_the_list = 2  # one opens it and one chooses; the browser's own list tells the page of neither
    tap(page, "Play")
    touch(page, "C4")
    tap_on(page.locator(".move.illegal", has_text="token on C4"))

    expect_verdict(page, "ILLEGAL Red plays culture and places a token on C4.")
    expect(page.locator(".reason.illegal").first).to_contain_text(re.compile("difficulty 3.*KULTURA"))
    assert 0 < page.evaluate("window.taps") <= MOST_TAPS - taps_in_the_list


@pytest.mark.thorough
def test_an_unknown_slot_leads_to_the_focus_row(page):
    paste(
        page, "game: civilization\nmap: [hills forest]\nplayers: {red: {capital: A1}}\nmove: 'red: place A2'"
    )
    expect_verdict(page, re.compile("^DEPENDS"))
    tap(page, "Set: focus row")
    page.get_by_label("Slot 2").select_option("culture")
    expect_verdict(page, re.compile("^ILLEGAL"))
    page.get_by_label("Slot 3").select_option("culture")
    expect_verdict(page, re.compile("^LEGAL"))
    expect(page.get_by_label("Slot 2")).to_have_value("?")


@pytest.mark.parametrize("name", ["<script>alert(1)</script>", '"><img src=x onerror=alert(1)>'])
def test_markup_in_a_name_is_shown_as_text(page, name):
    players = {name: {"capital": "A1", "focus-row": {"culture": 5}}}
    table = {"game": "civilization", "map": ["hills forest"], "players": players}
    paste(page, yaml.safe_dump({**table, "move": f"{name}: culture. place A2"}))

    expect_verdict(page, f"LEGAL {name} plays culture and places a token on A2.")
    expect(page.locator("#player-0")).to_contain_text(name)
    expect(page.locator("#player-form > summary")).to_have_text(f"Stocks and cards: {name}")
    expect_on(page, "A1", f"hills, capital ({name})")
    expect(page.locator("main script, main img")).to_have_count(0)


@pytest.mark.thorough
def test_plain_words_are_understood(dwarves):
    type_in(dwarves, "trpaslíci postaví usedlost na E6")
    expect_verdict(dwarves, re.compile("Dwarves .*build a dwelling on E6"))
    type_in(dwarves, "build Z9")
    expect(dwarves.locator("#found")).to_contain_text("There is no hex Z9")
    expect(dwarves.locator(".verdict")).to_have_count(0)


@pytest.mark.thorough
def test_an_ambiguous_move_offers_its_candidates(page):
    paste(page, "game: terra-mystica\nplayers: {witches: {trading-houses: [F4]}}")
    type_in(page, "witches upgrade F4")
    tap(page, "Witches upgrade F4 to a stronghold.")
    expect_verdict(page, "LEGAL Witches upgrade F4 to a stronghold.")


@pytest.mark.thorough
def test_hexes_and_buttons_are_big_enough_to_tap(dwarves):
    settle(dwarves)
    assert space(dwarves, "E6").bounding_box()["width"] >= 44
    for control in dwarves.locator("button:visible").all():
        box = control.bounding_box()
        assert min(box["width"], box["height"]) >= 40, control.text_content()
    tap(dwarves, "Whole map")
    settle(dwarves)
    corner = space(dwarves, "I12").bounding_box()
    assert space(dwarves, "A1").bounding_box()["x"] >= 0
    assert corner["x"] + corner["width"] <= 360


@pytest.mark.thorough
def test_steps_through_a_pasted_log(page):
    paste(page, LOG)
    expect_verdict(page, "ILLEGAL Witches build a dwelling on A3.")
    expect(page.locator("#line")).to_have_value("17")
    expect_on(page, "F6", "mountains, trading house (Dwarves)")

    tap(page, "Previous row")
    expect_on(page, "F6", "mountains, dwelling (Dwarves)")
    page.locator("#line").fill("9")
    page.locator("#line").press("Enter")
    expect_on(page, "F6", "mountains")
    expect_on(page, "F4", "forest, dwelling (Witches)")
    with answers_held_back(page):
        button(page, "Next row").tap()
        button(page, "Next row").tap()
    expect(page.locator("#last-row")).to_have_text("Line 11: Dwarves build a dwelling on F6.")

    tap(page, re.compile("Check line 12"))
    expect_verdict(page, "LEGAL Witches build a dwelling on E9.")
    page.reload()
    expect_verdict(page, "LEGAL Witches build a dwelling on E9.")
    expect(page.locator("#line")).to_have_value("11")


@pytest.mark.thorough
def test_a_fix_can_change_the_table(page):
    # One river space lies between F4 and G3.
    paste(page, "game: terra-mystica\nplayers: {witches: {dwellings: [F4]}}\nmove: 'witches: build G3'")
    expect_verdict(page, f"ILLEGAL {BY_SHIP}")
    tap_on(page.locator(".fix", has_text=re.compile("same move.*shipping")).first)
    expect_verdict(page, f"LEGAL {BY_SHIP}")
    expect(page.locator("[id='players.witches.shipping']")).to_have_value("1")
    tap(page, "Play it")
    expect_on(page, "G3", "forest, dwelling (Witches)")
    tap(page, "Undo")
    expect_verdict(page, f"LEGAL {BY_SHIP}")
    expect_on(page, "G3", "forest, target, route")


@pytest.mark.thorough
def test_numbers_are_edited_without_yaml(dwarves):
    page = dwarves
    type_in(page, "dig 3. build E6")
    expect_verdict(page, re.compile("^LEGAL"))
    tap_on(page.locator("#player-form > summary"))
    workers = page.get_by_label("workers", exact=True)
    workers.fill("10")
    workers.press("Tab")
    expect_verdict(page, re.compile("^ILLEGAL"))
    with answers_held_back(page):
        button(page, "More: workers").tap()
        button(page, "More: workers").tap()
    expect(workers).to_have_value("12")
    expect_verdict(page, re.compile("^LEGAL"))

    workers.fill("many")
    workers.press("Tab")
    expect(page.get_by_role("alert")).to_contain_text("Expected a whole number")
    expect(workers).to_have_value("12")


@pytest.mark.thorough
def test_an_impossible_piece_is_refused_with_the_cause(dwarves):
    touch(dwarves, "r18")
    expect(dwarves.get_by_role("alert")).to_contain_text("river")
    expect_on(dwarves, "r18", "river")


@pytest.mark.thorough
def test_a_bridge_takes_two_taps(dwarves):
    tap(dwarves, "+ player")
    tap(dwarves, "Witches")
    expect(dwarves.locator("#players [aria-pressed=true]")).to_contain_text("Witches")
    touch(dwarves, "F4")
    tap(dwarves, "bridge")
    expect(dwarves.locator(".site")).to_have_count(29)
    touch(dwarves, "F4")
    expect(space(dwarves, "G3")).to_have_class("offered")
    touch(dwarves, "G3")
    type_in(dwarves, "witches: build G3")
    expect_verdict(dwarves, f"LEGAL {BY_SHIP}")


@pytest.mark.thorough
def test_reload_and_language_lose_nothing(dwarves):
    page = dwarves
    type_in(page, "dwarves: build E6")
    expect_verdict(page, NO_TUNNEL)
    page.locator("#typed").fill("half a tho")
    tap_on(page.locator("[data-view=file]"))
    page.locator("#text").fill("not opened yet")
    tap_on(page.locator("#language"))
    page.reload()

    expect(page.locator("#text")).to_have_value("not opened yet")
    tap(page, "Stůl")
    expect_verdict(page, "NEPOVOLENO Trpaslíci postaví usedlost na E6.")
    expect(page.locator("#typed")).to_have_value("half a tho")
    expect(page.locator("html")).to_have_attribute("lang", "cs")
    tap(page, "Zpět")
    expect_on(page, "E8", "poušť")


@pytest.mark.thorough
def test_a_link_opens_the_dispute_on_another_phone(dwarves, new_phone):
    type_in(dwarves, "dwarves: build E6")
    expect_verdict(dwarves, NO_TUNNEL)
    tap(dwarves, "Share a link")
    expect(dwarves.locator("#link")).to_have_value(re.compile("#."))
    link = dwarves.locator("#link").input_value()

    expect_verdict(new_phone(link, locale="cs-CZ"), "NEPOVOLENO Trpaslíci postaví usedlost na E6.")
    expect(new_phone(link[:-20]).get_by_role("alert")).to_contain_text("damaged")


@pytest.mark.thorough
def test_downloads_are_what_the_command_line_reads(dwarves, run_command, tmp_path):
    type_in(dwarves, "dwarves: build E6")
    for label, file in (("Download the situation", "table.yaml"), ("Download a test case", "case.yaml")):
        with dwarves.expect_download() as download:
            tap(dwarves, label)
        download.value.save_as(tmp_path / file)

    assert yaml.safe_load((tmp_path / "table.yaml").read_text(encoding="utf-8")) == {
        "game": "terra-mystica",
        "players": {"dwarves": {"dwellings": ["E8"]}},
        "move": "dwarves: build E6",
    }
    assert (
        yaml.safe_load((tmp_path / "case.yaml").read_text(encoding="utf-8"))["expect"]["verdict"] == "illegal"
    )
    assert run_command("test", "case.yaml").returncode == 0


@pytest.mark.thorough
def test_searches_the_rulings_and_tries_an_example(page):
    type_in(page, "můžu tunelovat přes most?")
    expect(page.locator("#found article").first).to_contain_text("FAQ 2.1")
    tap(page, re.compile("Try it on the board"))
    expect_verdict(page, re.compile("LEGAL"))


@pytest.mark.thorough
def test_a_dispute_by_keyboard_alone(page):
    def go_to(selector):
        settle(page)
        expect(page.locator(selector).first).to_be_visible()
        for backwards in (False, True):
            for _ in range(40):
                if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                    return
                page.keyboard.press("Shift+Tab" if backwards else "Tab")
        pytest.fail(f"Tab does not reach {selector}")

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)

    go_to("#game-terra-mystica")
    press("Enter")
    go_to("#seats button")
    press("Enter")
    go_to("[data-hex=A1]")
    press("ArrowDown", "Enter")
    expect_on(page, "B1", "desert, dwelling (Fakirs)")
    expect(space(page, "B1")).to_be_focused()
    go_to("[data-mode=ask]")
    press("Space")
    go_to("[data-hex=B1]")
    press("ArrowUp", "Space")
    expect(page.locator("#here h2")).to_have_text("A2, mountains")
    go_to("#here .move.illegal")
    press("Enter")
    expect_verdict(page, re.compile("^ILLEGAL Fakirs .*A2"))
    assert page.evaluate("window.taps") == 0


@pytest.mark.thorough
def test_the_box_knows_the_selected_player_and_takes_a_whole_dispute(page):
    paste(page, "game: tm\nturn: witches\nplayers: {witches: {dwellings: [F4]}, dwarves: {dwellings: [E7]}}")
    tap(page, "Dwarves", "#players")
    type_in(page, "can I improve digging?")
    expect_verdict(page, "ILLEGAL Dwarves improve digging.")
    type_in(page, "I'm the witches with a dwelling on F4 and shipping 1. Can I build on G3?")
    expect_verdict(page, f"LEGAL {BY_SHIP}")
    expect_on(page, "E7", "mountains")


@pytest.mark.thorough
def test_what_is_open_can_be_cleared_and_leaves_with_its_player(page):
    offers = "[{player: nomads, offer: 2, from: witches}, {player: giants, offer: 1, from: witches}]"
    players = "{witches: {dwellings: [F4]}, nomads: {trading-houses: [F3]}, giants: {dwellings: [G2]}}"
    paste(page, f"game: tm\nplayers: {players}\npending: {offers}")
    expect(page.locator("#open-items li")).to_have_count(2)
    tap(page, "Clear", "#open-items li:has-text('Nomads')")
    expect(page.locator("#open-items li")).to_have_count(1)
    expect(page.locator("#open-items li")).to_contain_text(["Giants: 1 power offered by the Witches"])
    tap(page, "Giants", "#players")
    unfold(page, "Stocks and cards")
    tap(page, "Remove this player")
    expect(page.locator("#players .player")).to_have_count(2)
    expect(page.locator("#open-items li")).to_have_count(0)


@pytest.mark.thorough
def test_a_second_city_state_leaves_the_first(page):
    for name in ("Civilization: A New Dawn", "red", "city-state"):
        tap(page, name)
    touch(page, "B2", "D4")
    for name in ("D4", "B2"):
        expect(space(page, name)).to_have_attribute("aria-label", re.compile("city-state"))


@pytest.mark.thorough
def test_a_log_is_stepped_by_round_and_shows_its_audit(page):
    paste(page, LOG)
    expect(page.locator("#audit h2")).to_contain_text("ILLEGAL")
    tap(page, "1", "#rounds")
    expect_on(page, "F4", "forest")
    tap(page, re.compile("^Line 18: Witches build"), "#audit")
    expect_verdict(page, "ILLEGAL Witches build a dwelling on A3.")


@pytest.mark.thorough
def test_back_closes_what_was_opened(dwarves):
    page = dwarves
    type_in(page, "build E6")
    tap(page, "FAQ 1.1a")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect_verdict(page, NO_TUNNEL)
    page.wait_for_function("() => history.state")
    page.go_back()
    expect(page.locator(".verdict")).to_have_count(0)
    expect_on(page, "E8", "mountains, dwelling (Dwarves)")
