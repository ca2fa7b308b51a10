"""The JSON API, its limits, and `serve` itself. browser/ drives the page."""

import asyncio
import json
import os
import re
import socket
import subprocess
import time
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest
import yaml
from serving import serving

import ruleslawyer
from ruleslawyer.api.loading import read_unvalidated
from ruleslawyer.base import paths
from ruleslawyer.cases.case import read_cases
from ruleslawyer.cases.discovery import case_files
from ruleslawyer.reading import yaml_tree
from ruleslawyer.referee import registry
from ruleslawyer.web import api, documents, limits, server
from ruleslawyer.web.editing import editor_of
from ruleslawyer.web.pool import Pool
from ruleslawyer.web.replies import Reply

TUNNEL = "game: terra-mystica\nplayers:\n  dwarves:\n    dwellings: [E8]\n"
LOG = (Path(__file__).parent / "browser" / "short-game.txt").read_text(encoding="utf-8")
STATIC = Path(api.__file__).with_name("static")
HOUSE_RULE = """
%! rule house/no-e6 restriction
%! en No building on E6: the table has agreed so.
%! cs Na E6 se nestaví: tak se stůl dohodl.
broken("house/no-e6", as_written) :- does(build("E6")), building(_, _, _).
"""


def stand_in(name, body):
    """Answers with its process id. On `slow` it leaves a file and never answers; on `crash` it ends."""
    if name == "slow":
        Path(body["file"]).touch()
        time.sleep(600)
    if name == "crash":
        os._exit(1)
    return Reply.of(os.getpid())


def call(name, house_files=(), **body):
    """Calls the API as a worker does. Returns the status and the answer."""
    status, answer = api.answer(name, body, house_files)
    return status, json.loads(answer)


def ok(name, **body):
    status, answer = call(name, **body)
    assert status == 200, answer
    return answer


def edited(situation, *edits):
    for edit in edits:
        situation = ok("edit", situation=situation, **edit)["situation"]
    return yaml.safe_load(situation)


def tool(name, *hexes, player="dwarves", **more):
    return {"tool": name, "hexes": list(hexes), "player": player, **more}


@pytest.fixture(scope="module")
def client():
    with serving() as (_, address), httpx.Client(base_url=address, timeout=120, trust_env=False) as started:
        yield started


# ---- The same answers as the command line ----


@pytest.mark.parametrize("move", ["dwarves: build E6", "dwarves: dig 3. build E6"])
def test_check_answers_as_the_command_does(client, run_command, move):
    printed = run_command("check", "-", move, "--json", "--lang", "cs", stdin=TUNNEL).stdout
    answer = client.post("/api/check", json={"situation": TUNNEL, "move": move, "lang": "cs"}).json()
    assert answer.pop("page")["heading"] == ("POVOLENO" if "dig" in move else "NEPOVOLENO")
    assert answer == json.loads(printed)


def test_a_situation_may_be_an_object_and_a_move_a_list():
    rows = ["dwarves: convert 1W to 1C", "dwarves: dig 3. build E6"]
    answer = ok("check", situation=yaml.safe_load(TUNNEL), move=rows)
    assert answer["changes"]["dwarves"]["workers"] == -13
    assert ok("table", situation=answer["after"])["game"] == "terra-mystica"


def test_moves_at_a_hex_say_why_not_the_rest():
    answer = ok("moves", situation=TUNNEL, at="e6")
    assert answer["page"]["heading"] == "E6, plains"
    assert "dwarves: dig 3. build E6" in [each["move"] for each in answer["moves"]]
    refused = {each["move"]: each["reasons"] for each in answer["refused"]}
    assert refused["dwarves: build E6"][0]["rule"] == "tm/1.1a"


def test_rulings_are_found_by_id_and_by_question():
    assert [each["rule"] for each in ok("rule", id="2.1a")["rulings"]] == ["tm/2.1a"]
    assert "tm/2.1a" in [each["rule"] for each in ok("rule", game="tm")["rulings"]]
    assert ok("ask", question="můžu tunelovat přes most?")["answers"][0]["rule"].startswith("tm/2.1")


