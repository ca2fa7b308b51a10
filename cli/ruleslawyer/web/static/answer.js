// A verdict, or what may be done on a hex.
import { ask, edit, play } from "./actions.js";
import { button, byId, element, fill, folded, list, setValue } from "./dom.js";
import { citation } from "./rulings.js";
import { shown, state, update } from "./state.js";
import { controlFor, goTo } from "./values.js";
import { say } from "./words.js";

const OPEN_REASONS = 3; // that hold; broken ones are always open
const OPEN_MOVES = 2;

let drawn;

export function setUpAnswer() {
  const box = byId("move");
  box.oninput = () => update({ move: box.value });
  box.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    box.form.requestSubmit();
  };
  box.form.onsubmit = (event) => {
    event.preventDefault();
    ask({ move: box.value });
  };
  byId("all-moves").onclick = () => ask({});
}

export function drawAnswer() {
  const { answer } = shown;
  setValue(byId("move"), state.move);
  // While the next answer is on its way, what stands below keeps its place.
  byId("answer").style.minHeight = !answer && state.asked ? `${byId("answer").offsetHeight}px` : "";
  if (answer === drawn) return;
  drawn = answer;
  fill(byId("answer"), answer && (answer.error ? problem : answer.verdict ? verdict : moves)(answer));
}

function moveButton(move, kind, ...details) {
  return button({ className: `move ${kind}` }, () => ask({ move }), move, small(details));
}

function small(texts) {
  return texts.flat().filter(Boolean).map((text) => element("small", {}, text));
}

function problem({ error, candidates = [] }) {
  return element("div", { className: "card problem" }, error, candidates.map((move) => moveButton(move, "")));
}

function verdict(answer) {
  const { heading, lines, notes } = answer.page;
  const reasons = merged(answer.reasons);
  const broken = reasons.filter((each) => !each.holds).length;
  const split = reasons.length - broken > OPEN_REASONS + 1 ? broken + OPEN_REASONS : reasons.length;
  const block = ({ key, label, lines }) => [
    element("h3", {}, label),
    list(key === "fixes" && answer.fixes.length ? answer.fixes.map(fixButton) : lines.map((text) => note(text, answer[key]))),
  ];
  // What the verdict waits for, and the outcome, come before the rules behind them.
  const first = notes.filter((note) => note.key === "depends_on");
  return element("article", { className: `card verdict ${answer.verdict}` },
    element("h2", {}, heading, " ", element("span", {}, answer.move)),
    answer.page.proviso && element("p", { className: "proviso" }, answer.page.proviso),
    first.map(block),
    lines.length && list(lines.map(line)),
    split && list(reasons.slice(0, split).map(reason)),
    notes.filter((note) => !first.includes(note)).map(block),
    split < reasons.length && folded(say("moreReasons", reasons.length - split), list(reasons.slice(split).map(reason))),
    answer.after && answer.move && button({ id: "play" }, () => play(answer.after), say("play")),
  );
}

function line(text) {
  return element("p", { className: "line" }, text.replace(/ +/g, " "));
}

// A note on a value that is unknown or assumed leads to the place where it is set.
function note(text, entries) {
  const key = Array.isArray(entries) && entries.find((each) => each.text === text)?.key;
  const control = key && controlFor(key);
  const link = control && button({ className: "citation" }, () => goTo(controlFor(key)), say("set", control.label));
  return element("p", { className: "line" }, text, " ", link);
}

// Each sentence once, with the most specific rule that gives it.
function merged(reasons) {
  return reasons.filter((each, place) => reasons.findIndex((other) => other.text === each.text) === place);
}

function reason({ rule, holds, fired, text, citation: label }) {
  const [kind, mark, word] = !holds ? ["illegal", "✕", "broken"] : fired ? ["legal", "✓", "holds"] : ["idle", "–", "idle"];
  return element("p", { className: `reason ${kind}` },
    element("b", { role: "img", ariaLabel: say(word) }, mark), text, " ", citation(rule, label));
}

function fixButton({ move, set, text }) {
  const onclick = () => (Object.keys(set).length ? edit({ fix: set }, { asked: { move } }) : ask({ move }));
  return button({ className: "move legal fix" }, onclick, text);
}

function moves({ moves, undecided, refused, page }) {
  const listed = (kind) => ({ move, text, choices }) =>
    moveButton(move, kind, text, choices.map(({ options }) => say("options", options.join(" | "))));
  // A long list must not bury the reasons under it.
  const shortList = (items) => (!refused.length || items.length <= OPEN_MOVES + 1 ? list(items) : [
    list(items.slice(0, OPEN_MOVES)),
    folded(say("moreMoves", items.length - OPEN_MOVES), list(items.slice(OPEN_MOVES))),
  ]);
  return element("article", { className: "card" },
    element("h2", {}, page.heading),
    element("h3", {}, say("possible")),
    moves.length ? shortList(moves.map(listed("legal"))) : say(undecided.length ? "nothingCertain" : "nothingPossible"),
    undecided.length && [element("h3", {}, say("undecided")), shortList(undecided.map(listed("depends")))],
    refused.length && [
      element("h3", {}, say("whyNot")),
      list(refused.map(({ move, reasons }) =>
        moveButton(move, "illegal", merged(reasons).map((each) => `${each.text} (${each.citation})`)))),
    ],
  );
}
