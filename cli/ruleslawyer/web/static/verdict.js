// A move's verdict, or what came of the move just played.
import { edit, play } from "./actions.js";
import { ask } from "./asking.js";
import { refusal } from "./box.js";
import { button, byId, element, fill, folded, list, spoken } from "./dom.js";
import { citation } from "./rulings.js";
import { shown, state } from "./state.js";
import { wayTo } from "./values.js";
import { say } from "./words.js";

const FIRST = ["depends_on", "changes", "open"]; // what the verdict waits for, and the outcome, come before the rules

let drawn = [];

export function drawVerdict() {
  const { verdict, played } = shown;
  const { asked } = state;
  const frame = byId("answer");
  // While the next answer is on its way, what stands below keeps its place.
  frame.style.minHeight = !verdict && asked?.move && !asked.unfinished ? `${frame.offsetHeight}px` : "";
  if ([verdict, played, asked].every((each, place) => each === drawn[place])) return;
  drawn = [verdict, played, asked];
  const focused = frame.contains(document.activeElement) || document.activeElement.matches(".move");
  const [head, grounds] = !verdict || !asked ? [played && outcome(played)] : verdict.error ? [refusal(verdict)] : cards(verdict, asked);
  fill(frame, head);
  fill(byId("grounds"), grounds);
  if (focused && !frame.contains(document.activeElement)) frame.focus({ preventScroll: true });
}

// Where a move leaves a choice open, the options stand between its outcome and its grounds.
function cards(verdict, asked) {
  const { heading, proviso, lines, notes, telling, foremost, playable } = verdict.page;
  const once = (reasons) => reasons.filter((each, place) => reasons.findIndex((other) => other.text === each.text) === place);
  const [main, rest] = [true, false].map((wanted) => once(verdict.reasons.filter((_, place) => telling[place] === wanted && !foremost[place])));
  const first = once(verdict.reasons.filter((_, place) => foremost[place]));
  const block = ({ key, label, lines }) => [
    element("h3", {}, label),
    list(lines.map((text, place) => (key === "fixes" && verdict.fixes.length ? fixButton(verdict.fixes[place], text) : note(text, verdict[key])))),
  ];
  const grounds = [
    main.length && list(main.map(reason)),
    lines.length && list(lines.map((text) => note(text.replace(/ +/g, " ")))),
    notes.filter(({ key }) => !FIRST.includes(key)).map(block),
    rest.length && folded(say("moreReasons", rest.length), list(rest.map(reason))),
  ];
  const apart = notes.some(({ key }) => key === "open");
  const head = element("article", { className: `card verdict ${verdict.verdict}` },
    element("div", { className: "banner" },
      element("h2", {}, heading, " ", element("span", {}, verdict.said)),
      button({ id: "close-answer", ariaLabel: say("close") }, () => ask(asked.before ?? null), "✕")),
    proviso && element("p", { className: "proviso" }, proviso),
    notes.filter(({ key }) => FIRST.includes(key)).map(block),
    first.length && list(first.map(reason)),
    playable && button({ id: "play", className: "primary" }, () => play(asked), say("play")),
    !apart && grounds,
  );
  return [head, apart && element("article", { className: "card" }, grounds)];
}

function outcome({ said, page }) {
  const lines = page.notes.find(({ key }) => key === "changes")?.lines ?? [];
  return element("p", { id: "played", className: "legal" }, "✓ ", said, lines.map((text) => element("small", {}, text)));
}

// A note on a value that is unknown or assumed leads to the place where it is set.
function note(text, entries) {
  const key = Array.isArray(entries) && entries.find((each) => each.text === text)?.key;
  const way = key && wayTo(key);
  return element("p", { className: "line" }, spoken(text), " ", way && button({ className: "citation" }, way.go, say("set", way.label)));
}

export function reason({ rule, holds, fired, text, citation: label }) {
  const [kind, mark, word] = !holds ? ["illegal", "✕", "broken"] : fired ? ["legal", "✓", "holds"] : ["idle", "–", "idle"];
  return element("p", { className: `reason ${kind}` },
    element("b", { role: "img", ariaLabel: say(word) }, mark), spoken(text), " ", citation(rule, label));
}

function fixButton({ move, set }, text) {
  const onclick = () => (Object.keys(set).length ? edit({ fix: set }, { asked: { move } }) : ask({ move }, { from: true }));
  return button({ className: "move legal fix" }, onclick, text);
}
