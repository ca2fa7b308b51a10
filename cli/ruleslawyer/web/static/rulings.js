// Searching the rulings, and reading one.
import { open } from "./actions.js";
import { attempt, call } from "./api.js";
import { button, byId, element, fill, folded, list } from "./dom.js";
import { shown, state, update } from "./state.js";
import { say } from "./words.js";

let latestSearch = 0;

export function setUpRulings() {
  const box = byId("question");
  box.value = state.question;
  box.oninput = () => update({ question: box.value });
  box.form.onsubmit = (event) => {
    event.preventDefault();
    search();
  };
  byId("close-ruling").onclick = () => byId("ruling").close();
}

export function search() {
  const number = ++latestSearch;
  if (!state.question.trim()) return fill(byId("found"));
  return attempt(async () => {
    const { question } = state;
    // What is not a rule's id is a question.
    const named = /\s/.test(question.trim()) ? null : await call("rule", { id: question }).catch(() => null);
    const { answers, notice } = named ? { answers: named.rulings } : await call("ask", { question });
    if (number !== latestSearch) return;
    fill(byId("found"), notice && element("p", { className: "card" }, notice), answers.map(summary));
  });
}

export function citation(id, label) {
  const onclick = () => attempt(async () => {
    const { rulings } = await call("rule", { id });
    fill(byId("ruling").firstElementChild, rulings.map(whole));
    byId("ruling").showModal();
    byId("ruling").querySelector("h2").focus();
  });
  return button({ className: "citation" }, onclick, label);
}

function wording({ title, text, question, answer, facts = [], readings = [], place }) {
  const rest = text.startsWith(`${title}: `) ? text.slice(title.length + 2) : text;
  const ruled = question ? [answer, text].filter(Boolean).join(" ") : rest[0].toUpperCase() + rest.slice(1);
  const notes = [
    ...facts.map(({ subject, value }) => `${subject}: ${value}`),
    ...readings.map((each) => `${each.reading}${each.default ? " ✓" : ""}: ${each.text}`),
  ];
  return [
    element("h2", { tabIndex: -1 }, question ?? title),
    element("p", {}, ruled),
    ...notes.map((note) => element("p", {}, note)),
    ...(place ? [element("p", {}, element("small", {}, place))] : []),
  ];
}

function summary(ruling) {
  const game = shown.games.find((each) => each.name === ruling.game);
  return element("article", { className: "card" },
    wording(ruling),
    element("p", {}, citation(ruling.rule, ruling.citation), " ", game?.title),
    ruling.example && example(ruling.example, say("tryExample")),
  );
}

function whole(ruling) {
  return [
    wording(ruling),
    element("small", {}, `${ruling.source} · ${ruling.rule}`),
    ruling.cases.length && folded(say("cases", ruling.cases.length), list(ruling.cases.map((each) => example(each, each.name)))),
    folded(say("asp"), ruling.asp.map(({ text }) => element("pre", { tabIndex: 0 }, text))),
  ];
}

function example({ situation, move, verdict }, label) {
  const onclick = () => {
    byId("ruling").close();
    open(situation);
  };
  return button({ className: `move ${verdict}` }, onclick, label, element("small", {}, move));
}
