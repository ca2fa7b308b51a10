// What the user can do to the table.
import { Refusal, call } from "./api.js";
import { answer, bringIntoView, position } from "./asking.js";
import { byId } from "./dom.js";
import { enqueue, enqueueUnlessRefused, noteRefusal } from "./queue.js";
import { atMismatch, redraw, shown, state, update } from "./state.js";

const HISTORY_CHARACTERS = 500_000;

let wantedLine = null;

function remember() {
  if (!state.situation) return;
  const history = [...state.history, { ...position(), move: state.asked?.move ?? "", player: state.player }];
  while (JSON.stringify(history).length > HISTORY_CHARACTERS) history.shift();
  update({ history });
}

// `more.player` is selected if at the table, and otherwise whoever was.
function adopt(table, more = {}, { reveal = false } = {}) {
  const asked = more.asked ?? null;
  // An answer stays on show until the one for the new table is there.
  if (!asked || asked !== state.asked) Object.assign(shown, { verdict: null, here: null, next: null });
  Object.assign(shown, { table, played: null });
  const names = table.players.map((player) => player.name);
  const player = [more.player, state.player, onTurn(table), names[0]].find((name) => names.includes(name)) ?? null;
  const line = table.log ? table.log.lines[table.log.played] : null;
  update({ situation: table.situation, line, ...more, asked, player });
  answer({ reveal });
  if (table.log && shown.audit?.text !== table.situation) audit(table.situation);
}

// Who owes an answer comes before the player whose turn it is.
function onTurn({ open, acting, turn, log }) {
  if (log) return turn;
  return open.map((item) => item.player).find((name) => acting.includes(name)) ?? turn ?? (acting.length === 1 ? acting[0] : null);
}

function audit(text) {
  shown.audit = { text };
  // After the answers, which are quicker.
  enqueue(() => void enqueue(async () => {
    if (shown.audit?.text === text) shown.audit = { text, ...(await call("audit", { situation: text })) };
    if (atMismatch() && !state.asked) bringIntoView(byId("audit"));
  }));
}

// A log that stops at a line is shown with that line's verdict.
function arrive(table, { move, at, player } = {}) {
  const disputed = table.log?.stopped ? table.log.rows[table.log.played] : move;
  const asked = disputed || at ? { move: disputed, at } : null;
  shown.found = null;
  adopt(table, { view: "table", mode: "ask", player: player ?? onTurn(table), asked, question: null }, { reveal: Boolean(asked) });
}

export function start(request, mode, more = {}) {
  return enqueue(async () => {
    const table = await call("new", request);
    remember();
    shown.found = null;
    adopt(table, { mode, tool: null, option: null, player: onTurn(table), question: null, ...more });
    scrollTo(0, 0);
  });
}

// For one that is in the queue already.
export async function openNow(situation, { line = null, onOpened, ...asked } = {}) {
  const table = await call("table", { situation, line });
  remember();
  shown.audit = null;
  onOpened?.();
  arrive(table, { ...asked, move: asked.move ?? table.move });
}

export const open = (situation, options) => enqueue(() => openNow(situation, options));

// Shows the saved table and its answer again, after a reload or in the other language.
export function refresh() {
  return enqueue(async () => {
    shown.games = (await call("games")).games;
    shown.audit = null;
    if (!state.situation) return;
    try {
      adopt(await call("table", position()), { asked: state.asked });
    } catch (error) {
      if (error.body?.file) update({ view: "file" });
      throw error;
    }
  });
}

// `request` may be a function, to be read when the changes before it are done. Gives true unless it is refused.
export function edit(request, more = {}) {
  return enqueue(async () => {
    const parts = typeof request === "function" ? request() : request;
    const table = await call("edit", { ...position(), ...parts }).catch((error) => {
      // The user tapped, and has no lines and no keys in mind.
      throw noteRefusal(error instanceof Refusal ? new Refusal({ error: error.message.replace(/^\S+: /, "") }) : error);
    });
    if (table.situation !== state.situation) remember();
    const asked = parts.unseat || (state.mode === "edit" && state.asked?.at) ? null : state.asked;
    const player = table.seated ?? (table.turn !== shown.table.turn ? table.turn : null);
    adopt(table, { player, asked, ...more }, { reveal: Boolean(more.asked) });
    return true;
  });
}

// A second tap finds that its question is no longer the one asked.
export function play(asked) {
  return enqueueUnlessRefused(async () => {
    if (state.asked !== asked) return;
    const { verdict, table } = await call("play", { ...position(), move: asked.move });
    if (!table) return void (shown.verdict = verdict);
    remember();
    adopt(table, { player: onTurn(table) });
    shown.played = verdict;
    byId("moment").scrollIntoView();
  });
}

export function undo() {
  return enqueue(async () => {
    const earlier = state.history.at(-1);
    if (!earlier) return;
    update({ history: state.history.slice(0, -1) });
    const { situation, line, move, player } = earlier;
    try {
      adopt(await call("table", { situation, line }), { player, asked: move ? { move } : null });
    } catch (error) {
      if (!error.body?.file) update({ history: [...state.history, earlier] });
      throw error;
    }
  });
}

export function clear() {
  return enqueue(() => {
    remember();
    Object.assign(shown, { table: null, verdict: null, played: null, here: null, next: null, found: null });
    update({ situation: "", line: null, game: null, asked: null, typed: "", question: null });
    scrollTo(0, 0);
  });
}

// It shows at once, so that the next tap means what the user sees. It also holds after all that is waiting.
export function choose(changes) {
  const another = changes.player && changes.player !== state.player;
  update(changes);
  redraw();
  return enqueue(() => {
    update(changes);
    if (another && state.asked?.at) update({ asked: { at: state.asked.at } });
    if (changes.mode === "edit" && state.asked?.at) update({ asked: null });
    if (another || changes.mode) answer();
  });
}

// Of several quick steps, only the last is fetched.
export function stepTo(line) {
  wantedLine = line;
  return enqueue(async () => {
    if (wantedLine !== line) return;
    try {
      arrive(await call("table", { situation: state.situation, line }));
    } finally {
      if (wantedLine === line) wantedLine = null;
    }
  });
}

export function stepBy(rows) {
  const { lines, played } = shown.table.log;
  const line = lines[(wantedLine === null ? played : lines.indexOf(wantedLine)) + rows];
  if (line !== undefined) stepTo(line);
}