@pytest.mark.parametrize("line", range(8, 18))
def test_a_position_in_a_log_is_the_one_that_load_gives(line, tmp_path):
    (tmp_path / "game.txt").write_text(LOG, encoding="utf-8")
    expected = json.loads(json.dumps(dict(ruleslawyer.load(tmp_path / "game.txt", line))))
    assert ok("check", situation=LOG, line=line)["after"] == expected
    assert ok("check", situation=ok("export", situation=LOG, line=line)["text"])["after"] == expected


def test_a_log_stops_before_its_illegal_line():
    log = ok("table", situation=LOG)["log"]
    assert (log["stopped"], log["lines"][log["played"]]) == (True, 17)
    assert log["rows"][log["played"]] == "witches: build A3"
    status, answer = call("check", situation=LOG)
    assert (status, answer["line"]) == (400, 18)


def test_a_row_of_a_log_is_checked_in_the_order_in_which_it_is_played():
    log = LOG.replace(
        "dwarves: leech 1 from witches\ndwarves: upgrade F6 to TP", "dwarves: upgrade F6 to TP. leech 1"
    )
    row = ok("table", situation=log)["log"]["rows"][-2]
    assert row == "dwarves: upgrade F6 to TP. leech 1"
    assert ok("check", situation=log, line=15, move=row)["verdict"] == "legal"


def test_the_rows_of_a_board_game_arena_log_can_be_checked_and_its_doubts_are_told():
    text = (paths.DATA / "tests" / "data" / "arena.txt").read_text(encoding="utf-8")
    log = ok("table", situation=text)["log"]
    assert any("“spade”, “points for dwellings”" in each for each in log["doubts"])
    for line, row in list(zip(log["lines"], log["rows"], strict=False))[7:]:
        # The log never says which bonus cards lie on offer.
        verdicts = ("legal", "depends") if " pass " in row else ("legal",)
        assert ok("check", situation=text, line=line, move=row)["verdict"] in verdicts, row
    assert ok("check", situation=text, line=32, move="nomads: pass BON8")["verdict"] == "depends"


def test_an_ambiguous_move_has_candidates():
    status, answer = call(
        "check", situation=TUNNEL.replace("dwellings", "trading-houses"), move="dwarves upgrade E8"
    )
    assert (status, len(answer["candidates"])) == (400, 2)  # to a temple, or to the stronghold


# ---- Editing ----


def test_an_edit_leaves_out_what_was_left_out():
    czech = "hra: terra mystica\nhráči:\n  trpaslíci: {usedlosti: [e8], peníze: '?', kulty: {oheň: 3}}\n"
    assert edited(czech, {"set": {"players.dwarves.workers": "4"}})["players"] == {
        "dwarves": {"dwellings": ["E8"], "coins": "?", "cults": {"fire": 3}, "workers": 4}
    }
    assert edited(TUNNEL, {"set": {"round": 3}}, {"set": {"round": None}}) == yaml.safe_load(TUNNEL)


@pytest.mark.parametrize(
    ("edits", "pieces", "terrain"),
    [
        ([tool("dwelling", "E8")], {}, None),
        ([tool("eraser", "E8")], {}, None),
        ([tool("temple", "E8")], {"temples": ["E8"]}, None),
        ([tool("stronghold", "E8"), tool("stronghold", "E7")], {"stronghold": "E7"}, None),
        ([tool("lakes", "E6")], {"dwellings": ["E8"]}, {"E6": "lakes"}),
        ([tool("lakes", "E6"), tool("eraser", "E6")], {"dwellings": ["E8"]}, None),
        ([tool("lakes", "E6"), tool("dwelling", "E6")], {"dwellings": ["E8", "E6"]}, None),
        ([tool("bridge", "E8", "D6")], {"dwellings": ["E8"], "bridges": ["D6:E8"]}, None),
        ([tool("bridge", "E8", "D6"), tool("eraser", "D6")], {"dwellings": ["E8"]}, None),
    ],
)
def test_terra_mystica_tools(edits, pieces, terrain):
    document = edited(TUNNEL, *edits)
    assert (document["players"]["dwarves"], document.get("terrain")) == (pieces, terrain)


