// The one box for a question, a move or a whole dispute.
import { openNow } from "./actions.js";
import { call } from "./api.js";
import { answer, ask, position } from "./asking.js";
import { button, byId, element, fill, setValue, spoken } from "./dom.js";
import { enqueue, enqueueUnlessRefused } from "./queue.js";
import { summary } from "./rulings.js";
import { shown, state, update } from "./state.js";
import { say } from "./words.js";

let sent = state.asked ? state.typed : null;
let drawn;

export function setUpBox() {
  const box = byId("typed");
  box.oninput = () => update({ typed: box.value });
  box.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    box.form.requestSubmit();
  };
  box.form.onsubmit = (event) => {
    event.preventDefault();
    submit(box.value);
  };
}

// With `onlyAMove`, a question about the rules is left alone. Gives true unless the text is refused.
export function submit(text, { onlyAMove = false } = {}) {
  sent = text;
  return enqueueUnlessRefused(async () => {
    shown.found = null;
    if (!text.trim()) return update({ question: null });
    const context = shown.table ? { ...position(), player: state.player } : { game: state.game };
    const { move, situation, ...found } = await call("interpret", { text, ...context }).catch((error) => {
      replaceAnswer(null);
      throw error;
    });
    if (move && situation) await openNow(situation, { move });
    else if (move) replaceAnswer({ move }, { mode: "ask", view: "table", question: null });
    else if (found.problem || !onlyAMove) {
      shown.found = found;
      replaceAnswer(null, { question: text });
    }
    return !found.problem;
  });
}

// A verdict left on show would read as the answer to the new text.
function replaceAnswer(asked, more = {}) {
  Object.assign(shown, { verdict: null, played: null, here: null, next: null });
  update({ asked, ...more });
  answer({ reveal: Boolean(asked) });
}

// A move that was typed and not sent yet is the one to share or save.
export async function submitUnsent() {
  if (!state.typed.trim() || state.typed === sent) return true;
  const taken = await submit(state.typed, { onlyAMove: true });
  if (!taken) byId("box").scrollIntoView();
  return taken;
}

export function closeFound() {
  return enqueue(() => {
    shown.found = null;
    update({ question: null });
  });
}

export function drawBox() {
  setValue(byId("typed"), state.typed);
  byId("box").hidden = byId("found").hidden = state.view !== "table";
  if (shown.found === drawn) return;
  drawn = shown.found;
  const { problem, unread, notice, answers = [] } = drawn ?? {};
  fill(byId("found"), drawn && [
    problem && refusal(problem),
    [unread, notice].filter(Boolean).map((text) => element("p", { className: "card" }, spoken(text))),
    answers.map((each, place) => summary(each, place === 0)),
    button({ className: "quiet" }, closeFound, say("close")),
  ]);
}

export function refusal({ error, candidates = [], said = [] }) {
  return element("div", { className: "card problem" }, candidates.length ? error.split("\n")[0] : spoken(error),
    candidates.map((move, place) => button({ className: "move" }, () => ask({ move }), said[place] ?? move)));
}
