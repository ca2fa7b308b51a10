// The moves that can be tapped: next in the row, on the tapped hex, or wherever the game stands.
import { ask } from "./asking.js";
import { refusal } from "./box.js";
import { button, byId, element, fill, folded, icon, list } from "./dom.js";
import { shown, state } from "./state.js";
import { say } from "./words.js";

const FEW = 3; // so many moves of a kind stand open; more are folded
const SHORT = 24; // labels up to this long share a line
const ON_THE_SIDE = ["convert", "transform", "action", "special", "ability", "lift", "send", "pass", "advance"];

let drawn = [];
let narrowed = null; // {next, at}: the hex tapped among several ways to go on there

// The moves that a tap on the board would choose, where a row is under way or the game waits for a hex.
export function movesAt(name) {
  const groups = (state.mode === "ask" && shown.next?.groups) || [];
  return groups.filter(({ player }) => state.asked || player === state.player)
    .flatMap((group) => group.moves).filter((move) => move.hexes.includes(name) && !(state.asked && move.status === "depends"));
}

export function goOnAt(name) {
  const moves = movesAt(name);
  if (moves.length === 1) return take(moves[0]);
  narrowed = { next: shown.next, at: name };
  drawOffers();
  byId("next").scrollIntoView({ block: "nearest" });
}

export function drawOffers() {
  const { here, next } = shown;
  const { asked } = state;
  const parts = [here, next, asked, narrowed, state.mode];
  if (parts.every((each, place) => each === drawn[place])) return;
  drawn = parts;
  const asking = state.mode === "ask";
  fill(byId("next"), asking && next && (next.error ? !asked && refusal(next) : following(next, asked)));
  fill(byId("here"), asking && here && asked?.at && (here.error ? refusal(here) : onHex(here, asked)));
}

function take({ move, finished = true, label }) {
  return ask({ move, unfinished: finished ? undefined : label }, { from: true });
}

function following({ groups }, asked) {
  const at = narrowed?.next === shown.next && narrowed.at;
  const aside = ({ kind }) => ON_THE_SIDE.includes(kind);
  const kept = groups.toSorted((one, other) => aside(one) - aside(other)).map((group) => ({ ...group, moves: group.moves.filter((move) => !at || move.hexes.includes(at)) }));
  return groups.length && element("article", { className: "card" },
    element("h2", {}, asked?.unfinished ? `${asked.unfinished} …` : say(asked ? "whatNext" : "whatNow"), at && ` ${at}`),
    kept.filter((each) => each.moves.length).map((each, _, all) => group(each, Boolean(at) || all.length === 1 && each.kind !== "convert", !asked)),
  );
}

function onHex({ heading, groups, refused }, asked) {
  const others = groups.map((each) => ({ ...each, moves: each.moves.filter(({ move }) => move !== asked.move) }));
  const anything = refused.length || !groups.length || others.some((each) => each.moves.length);
  return anything && element("article", { className: "card" },
    element("h2", {}, heading),
    others.filter((each) => each.moves.length).map((each) => group(each, false, false)),
    !groups.length && element("p", {}, say("nothingHere")),
    refused.length && [element("h3", {}, say("whyNot")), list(refused.map(moveButton))],
  );
}

function group({ kind, label, player, moves }, open, named) {
  const owner = named && shown.table.players.find((each) => each.name === player);
  const title = [owner && icon(owner.icon), label[0].toUpperCase() + label.slice(1)];
  const buttons = list(moves.map(moveButton));
  buttons.classList.toggle("short", moves.length > 1 && moves.every((move) => move.label.length <= SHORT));
  buttons.classList.toggle("dice", moves.length % 6 === 0 && moves.every((move) => /^\d \S+ \d$/.test(move.label)));
  const onBoard = moves.length > FEW && moves.every((move) => move.hexes.length);
  const node = !onBoard && (open || !ON_THE_SIDE.includes(kind)) || (open && moves.length <= 2 * FEW)
    ? element("div", {}, element("h3", {}, title), buttons)
    : folded([title, element("span", { className: "count" }, String(moves.length))], buttons);
  return Object.assign(node, { className: `group kind-${kind}` });
}

function moveButton(move) {
  const label = move.label[0].toUpperCase() + move.label.slice(1);
  return button({ className: `move ${move.status ?? ""}` }, () => take(move), label, move.text && element("small", {}, move.text));
}
