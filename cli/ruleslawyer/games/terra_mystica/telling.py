"""Tells a row in words that `sentences` reads back."""

import re

from ruleslawyer.asp.terms import Term, split
from ruleslawyer.base.language import Language, Text
from ruleslawyer.games.terra_mystica.game import TerraMystica
from ruleslawyer.games.terra_mystica.spelling import spell_command
from ruleslawyer.referee.playing import Row

_KINDS = {
    "bonus_card": Text("the bonus card", "svitek"),
    "favor_tile": Text("the favor tile", "prémiovou destičku"),
    "town_tile": Text("the town tile", "destičku města"),
    "power": Text("the power action", "akci za energii"),
    "stronghold": Text("the stronghold action", "akci pevnosti"),
    "action": Text("the action", "akci"),
}
_TABLE = {
    "income": Text("Income is paid.", "Hráči dostanou příjem."),
    "cult_bonus": Text("The cult bonuses are paid.", "Hráči dostanou bonusy z kultů."),
    "score": Text("The final scoring is done.", "Provede se závěrečné bodování."),
}


def tell(game: TerraMystica, row: Row, lang: Language) -> str:
    words, mover = game.rulebook.vocabulary, row.steps[0].mover
    commands = [command for step in row.steps for command in step.commands if command != "end"]
    if mover is None:
        return _TABLE[str(commands[0])].say(lang)
    told = [_told(command, game, lang) for command in commands]
    if game.parts.home[str(mover)] == "volcano" and ("dig", 1) in commands:  # it buys no spade
        at = commands.index(("dig", 1))
        named = [split(each)[0] for each in commands[at + 1 : at + 2]] == ["transform"]
        told[at : at + 1] = [] if named else [Text("make a volcano", "vytvoří sopku")]
    parts = [each.say(lang) for each in told]
    text = f"{words.word(mover, lang)} {game.rulebook.wording(lang).join(parts)}."
    return text[0].upper() + text[1:]


def _told(command: Term, game: TerraMystica, lang: Language) -> Text:
    words = game.rulebook.vocabulary

    def printed(code: str) -> str:
        kinds = {each: kind for each, kind, _ in game.parts.table("tile")}
        kinds |= {each: "stronghold" for _, each in game.parts.table("stronghold_action")}
        kinds |= dict.fromkeys(game.parts.power_actions.all, "power")
        return f"{_KINDS[kinds.get(code, 'action')].say(lang)} {word(code)}"

    def word(term: Term, form: str = "nom") -> str:
        return words.word(term, lang, form)

    def counted(count: int, term: Term) -> str:
        return words.counted(count, term, lang, "acc")

    def unless(usual: Term, value: Term, en: str, cs: str) -> str:
        return "" if value == usual else Text(en, cs).say(lang)

    match split(command):
        case "build", (place,):
            return Text(f"build a dwelling on {place}", f"postaví usedlost na {place}")
        case "dig", (count,):
            return Text(f"buy {counted(count, 'spades')}", f"koupí {counted(count, 'spades')}")
        case "transform", (place, terrain, using):
            into = "" if terrain == "homeward" else Text(" into ", " na ").say(lang) + word(terrain, "acc")
            spades = "" if using == "any" else f" ({counted(using, 'spades')})"
            return Text(f"transform {place}{into}{spades}", f"přetvoří {place}{into}{spades}")
        case "upgrade", (place, building):
            new = word(building, "acc")
            return Text(f"upgrade {place} to a {new}", f"přestaví {place} na {new}")
        case "action", (code,):
            return Text(f"use {printed(code)}", f"použijí {printed(code)}")
        case "send", (cult, worth):
            steps = "" if worth == "best" else Text(" for ", " za ").say(lang) + counted(worth, "step")
            return Text(
                f"send a priest to {word(cult)}{steps}", f"pošlou šamana do kultu {word(cult, 'gen')}{steps}"
            )
        case "advance", (track,):
            return Text(f"improve {word(track)}", f"vylepší {word(track, 'acc')}")
        case "bridge", (one, other):
            return Text(f"build a bridge from {one} to {other}", f"postaví most z {one} na {other}")
        case "connect", ((_, one, other),):
            return Text(f"found a town between {one} and {other}", f"založí město mezi {one} a {other}")
        case "connect", (river,):
            return Text(f"found a town across the river at {river}", f"založí město přes řeku na {river}")
        case "convert", (given, give, got, get):
            one, other = counted(given, give), counted(got, get)
            return Text(f"convert {one} into {other}", f"smění {one} za {other}")
        case "burn", (count,):
            return Text(f"burn {count} power", f"spálí {counted(count, 'power')}")
        case ("leech" | "decline") as verb, (power, builder):
            offer = Text("the power", "energii").say(lang) if power == "any" else counted(power, "power")
            if builder != "anyone":
                offer += Text(" from the ", " od ").say(lang) + word(builder, "gen")
            return (
                Text(f"accept {offer}", f"přijmou {offer}")
                if verb == "leech"
                else Text(f"decline {offer}", f"odmítnou {offer}")
            )
        case "pass", ("none",):
            return Text("pass", "pasují")
        case "pass", (card,):
            return Text(f"pass and take {printed(card)}", f"pasují a vezmou si {printed(card)}")
        case "favor" | "town", (tile,):
            return Text(f"take {printed(tile)}", f"vezmou si {printed(tile)}")
        case "leap", (kind, place, start):
            way = unless("anywhere", start, f" from {start}", f" z {start}")
            if kind == "tunnel":
                return Text(f"tunnel{way} to {place}", f"se prokopou tunelem{way} na {place}")
            return Text(f"fly{way} to {place}", f"přeletí{way} na {place}")
        case "top", (cult,):
            return Text(f"go to the top of {word(cult)}", f"postoupí na vrchol kultu {word(cult, 'gen')}")
        case ("step" | "step_back") as verb, (cult, count):
            steps = counted(count, "step") + unless("step", verb, " back", "")
            moves = "postoupí" if verb == "step" else "ustoupí"
            return Text(f"move {steps} in {word(cult)}", f"{moves} o {steps} v kultu {word(cult, 'gen')}")
        case "pick_terrain", (terrain,):
            return Text(f"choose {word(terrain)}", f"zvolí si {word(terrain, 'acc')}")
        case "shift", (means,):
            return (
                Text("shift", "provedou proměnu")
                if means == "power"
                else Text("shift for tokens", "provedou proměnu za žetony")
            )
        case "buy_token", ():
            return Text("buy a power token", "koupí si žeton energie")
        case "waive", ("token_purchase", 1):
            return Text("give up the power token", "nechají propadnout žeton energie")
        case "unlock", ("priest",):
            return Text("take a priest from the supply", "vezmou si šamana ze zásoby")
        case "unlock", (terrain,):
            return Text(f"unlock {word(terrain)}", f"odemknou {word(terrain, 'acc')}")
        case "waive", (what, count):
            return Text(f"give up {counted(count, what)}", f"nechají propadnout {counted(count, what)}")
        case "wait", ():
            return Text("wait", "čekají")
        case "drop", ():
            return Text("leave the game", "odejdou ze hry")
    return Text(spell_command(command), spell_command(command))


def gist(move: str) -> str:
    return re.sub(r"(dig \d+|burn \d+|convert \w+ to \w+)\. | using \d+", "", move)