@pytest.mark.parametrize(
    ("edits", "red", "table"),
    [
        ([("capital", "A1"), ("capital", "B2")], {"capital": "B2"}, {}),
        ([("token", "A1"), ("reinforced", "A1")], {"reinforced": ["A1"]}, {}),
        ([("city", "A1"), ("wonders", "A1", "Oracle")], {"cities": ["A1"], "wonders": {"Oracle": "A1"}}, {}),
        ([("city", "A1"), ("wonders", "A1", "Oracle"), ("caravan", "A1"), ("eraser", "A1")], {}, {}),
        ([("barbarian", "A1"), ("barbarian", "A2"), ("barbarian", "A1")], {}, {"barbarians": ["A2"]}),
        (
            [("oil", "A1"), ("marble", "A1"), ("marble", "A2")],
            {},
            {"resources": {"A1": "marble", "A2": "marble"}},
        ),
        (
            [("city_state", "A1", "Seoul"), ("city_state", "B2", "Seoul")],
            {},
            {"city-states": {"B2": "Seoul"}},
        ),
        ([("spawn_point", "A1"), ("natural_wonder", "A1", "Pantanal"), ("eraser", "A1")], {}, {}),
        ([("-", "A1"), ("unknown", "B1"), ("water", "B2")], {}, {"map": ["- hills", "? water"]}),
        ([("-", "A1"), ("unknown", "B1"), ("forest", "A1")], {}, {"map": ["forest hills", "? hills"]}),
    ],
)
def test_civilization_tools(edits, red, table):
    start = {"game": "civilization", "map": ["hills hills", "hills hills"], "players": {"red": {}}}
    taps = (tool(name, place, player="red", option=next(iter(more), None)) for name, place, *more in edits)
    assert edited(start, *taps) == {**start, **table, "players": {"red": red}}


def test_a_dealt_table_keeps_what_its_tiles_print():
    start = {"game": "civilization", **registry.get("civ").deal(2, 0, "en")}
    before = dict(ruleslawyer.load(start))
    assert dict(ruleslawyer.load(edited(start, {"set": {}}))) == before
    first, *rest = before["unconfirmed-hexes"]
    assert edited(start, tool("hills", first))["unconfirmed-hexes"] == rest


def test_what_is_open_goes_with_the_piece_that_is_erased():
    red = {"capital": "A1", "tokens": ["A2"], "wonders": ["Stonehenge"], "optional": {"chain": ["A2"]}}
    red["pending"] = {"attacks": [{"target": "A3", "slot": 5}]}
    start = {"game": "civ", "map": ["hills hills hills"], "barbarians": ["A3"], "players": {"red": red}}
    after = ruleslawyer.load(edited(start, tool("eraser", "A2"), tool("eraser", "A3")))["players"]["red"]
    assert (after["pending"], after.get("optional")) == ({}, None)


def test_two_cards_of_one_type_have_a_count_each():
    red = {"wonders": ["Oxford University"], "trade": {"Masonry": 2, "Flight": 1, "science": 1}}
    red["focus-row"] = ["Flight", "Masonry", "science", "economy", "industry"]
    start = {"game": "civ", "players": {"red": red}}
    trade = edited(start, {"set": {"players.red.trade.Flight": 3}})["players"]["red"]["trade"]
    assert (trade["Masonry"], trade["Flight"], trade["science"]) == (2, 3, 1)


