"""Where the rules, the facts and the shipped cases are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the data inside the package; a checkout keeps it at the top.
DATA = PACKAGE / "_data" if (PACKAGE / "_data").is_dir() else PACKAGE.parents[1]
GAMES = PACKAGE / "games"
RULES = DATA / "rules"
FACTS = DATA / "facts"
CASES = DATA / "tests" / "rulings"
