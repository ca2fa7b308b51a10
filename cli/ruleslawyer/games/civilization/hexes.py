"""Reads the hexes that a situation names."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from ruleslawyer.asp.terms import order
from ruleslawyer.games.civilization import drawn_map
from ruleslawyer.reading.fields import Field
from ruleslawyer.reading.names import Names

_SPACED = r",;\s"


@dataclass(frozen=True)
class Hexes:
    """Reads the names of drawn hexes."""

    drawn: Collection[str]

    def one(self, field: Field) -> str:
        if field.unknown and self.drawn:
            return field.guess(sorted(self.drawn, key=order))
        return field.parse(self._resolve)

    def named(self, field: Field, text: str) -> str:
        return field.child("", field.node._replace(text=text)).parse(self._resolve)

    def listed(self, field: Field, repeats: bool = False) -> list[str]:
        if (field.node.text or "").lower() in ("none", "-"):
            return []
        found: list[str] = []
        for item in field.items(_SPACED):
            place = self.one(item)
            if place in found and not repeats:
                raise item.error(f"{place} is listed twice.", f"{place} je v seznamu dvakrát.")
            found.append(place)
        return found

    def either_way(self, field: Field, names: Names, repeats: bool = False) -> list[tuple[str, str]]:
        """The (hex, name) pairs of `{B4: Geneva}` or of `{Geneva: B4}`."""
        if field.unknown:
            field.items()
            return []

        def key(text: str) -> str:
            return self._resolve(text) if re.fullmatch(drawn_map.HEX, text) else names.resolve(text)

        pairs = []
        for name, value in field.entries(key).items():
            if name in self.drawn:
                pairs.append((name, value.name(names)))
            else:
                pairs += [(place, name) for place in self.listed(value)]
        twice = [place for place, count in Counter(place for place, _ in pairs).items() if count > 1]
        if twice and not repeats:
            raise field.error(f"{twice[0]} is listed twice.", f"{twice[0]} je v seznamu dvakrát.")
        return pairs

    def _resolve(self, text: str) -> str:
        return drawn_map.hex_named(text, self.drawn)
