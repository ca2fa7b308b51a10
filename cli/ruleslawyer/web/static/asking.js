// Questions about the table: a move's verdict, a hex's moves, and what may come next.
import { Refusal, call } from "./api.js";
import { byId } from "./dom.js";
import { enqueue, enqueueUnlessRefused } from "./queue.js";
import { countWork, redraw, shown, state, update } from "./state.js";

let latest = 0;

export const position = () => ({ situation: state.situation, line: state.line });

// Without `from`, a new question. With it, one that Back leads away from again.
export function ask(asked, { from = false } = {}) {
  return enqueueUnlessRefused(() => {
    update({ asked: asked && { ...asked, before: from ? state.asked : asked.before }, mode: "ask", question: null });
    Object.assign(shown, { verdict: null, played: null, here: null, next: null, found: null });
    answer({ reveal: Boolean(asked) });
  });
}

// Brings the answers up to date. Each call waits its turn, and is dropped once there is a newer question or table.
export function answer({ reveal = false } = {}) {
  const number = ++latest;
  const step = (action) => enqueue(() => number === latest && shown.table && action());
  step(async () => {
    if (state.asked?.at && !state.asked.before) await lookAtHex();
    const { move, unfinished } = state.asked ?? {};
    shown.verdict = move && !unfinished ? await refusalToo("check", { move }) : null;
    redraw();
    if (reveal) bringIntoView(byId("answer"));
    step(lookAhead);
  });
}

async function lookAtHex() {
  const { asked } = state;
  shown.here = await refusalToo("offers", { player: state.player, at: asked.at });
  if (!asked.move || asked.obvious) Object.assign(asked, { move: shown.here.obvious, obvious: true });
  update({ asked });
}

async function lookAhead() {
  const { asked } = state;
  const open = asked?.unfinished || ["legal", "depends"].includes(shown.verdict?.verdict);
  const row = shown.verdict?.move ?? asked?.move;
  if (!asked) shown.next = state.mode === "ask" && !shown.table.log ? await refusalToo("offers", { player: state.player }) : null;
  else shown.next = open && row && !row.includes("\n") ? await refusalToo("offers", { after: row }) : null;
}

async function refusalToo(name, request) {
  try {
    return await call(name, { ...position(), ...request });
  } catch (error) {
    if (error instanceof Refusal) return error.body;
    throw error;
  }
}

// Its beginning fills the lower half of the window, so that the board stays in sight.
export function bringIntoView(node) {
  countWork(1);
  setTimeout(() => {
    countWork(-1);
    const { top, height } = node.getBoundingClientRect();
    if (top < innerHeight * 0.4 || top + Math.min(height, innerHeight * 0.45) > innerHeight) {
      scrollBy(0, top + Math.min(height + 8, innerHeight * 0.5) - innerHeight);
    }
  });
}
