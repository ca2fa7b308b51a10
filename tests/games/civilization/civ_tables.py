"""Seeded random tables, and hex geometry worked out apart from the rules."""

import random
from collections import deque

DIFFICULTY = {"grassland": 1, "hills": 2, "forest": 3, "desert": 4, "mountains": 5}
CARDS = {
    "culture": ["Early Empire", "Drama and Poetry", "Civil Service", "Mass Media"],
    "science": ["Astrology", "Mathematics", "Replaceable Parts", "Nuclear Power"],
    "economy": ["Foreign Trade", "Currency", "Steam Power", "Capitalism"],
    "industry": ["Pottery", "Animal Husbandry", "Nationalism", "Urbanization"],
    "military": ["Masonry", "Iron Working", "Mass Production", "Flight"],
}
LEADERS = ["Trajan", "Cleopatra", "Montezuma", "Gilgamesh", "Tomyris", "Hojo Tokimune", "Catherine de Medici"]
WONDERS = [
    *("Stonehenge", "Hanging Gardens", "Forbidden City", "Chichen Itza", "Eiffel Tower", "Colossus"),
    *("Great Lighthouse", "Machu Picchu", "Big Ben", "Petra", "Oracle", "Pentagon", "Kremlin"),
]
# Axial steps, clockwise from the east.
DIRECTIONS = {
    **{"east": (1, 0), "southeast": (0, 1), "southwest": (-1, 1)},
    **{"west": (-1, 0), "northwest": (0, -1), "northeast": (1, -1)},
}


def axial(name):
    row = ord(name[0]) - ord("A")
    return int(name[1:]) - 1 - row // 2, row


def named(q, r):
    return f"{chr(ord('A') + r)}{q + r // 2 + 1}"


def terrain_of(table):
    return {
        f"{chr(ord('A') + row)}{column}": terrain
        for row, line in enumerate(table["map"])
        for column, terrain in enumerate(line.split(), 1)
        if terrain != "-"
    }


def neighbours(name, terrain):
    q, r = axial(name)
    return [each for dq, dr in DIRECTIONS.values() if (each := named(q + dq, r + dr)) in terrain]


def shortest(starts, goal, terrain, passable):
    """Breadth-first: the fewest steps to the goal with only passable hexes in between, or None."""
    steps, queue = dict.fromkeys(starts, 0), deque(starts)
    while queue:
        here = queue.popleft()
        if here in starts or passable(here):
            for there in neighbours(here, terrain):
                if there not in steps:
                    steps[there] = steps[here] + 1
                    queue.append(there)
    return steps.get(goal)


def spaces(player):
    return [player["capital"], *player["cities"], *player["tokens"], *player["reinforced"]]


def random_table(seed, rows=4, columns=5, plain=False):
    """A complete map. A plain table has level I cards and no leader, wonder, city-state or diplomacy card."""
    chance = random.Random(seed)
    kinds = [*DIFFICULTY, "grassland", "grassland", "hills", "water"]
    grid = [[chance.choice(kinds) for _ in range(columns)] for _ in range(rows)]
    table = {"game": "civilization", "map": [" ".join(row) for row in grid], "map-complete": True}
    land = [name for name, kind in terrain_of(table).items() if kind != "water"]
    chance.shuffle(land)
    capitals = [land.pop(), land.pop()]

    def some(most):
        return [land.pop() for _ in range(min(chance.randint(0, most), len(land) - 2))]

    leaders, wonders = chance.sample(LEADERS, 2), chance.sample(WONDERS, 4)
    table["players"] = {}
    for name, capital in zip(("red", "blue"), capitals, strict=True):
        row = [cards[0] if plain else chance.choice(cards) for cards in CARDS.values()]
        chance.shuffle(row)
        player = table["players"][name] = {
            **{"capital": capital, "cities": some(1), "tokens": some(2), "reinforced": some(1)},
            "caravans": chance.sample(land, min(len(land), chance.randint(0, 1))),
            "focus-row": row,
            "trade": {kind: chance.randint(0, 2) for kind in CARDS},
            "resources": {kind: chance.randint(0, 2) for kind in ("marble", "oil")},
            "tech": chance.randint(0, 24),
        }
        if not plain:
            player["leader"] = leaders.pop()
            player["wonders"] = {wonders.pop(): place for place in spaces(player)[: chance.randint(0, 2)]}
            player["diplomacy"] = chance.sample(
                ["Kumasi", "Mohenjo Daro", "Seoul", "Brussels", "Carthage"], 1
            )
    table["barbarians"] = some(2)
    table["resources"] = dict.fromkeys(some(1), "diamond")
    table["natural-wonders"] = {} if plain else dict.fromkeys(some(1), "Pantanal")
    table["city-states"] = {} if plain else dict.fromkeys(some(1), "Geneva")
    return table


def random_moves(table, seed, count):
    """Moves of every kind, most of them near red's pieces, and many of them illegal."""
    chance, terrain = random.Random(seed), terrain_of(table)
    red = table["players"]["red"]
    near = [each for place in spaces(red) for each in neighbours(place, terrain)]
    targets = spaces(table["players"]["blue"]) + table["barbarians"] + list(table["city-states"])

    def pick():
        return chance.choice(near if chance.random() < 0.6 else list(terrain))

    def move():
        dice = f"roll {chance.randint(1, 6)} vs {chance.randint(1, 3)}"
        return chance.choice(
            [
                f"red: culture. place {pick()}",
                f"red: economy. caravan {chance.choice([red['capital'], *red['caravans']])} to {pick()}",
                f"red: industry. city {chance.choice(list(terrain))}",
                f"red: industry. wonder Terracotta Army at {chance.choice(spaces(red))} paying oil, marble",
                f"red: military. reinforce {chance.choice(spaces(red))}",
                f"red: military. attack {chance.choice(targets)}. {dice}",
                f"red: military. attack {chance.choice(targets)}. {dice}",
                f"barbarians: move {chance.choice(list(DIRECTIONS))}",
                "event: trade",
            ]
        )

    return [move() for _ in range(count)]
