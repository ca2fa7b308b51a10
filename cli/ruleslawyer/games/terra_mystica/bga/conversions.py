"""The site sums up a turn's conversions in one line. This finds single ones with those sums."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from ruleslawyer.asp.terms import Arguments, Term

_CHAIN = ("power", "priests", "workers", "coins")  # what is converted earlier may be converted on
_MOST_TRIED = 30  # more than anyone holds of a thing to convert


def itemise(spent: Mapping[str, int], collected: Mapping[str, int], rates: Sequence[Arguments]) -> list[Term]:
    """If none have, those that come nearest; the audit then finds the line's numbers wrong."""
    rates = sorted(rates, key=lambda rate: (_CHAIN.index(rate[0]), _CHAIN.index(rate[1])))
    return min(_ways(Counter(spent), Counter(collected), rates), key=lambda way: way[0])[1]


def _ways(
    spent: Counter[str], collected: Counter[str], rates: Sequence[Arguments]
) -> Iterator[tuple[int, list[Term]]]:
    """Each with how much it leaves unexplained."""
    if not rates:
        yield spent.total() + collected.total(), []
        return
    (give, get, rate), *later = rates
    most = min(spent[give] // rate, collected[get])
    free = any(give == each[0] for each in later) and any(get == each[1] for each in later)
    for count in range(most, -1, -1) if free and most <= _MOST_TRIED else [most]:
        own: list[Term] = [("convert", count * rate, give, count, get)] if count else []
        rest = spent - Counter({give: count * rate}), collected - Counter({get: count})
        yield from ((left, own + others) for left, others in _ways(*rest, later))
