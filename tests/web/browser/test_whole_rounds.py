"""A round of each game from a new table, in Czech, by taps alone."""

import re

import pytest
from playwright.sync_api import expect
from tapping import expect_on, settle, tap, touch, unfold

pytestmark = pytest.mark.thorough

NOTATION = re.compile(r"`|\b(BON|FAV|ACT|TW|SCORE)\d|players\.|\b(the|with|build|pass|roll|turn|is|YAML)\b")


@pytest.fixture
def page(new_phone):
    return new_phone(locale="cs-CZ")


def play(page, *labels):
    for label in labels:
        tap(page, label, "#next")
    settle(page)
    expect(page.locator(".verdict.legal")).to_be_visible()
    assert not NOTATION.search(page.locator("#table").text_content())
    tap(page, "Zahrát")
    expect(page.locator("#played")).to_be_visible()
    settle(page)


def holdings(page, player):
    tap(page, player, "#players")
    settle(page)
    return page.locator("#holdings button").all_text_contents()


def test_a_round_of_terra_mystica(page):
    for name in ("Terra Mystica", "Nová hra", "trpaslíci", "čarodějnice", "Zadat podle našeho stolu"):
        tap(page, name)
    page.get_by_label("bodovací destička 1. kola").select_option(label="„lopata / země“")
    expect(page.locator("#moment")).to_contain_text("bodovací destička „lopata / země“")
    for name in ("E7", "F4", "E9", "F6"):
        touch(page, name)
        play(page)
    play(page, "„6 mincí“")
    play(page, "„šaman“")
    play(page, "Hráči dostanou příjem")
    # Each starts with 15 coins and 3 workers, and two dwellings bring 3 workers.
    assert holdings(page, "trpaslíci")[:3] == ["mince 15", "dělníci 6", "šamani 1"]

    touch(page, "F6")  # a trading house beside a neighbour: 3 coins and 2 workers
    expect(
        page.locator(".verdict").get_by_text("čarodějnice přijetím získají 1 a zaplatí 0 bodů")
    ).to_be_visible()
    play(page)
    expect(page.locator("#open-items")).to_contain_text("čarodějnice: nabídka energie (1) od trpaslíků")
    play(page, re.compile("^Přijmou"))
    touch(page, "E9")
    play(page)
    play(page, re.compile("^Přijmou"))  # 2 power for a point
    touch(page, "F6")
    tap(page, re.compile("na svatyni"), "#here")  # 5 coins and 2 workers
    play(page, re.compile("^Země 1"))  # to space 3 of Earth, for 1 power
    play(page, re.compile("^Odmítnou"))
    unfold(page, "Pasování")
    play(page, re.compile("^„plavba“"))  # with the coin put on it after setup
    unfold(page, "Vyslání šamana")
    play(page, re.compile("do kultu země(?! za)"))  # to space 6, past 5, for 2 power
    unfold(page, "Pasování")
    play(page, re.compile("^„6 mincí“"))
    play(page, "Hráči dostanou bonusy z kultů")  # a coin for each step in Earth

    expect(page.locator("#moment")).to_contain_text("2. kolo")
    assert holdings(page, "trpaslíci")[:6] == [
        *("mince 13", "dělníci 2", "šamani 0", "energie 0/12/0", "body 19", "kulty 0/0/6/0")
    ]
    assert holdings(page, "čarodějnice")[:6] == [
        *("mince 19", "dělníci 4", "šamani 0", "energie 4/8/0", "body 20", "kulty 0/0/0/2")
    ]


def test_two_rounds_of_civilization(page):
    for name in ("Civilizace: Nový úsvit", "Nová hra", "červený", "modrý", "Zadat podle našeho stolu"):
        tap(page, name)
    touch(page, "C3", "C4")
    settle(page)
    page.locator("#tool-option").select_option("9A")
    touch(page, "F3", "F4")
    tap(page, "Mapa je hotová")
    tap(page, "barbar")
    touch(page, "G4")
    tap(page, "hlavní město")
    unfold(page, "Zásoby a karty")
    for player, capital, leader in (("červený", "F4", "Trajan"), ("modrý", "B2", "Gilgamesh")):
        tap(page, player, "#players")
        touch(page, capital)
        settle(page)
        page.get_by_label("vůdce").select_option(leader)
    tap(page, "červený", "#players")
    tap(page, "Hrát")

    # Trajan's row is science, economy, military, culture, industry; Gilgamesh has science in slot 3.
    tap(page, "Zahraje kulturu")
    touch(page, "F5", "E4")
    play(page)
    play(page, re.compile("^Zahraje vědu"))
    play(page, "Kotouč událostí se posune")
    touch(page, "G4")  # military has moved up to slot 4, and a barbarian on hills has 2
    settle(page)
    expect(page.locator(".verdict.legal")).to_contain_text("zaútočí na G4")
    expect(page.locator("#play")).to_have_count(0)
    play(page, re.compile("^1 proti 2"), re.compile("na vědu"))
    play(page, re.compile("^Zahraje vědu"))
    play(page, "Kotouč událostí se posune")
    play(page, re.compile("na východ"))

    expect_on(page, "E4", "kopce, žeton kontroly (červený)")
    expect_on(page, "G4", "kopce")
    expect_on(page, "D4", "hory, barbar")
    assert holdings(page, "červený") == [
        *("pozice 1 vojenství", "pozice 2 kultura", "pozice 3 věda ●"),
        *("pozice 4 ekonomika", "pozice 5 průmysl", "pokrok 0"),
    ]
    assert holdings(page, "modrý")[-1] == "pokrok 4"


@pytest.mark.parametrize(
    ("game", "players", "offer"),
    [
        ("Terra Mystica", ("obři", "nomádi", "víly"), "Příprava"),
        ("Civilizace: Nový úsvit", ("zelený", "červený", "modrý"), "Akční karty"),
    ],
)
def test_a_game_can_be_dealt(page, game, players, offer):
    for name in (game, "Nová hra", *players, "Vylosovat a začít"):
        tap(page, name)
    expect(page.locator("#moment")).to_contain_text(f"na tahu: {players[0]}")
    expect(page.locator("#next")).to_contain_text(offer)
    settle(page)
    if offer == "Akční karty":
        expect(page.locator(f"[data-hex][aria-label*='hlavní město ({players[0]})']")).to_be_in_viewport()
        tap(page, "Zahraje kulturu")
        settle(page)
        for marked in page.locator("#board .offered").all():
            expect(marked).to_be_in_viewport()