@pytest.mark.thorough
def test_the_document_that_is_edited_holds_the_whole_situation():
    """Over the shipped cases, which between them use every key."""
    compared = 0
    for case in (case for file in case_files([str(paths.CASES)]) for case in read_cases(file)):
        try:
            situation = read_unvalidated(case.tree, case.file, allow_with=False)
        except ruleslawyer.InputError:
            continue
        text = documents.to_yaml(editor_of(situation.game, "en").document(situation))
        again = read_unvalidated(yaml_tree.documents(text, "edited")[0], None)
        assert dict(again) == dict(situation), case.name
        compared += 1
    assert compared > 300


def test_a_player_s_name_may_hold_a_dot():
    start = {"game": "civilization", "players": {"J": {}, "J.R.": {}}}
    assert edited(start, {"set": {"players.J.R..tech": 3}})["players"] == {"J": {}, "J.R.": {"tech": 3}}


def test_players_join_and_leave_a_position_from_a_log():
    position = ok("export", situation=LOG, line=14)["text"]
    document = edited(position, {"seat": "nomádi"}, {"unseat": "witches"})
    assert document["order"] == list(document["players"]) == ["dwarves", "nomads"]


@pytest.mark.parametrize("game", registry.NAMES.all)
def test_every_control_names_a_key_that_the_reader_takes(game):
    offered = next(each for each in ok("games")["games"] if each["name"] == game)
    table = ok("new", game=game, player=offered["seats"][0]["name"])
    for control in table["controls"] + table["players"][0]["controls"]:
        values = [option["value"] for option in control["options"]]
        value = {
            "number": control["default"] or "1",
            "numbers": ["5", "7", "0"],
            "tally": values[:1],
            "choice": next((each for each in values if each != control["default"]), None),
            "many": values[:1],
            "row": list({option["group"]: option["value"] for option in control["options"][::-1]}.values()),
        }[control["kind"]]
        changed = ok("edit", situation=table["situation"], set={control["key"]: value})
        after = {each["key"]: each for each in changed["controls"] + changed["players"][0]["controls"]}
        assert after[control["key"]]["value"] == value, control["key"]


def test_an_untouched_file_is_downloaded_with_its_comments():
    text = f"# Friday's game\n{TUNNEL}move: 'dwarves: build E6'\n"
    assert ok("export", situation=text, move="dwarves: build E6")["text"] == text


# ---- Bad requests ----


@pytest.mark.parametrize(
    ("name", "body", "cause"),
    [
        ("check", {}, "'situation' is missing"),
        ("check", {"situation": 3}, "situation: expected a text"),
        ("check", {"situation": TUNNEL, "mvoe": "pass"}, "Did you mean 'move'?"),
        ("check", {"situation": TUNNEL, "move": [1]}, "move: expected a list of texts"),
        ("check", {"situation": TUNNEL, "line": True}, "line: expected a whole number"),
        ("check", {"situation": TUNNEL, "lang": "de"}, "Unknown language"),
        ("check", {"situation": LOG, "line": 500}, "out of range"),
        ("check", {"situation": {"a": json.loads("[" * 30 + "]" * 30)}}, "Nested deeper"),
        ("edit", {"situation": TUNNEL, **tool("dwelling", "r3")}, "river"),
        ("edit", {"situation": TUNNEL, **tool("dwelling", "Z9")}, "Unknown hex"),
        ("edit", {"situation": TUNNEL, **tool("bridge", "E8")}, "a list of 2"),
        ("edit", {"situation": TUNNEL, **tool("temple", "E7", player="giants")}, "Not among the players"),
        ("edit", {"situation": TUNNEL, "set": {"": 1}}, "Unknown key"),
        ("edit", {"situation": TUNNEL, "set": {"a." * 500: 1}}, "Unknown key"),
        ("edit", {"situation": TUNNEL, "set": {"players": 1}}, "Expected `key: value`"),
        ("edit", {"situation": TUNNEL, "seat": "engineers"}, "Engineers"),
        ("new", {"game": "chess", "player": "white"}, "Unknown game"),
    ],
)
def test_bad_input_is_explained(name, body, cause):
    status, answer = call(name, **body)
    assert (status, set(answer)) == (400, {"error", "file", "line"})
    assert cause in answer["error"]


