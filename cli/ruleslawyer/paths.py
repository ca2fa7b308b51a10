"""Where the rules, the facts and the shipped cases are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the data inside the package; a checkout keeps it at the top.
DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parents[1]
RULES = DATA / "rules"
FACTS = DATA / "facts"
CASES = DATA / "tests" / "rulings"
