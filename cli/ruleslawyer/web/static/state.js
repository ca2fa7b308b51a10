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
  move: "",
  asked: null, // {move}, {at} or {}: the question whose answer is shown
  question: "",
  draft: null, // text typed on the file view and not opened yet
  ...restored(),
};

// What the server last said. It follows from the state, so it is not saved.
export const shown = { games: [], table: null, answer: null };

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

export function currentGame() {
  return shown.games.find((game) => game.name === (shown.table?.game ?? state.game));
}

export function redraw() {
  document.dispatchEvent(new Event("redraw"));
}

function restored() {
  try {
    return JSON.parse(STORES.map((store) => window[store].getItem(KEY)).find(Boolean) ?? "{}");
  } catch {
    return {};
  }
}