def test_an_error_has_its_line_and_language():
    _, answer = call("table", situation=TUNNEL.replace("E8", "E88"), lang="cs")
    assert answer["line"] == 4
    assert "Neznámé pole" in answer["error"]


@pytest.mark.parametrize("name", ["check", "moves", "table", "edit", "export"])
def test_a_request_cannot_name_a_file(name, tmp_path):
    rules, table = tmp_path / "house.lp", tmp_path / "table.yaml"
    rules.write_text(HOUSE_RULE, encoding="utf-8")
    table.write_text(TUNNEL, encoding="utf-8")
    for situation in (
        f"{TUNNEL}with: ['{rules}']",
        f"{TUNNEL}Domácí pravidla: '{rules}'",
        f"{TUNNEL}<<: {{with: '{rules}'}}",
        {**yaml.safe_load(TUNNEL), "with": [str(rules)]},
    ):
        assert "House rules cannot be loaded" in call(name, situation=situation)[1]["error"]
    assert "Unknown key 'with'" in call(name, situation=TUNNEL, **{"with": str(rules)})[1]["error"]
    assert "neither a situation" in call(name, situation=str(table))[1]["error"]


def test_an_edit_cannot_add_house_rules(tmp_path):
    rules = tmp_path / "house.lp"
    rules.write_text(HOUSE_RULE, encoding="utf-8")
    _, answer = call("edit", situation=TUNNEL, set={"with": str(rules)})
    assert "House rules cannot be loaded" in answer["error"]
    assert edited(TUNNEL, {"fix": {"with": str(rules)}}) == yaml.safe_load(TUNNEL)


def test_the_server_s_own_house_rules_hold_and_their_path_stays_private(tmp_path):
    rules = tmp_path / "private" / "house.lp"
    rules.parent.mkdir()
    rules.write_text(HOUSE_RULE, encoding="utf-8")
    table = {"situation": TUNNEL, "house_files": [str(rules)]}
    assert ok("check", **table, move="dig 3. build E6")["reasons"][0]["rule"] == "house/no-e6"
    answers = [
        ok("check", **table, move="build E7"),
        ok("edit", **table, seat="auren"),
        ok("export", **table),
    ]
    assert "private" not in json.dumps(answers)


# ---- HTTP ----

JSON = {"Content-Type": "application/json"}


@pytest.mark.parametrize(
    ("method", "path", "more", "status"),
    [
        ("POST", "/api/check", {"content": "{", "headers": JSON}, 400),
        ("POST", "/api/check", {"content": "[]", "headers": JSON}, 400),
        ("POST", "/api/check", {"content": "[" * 100_000, "headers": JSON}, 400),
        ("POST", "/api/check", {"content": '{"situation": "\\ud800"}', "headers": JSON}, 400),
        ("POST", "/api/check", {"content": "{}"}, 415),
        ("POST", "/api/check", {"json": {"situation": "#" * limits.REQUEST_BYTES}}, 413),
        ("POST", "/api/check", {"content": iter([b" " * limits.REQUEST_BYTES, b"{}"]), "headers": JSON}, 413),
        ("POST", "/api/chek", {"json": {}}, 404),
        ("GET", "/api/check", {}, 405),
        ("GET", "/app.py", {}, 404),
        ("GET", "/..%2Fapp.py", {}, 404),
    ],
    ids=lambda value: "" if isinstance(value, dict) else None,
)
def test_refusals_are_json(client, method, path, more, status):
    response = client.request(method, path, **more)
    assert (response.status_code, set(response.json())) == (status, {"error", "file", "line"})


def test_the_page_may_load_nothing_from_outside(client):
    policy = client.get("/").headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'")
    assert {word for rule in policy.split(";") for word in rule.split()[1:]} == {"'none'", "'self'"}


