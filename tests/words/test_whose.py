"""In a dispute, each fact goes to the player whom it is about, or there is no verdict."""

import pytest

import ruleslawyer

RED = "I'm red with a capital on A1, A1 to A5 are grassland, "
WITCHES = "I'm the witches with a dwelling on F4"
CZECH = "Hraju za čarodějnice, mám domek na F4, "
G3, G3_CZECH = "Can I build on G3?", "Můžu stavět na G3?"  # over one river space, for 2 coins and a worker
UPGRADE = "Can I upgrade F4 to a trading house?"  # 2 workers, and 3 coins beside a neighbour or else 6


def verdict_on(text):
    verdict = ruleslawyer.ask(text).verdict
    return verdict and verdict.legal


@pytest.mark.parametrize(
    ("text", "legal"),
    [
        (RED + "my military is in slot 1. Can I attack the enemy token on A2?", True),
        (RED + "my military is in slot 1. Can I attack a rival token on A2?", True),
        (RED + "my military is in slot 1. Can I attack the token on A2?", True),
        (RED + "my military is in slot 1. Blue has a token on A2. Can I attack the token on A2?", True),
        (RED + "my military is in slot 1. Can I attack my token on A2?", False),
        (RED + "my economy is in slot 1. Can my caravan go from A1 to the city on A3?", True),
        (RED + "my economy is in slot 1. Can my caravan go from A1 to their city on A3?", True),
        (
            RED + "my economy is in slot 1. My neighbour has a city on A3. Can my caravan go from A1 to A3?",
            True,
        ),
        (f"{WITCHES} and shipping 1. I'm broke. {G3}", False),
        (f"{WITCHES} and shipping 1. My coins ran out. {G3}", False),
        (f"The nomads are on F3. {WITCHES} and shipping 1. It's his turn. {G3}", False),
        (RED + "my military is in slot 1. Can I attack his token on A2?", True),
        (RED + "my military is in slot 1. My opponent has a city on A3. Can I attack A3?", True),
        (RED + "my military is in slot 1. My wife has a city on A3. Can I attack A3?", True),
        (RED + "my economy is in slot 1. Can my caravan go from A1 to the enemy city on A3?", True),
        (RED + "my military is in slot 1. There is an enemy token on A2. Can I reinforce A2?", False),
        (RED + "my industry is in slot 1. There is an enemy token on A3. Can I build a city on A5?", False),
        (
            "Jsem červený, hlavní město mám na A1, vojenství mám na pozici 1, A2 je louka. "
            "Na A2 je cizí žeton. Můžu zaútočit na A2?",
            True,
        ),
        (CZECH + "na F3 je cizí domek. Můžu vylepšit F3 na obchodku?", False),
        (CZECH + "3 mince a 2 dělníky, na F3 je cizí domek. Můžu z F4 udělat obchodku?", True),
        (f"{WITCHES} next to the nomads on F3, 1 coin and no workers. {UPGRADE}", False),
        (f"{WITCHES} next to the nomads on F3, 3 coins and 2 workers. {UPGRADE}", True),
        (f"The nomads are on F3. {WITCHES}. They have shipping 1. {G3}", False),
        (f"The nomads are on F3. {WITCHES}. She has shipping 1. {G3}", False),
        (f"{WITCHES}. My friend says I have shipping 1. {G3}", True),
        (f"{WITCHES} and shipping 1, my friend disagrees. {G3}", True),
        ("My friend plays the witches with a dwelling on F4, he has shipping 1. Can he build on G3?", True),
        (f"{WITCHES} and shipping 1, the nomads have passed and me too. {G3}", False),
        (f"{WITCHES}, the nomads have shipping 1 and so do I. {G3}", True),
        (CZECH + f"plavbu 1, nomádi pasovali a já taky. {G3_CZECH}", False),
        (f"{WITCHES}, shipping 1 and no more workers. {G3}", False),
        (CZECH + "1 dělníka a 2 mince, F3 je přetvořené na les. Můžu tam stavět?", True),
        (
            "I'm red with a capital on A1, A1 to A6 are grassland. Economy in slot 1, I have Currency. "
            "Can my caravan go from A1 to A5?",
            True,
        ),
    ],
)
def test_a_fact_goes_to_its_owner(text, legal):
    assert verdict_on(text) is legal


@pytest.mark.parametrize(
    "text",
    [
        *(f"{WITCHES}. {who} has shipping 1. {G3}" for who in ("My friend", "He", "Petr", "Everyone else")),
        *(
            f"{WITCHES} and shipping 1, {who} passed. {G3}"
            for who in ("everyone else has", "the others have")
        ),
        f"{WITCHES}. You have shipping 1. {G3}",
        f"{WITCHES}. Everyone has shipping 1 but me. {G3}",
        f"{WITCHES} and shipping 1. The guy on my left has passed. {G3}",
        f"{WITCHES} and shipping 1. It's my friend's turn. {G3}",
        CZECH + f"plavbu 1, na tahu je brácha. {G3_CZECH}",
        CZECH + f"kamarád má plavbu 1. {G3_CZECH}",
        f"{WITCHES} and shipping 1. Can my brother build on G3?",
        f"{WITCHES}, 3 coins and 2 workers, next to the nomads. {UPGRADE}",
        f"{WITCHES}, 3 coins and 2 workers, the nomads are next to me. {UPGRADE}",
        "I'm red with a capital on A1, A2 is forest, blue has a city on C4, culture is in slot 2. "
        "Can I place a token on A2?",
    ],
)
def test_a_fact_with_no_clear_owner_gets_no_verdict(text):
    assert verdict_on(text) is None


@pytest.mark.parametrize(
    "text",
    [
        *(
            f"{WITCHES} and shipping 1, {lack}. {G3}"
            for lack in (
                "I'm missing a worker",
                "I'm one worker short",
                "I need 1 more worker",
                "I lent 2 coins",
                "I am down 2 coins",
                "I'm destitute",
            )
        ),
        CZECH + f"plavbu 1, chybí mi dělník. {G3_CZECH}",
        CZECH + f"plavbu 1, dvě mince mi chybí. {G3_CZECH}",
        "Jsem červený, hlavní město mám na A1, průmysl na pozici 4, chybí mi 2 mramory. "
        "Můžu postavit Stonehenge?",
    ],
)
def test_what_is_lacking_is_not_held(text):
    assert verdict_on(text) is None
