// What the user can do to the table, and ask about it.
import { Refusal, attempt, call } from "./api.js";
import { byId } from "./dom.js";
import { redraw, shown, state, update } from "./state.js";

const HISTORY_CHARACTERS = 500_000;

let changes = Promise.resolve();
let latestQuestion = 0;
let wantedLine = null;

export const position = () => ({ situation: state.situation, line: state.line });

// Changes wait for each other, as each starts from the table that the last one left.
function change(action) {
  const before = changes;
  changes = attempt(async () => {
    await before;
    try {
      await action();
    } finally {
      redraw();
    }
  }).catch(reportError);
  return changes;
}

function remember() {
  if (!state.situation) return;
  const history = [...state.history, { ...position(), move: state.move }];
  while (JSON.stringify(history).length > HISTORY_CHARACTERS) history.shift();
  update({ history });
}

function adopt(table, more = {}) {
  latestQuestion++;
  Object.assign(shown, { table, answer: null });
  const names = table.players.map((player) => player.name);
  const player = [more.player, state.player, table.turn, names[0]].find((name) => names.includes(name)) ?? null;
  const line = table.log ? table.log.lines[table.log.played] : null;
  update({ situation: table.situation, line, asked: null, ...more, player });
}

// A log that stops at a line is shown with that line's verdict.
function arrive(table, move) {
  const disputed = table.log?.stopped ? table.log.rows[table.log.played] : move;
  adopt(table, { view: "table", mode: "ask", player: table.turn, move: disputed });
  if (disputed) ask({ move: disputed });
}

export function start(game, player) {
  return change(async () => {
    const table = await call("new", { game, player });
    remember();
    adopt(table, { mode: "edit", tool: null, move: "" });
  });
}

export function open(situation, { line = null, move, onOpened } = {}) {
  return change(async () => {
    const table = await call("table", { situation, line });
    remember();
    onOpened?.();
    arrive(table, move ?? table.move);
  });
}

// Shows the saved table and its answer again, after a reload or in the other language.
export function refresh() {
  return change(async () => {
    shown.games = (await call("games")).games;
    if (!state.situation) return;
    const { asked } = state;
    try {
      adopt(await call("table", position()), { asked });
    } catch (error) {
      if (error.body?.file) update({ view: "file" });
      throw error;
    }
    if (asked) ask(asked, { reveal: false });
  });
}

// `request` may be a function, to be read when the changes before it are done.
export function edit(request, more = {}) {
  return change(async () => {
    const asked = more.asked ?? (state.mode === "ask" || state.asked?.move ? state.asked : null);
    const parts = typeof request === "function" ? request() : request;
    const table = await call("edit", { ...position(), ...parts }).catch((error) => {
      // The user tapped, and has no lines in mind.
      throw error instanceof Refusal ? new Refusal({ error: error.message }) : error;
    });
    if (table.situation !== state.situation) remember();
    adopt(table, { player: table.seated, asked, ...more });
    if (asked) ask(asked, { reveal: Boolean(more.asked) });
  });
}

export function play(after) {
  return change(async () => {
    const table = await call("table", { situation: after });
    remember();
    adopt(table, { player: table.turn, move: "" });
  });
}

export function undo() {
  return change(async () => {
    const earlier = state.history.at(-1);
    if (!earlier) return;
    update({ history: state.history.slice(0, -1) });
    const { move, ...request } = earlier;
    try {
      adopt(await call("table", request), { move });
    } catch (error) {
      if (!error.body?.file) update({ history: [...state.history, earlier] });
      throw error;
    }
  });
}

export function clear() {
  return change(() => {
    remember();
    latestQuestion++;
    Object.assign(shown, { table: null, answer: null });
    update({ situation: "", line: null, game: null, asked: null, move: "" });
  });
}

// Of several quick steps, only the last is fetched.
export function stepTo(line) {
  wantedLine = line;
  return change(async () => {
    if (wantedLine !== line) return;
    try {
      arrive(await call("table", { situation: state.situation, line }), "");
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

// A question does not hold up changes, and only the answer to the latest one is shown.
export function ask(asked, { reveal = true } = {}) {
  return attempt(async () => {
    await changes;
    const number = ++latestQuestion;
    shown.answer = null;
    update(reveal && "move" in asked ? { asked, move: asked.move, mode: "ask" } : { asked });
    const focusWasInAnswer = byId("answer").contains(document.activeElement);
    redraw();
    let answer;
    try {
      answer = await ("move" in asked
        ? call("check", { ...position(), move: asked.move })
        : call("moves", { ...position(), player: state.player, at: asked.at }));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      answer = error.body;
    }
    if (number !== latestQuestion) return;
    shown.answer = answer;
    redraw();
    if (focusWasInAnswer) byId("answer").focus({ preventScroll: true });
    if (reveal) bringIntoView(byId("answer"));
  });
}

// Its beginning fills the lower half of the window, so that the board stays in sight.
function bringIntoView(node) {
  const { top, height } = node.getBoundingClientRect();
  scrollBy(0, top + Math.min(height + 8, innerHeight * 0.5) - innerHeight);
}