def test_every_word_of_the_page_is_translated():
    words = set(re.findall(r"^  (\w+): \[", (STATIC / "words.js").read_text(encoding="utf-8"), re.MULTILINE))
    sources = "".join(path.read_text(encoding="utf-8") for path in STATIC.iterdir())
    used = set(re.findall(r'(?:say\(|data-(?:word|label|placeholder)=)"(\w+)"', sources))
    assert len(used) > 40
    assert used <= words


# ---- Workers ----


def with_stand_ins(scenario, **settings):
    async def run():
        async with Pool(stand_in, warm_up=None, **settings) as pool:
            await scenario(pool)

    asyncio.run(asyncio.wait_for(run(), 120))


def test_a_slow_request_does_not_block_the_others(tmp_path):
    async def scenario(pool):
        slow = asyncio.create_task(pool.call("slow", {"file": str(tmp_path / "begun")}, "en"))
        while not (tmp_path / "begun").exists():
            await asyncio.sleep(0.01)
        replies = await asyncio.gather(*(pool.call("quick", {}, "en") for _ in range(5)))
        assert {reply.status for reply in replies} == {200}
        assert not slow.done()
        pool.close()
        assert (await slow).status == 500

    with_stand_ins(scenario, seconds=600, size=2)


@pytest.mark.parametrize(("name", "status"), [("slow", 504), ("crash", 500)])
def test_a_failed_worker_is_killed_and_replaced(tmp_path, name, status):
    async def scenario(pool):
        first = await pool.call("quick", {}, "en")
        assert await pool.call("quick", {}, "en") == first  # it is kept warm
        assert (await pool.call(name, {"file": str(tmp_path / "begun")}, "en")).status == status
        with pytest.raises(ProcessLookupError):
            os.kill(int(first.body), 0)
        assert (await pool.call("quick", {}, "en")).status == 200

    with_stand_ins(scenario, seconds=1, size=1)


def test_a_long_queue_is_turned_away():
    async def scenario(pool):
        calls = (pool.call("quick", {}, "en") for _ in range(limits.WAITING_REQUESTS + 3))
        statuses = [reply.status for reply in await asyncio.gather(*calls)]
        assert statuses == [200] * (limits.WAITING_REQUESTS + 1) + [503] * 2

    with_stand_ins(scenario, size=1)


# ---- The command ----


@pytest.mark.parametrize("options", [(), ("--host", "127.0.0.1")])
def test_serve_is_on_localhost_and_ends_quietly_on_ctrl_c(options):
    with serving(*options, stderr=subprocess.PIPE) as (process, address):
        assert address.startswith("http://127.0.0.1:")
        assert "<title>ruleslawyer" in httpx.get(address, timeout=60, trust_env=False).text
    assert (process.returncode, process.errors) == (0, "")
    assert ("█" in process.printed) == bool(options)


def test_a_port_in_use_is_a_clear_error(run_command):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run_command("serve", "--port", port)
    assert result.returncode == 2
    assert result.stderr.startswith(f"Port {port} is in use.")


@pytest.mark.parametrize(
    ("interfaces", "address", "note"),
    [
        (["127.0.0.1", "172.17.0.1", ("fe80::1", 0, 2), "192.168.1.20"], "192.168.1.20", "Anyone on this"),
        (["127.0.0.1"], "127.0.0.1", "no network"),
    ],
)
def test_phones_get_an_address_and_a_code(monkeypatch, capsys, interfaces, address, note):
    """Only prints: nothing listens on these made-up interfaces."""
    import segno

    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=each) for each in interfaces])
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [adapter])
    server.announce("0.0.0.0", 8000, "en", with_code=True)
    printed = capsys.readouterr().out
    segno.make_qr(f"http://{address}:8000/").terminal(border=2, compact=True)
    assert printed.startswith(f"The page is at http://{address}:8000/")
    assert note in printed
    assert printed.endswith(capsys.readouterr().out)
