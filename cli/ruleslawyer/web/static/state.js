// All that the user has done. It is saved at every change, so that a reload loses nothing.
const KEY = "ruleslawyer";
// The tab's own copy wins, so that two tabs keep two tables; the other outlives the tab.
const STORES = ["sessionStorage", "localStorage"];

export const state = {
  lang: /^(cs|sk)/.test(navigator.language) ? "cs" : "en",
  view: "table",
  game: null, // chosen on the start screen
  situation: "", // YAML, or a log
  line: null,
  history: [], // earlier {situation, line, move}
  player: null,
  mode: "edit",
  tool: null,
  option: null,
  whole: false,
  typed: "", // in the box
  // What the answer is about: a `move`, the hex that it is `at`, or both. `before` is what it was reached from.
  asked: null,
  question: null, // the text whose rulings are shown
  draft: null, // text typed on the file view and not opened yet
  ...migrated(restored()),
};

// What the server last said. It follows from the state, so it is not saved.
export const shown = {
  games: [],
  table: null,
  verdict: null,
  played: null, // the verdict on the move that led to this table
  here: null, // what may be done on the tapped hex
  next: null, // what may follow in the row, or with nothing asked, what may begin
  found: null,
  audit: null,
};

export function update(changes) {
  Object.assign(state, changes);
  for (const store of STORES) {
    // A full store is tried again without the history; a forbidden one is done without.
    [state, { ...state, history: [] }].some((saved) => {
      try {
        window[store].setItem(KEY, JSON.stringify(saved));
        return true;
      } catch {
        return false;
      }
    });
  }
}

export const selected = () => shown.table.players.find((player) => player.name === state.player);

// The table is the one before a log's wrong number. The move there may well be legal, so only the audit tells of it.
export const atMismatch = () => shown.audit?.mismatches?.length > 0 && shown.audit.page.fault.line === state.line;

// Drawing waits while a finger is down, or the tap would end on a button that is gone.
let pressed = null;
let owed = false;
let underWay = 0;

export function redraw() {
  owed = pressed !== null;
  if (!owed) document.dispatchEvent(new Event("redraw"));
  countWork(0);
}

// The page is busy until it shows all that was asked for.
export function countWork(change) {
  underWay += change;
  document.body.ariaBusy = underWay > 0 || owed;
}

function release(milliseconds) {
  clearTimeout(pressed);
  pressed = setTimeout(() => {
    pressed = null;
    if (owed) redraw();
  }, milliseconds);
}

addEventListener("pointerdown", () => release(1500), true);
addEventListener("pointerup", () => release(100), true);
for (const name of ["click", "pointercancel"]) addEventListener(name, () => release(0), true);

// Format 1 had a box for moves and another for questions, and a list of all moves.
function migrated(saved) {
  if (!("move" in saved)) return saved;
  const { move, question, view, asked, ...rest } = saved;
  const searching = view === "rulings";
  return {
    ...rest,
    view: searching ? "table" : view,
    typed: move || question,
    question: (searching && question) || null,
    asked: asked?.move || asked?.at ? asked : null,
  };
}

function restored() {
  try {
    return JSON.parse(STORES.map((store) => window[store].getItem(KEY)).find(Boolean) ?? "{}");
  } catch {
    return {};
  }
}
