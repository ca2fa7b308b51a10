// A ruling as an answer, and whole in a dialog.
import { open } from "./actions.js";
import { attempt, call } from "./api.js";
import { button, byId, element, fill, folded, list } from "./dom.js";
import { redraw, shown, state } from "./state.js";
import { say } from "./words.js";

export function setUpRulings() {
  byId("close-ruling").onclick = () => byId("ruling").close();
}

// A base rule has no short label but its id.
export function citation(id, label) {
  const onclick = () => attempt(async () => {
    const { rulings } = await call("rule", { id });
    fill(byId("ruling").firstElementChild, rulings.map(whole));
    byId("ruling").showModal();
    byId("ruling").querySelector("h2").focus();
    redraw();
  });
  return button({ className: "citation" }, onclick, label.includes("/") || /^[a-z]/.test(label) ? say("rule") : label);
}

function wording({ title, text, question, answer, added, readings = [], facts = [] }) {
  const rest = !question && text.startsWith(`${title}: `) ? text.slice(title.length + 2) : text;
  return [
    element("h2", { tabIndex: -1 }, question ?? title),
    facts.length && list(facts.map(({ subject, value }) => [element("b", {}, `${subject}: `), value])),
    element("p", {}, answer && element("b", {}, `${answer} `), rest[0].toUpperCase() + rest.slice(1)),
    added && element("small", {}, added),
    readings.length && [
      element("h3", {}, say("readings")),
      list(readings.map((each) => [each.text, each.default && element("b", {}, ` ${say("byDefault")}`)])),
    ],
  ];
}

export function summary(ruling, best) {
  const game = shown.games.find((each) => each.name === ruling.game);
  const [title, ...rest] = wording(ruling);
  const body = [
    rest,
    element("p", {}, citation(ruling.rule, ruling.citation), " ", game?.title),
    ruling.example && example(ruling.example, say("tryExample")),
  ];
  return best ? element("article", { className: "card" }, title, body) : Object.assign(folded(title.textContent, body), { className: "card" });
}

function whole(ruling) {
  // The cases' names and the rules' comments are in English.
  const english = state.lang === "en";
  return [
    wording(ruling),
    element("small", {}, [ruling.source, ruling.place].filter(Boolean).join(" · ")),
    ruling.cases.length && folded(say("cases", ruling.cases.length),
      list(ruling.cases.map((each, place) => example(each, english ? each.name : say("numberedExample", place + 1, say(each.verdict)))))),
    english && folded(say("asp"), ruling.asp.map(({ text }) => element("pre", { tabIndex: 0 }, text))),
  ];
}

function example({ situation, verdict }, label) {
  const onclick = () => {
    byId("ruling").close();
    open(situation);
  };
  return button({ className: `move ${verdict}` }, onclick, label);
}
