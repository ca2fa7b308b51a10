// The phone's Back button closes what was opened last. One entry of the browser's history stands for all of it.
import { choose } from "./actions.js";
import { ask } from "./asking.js";
import { closeFound } from "./box.js";
import { byId } from "./dom.js";
import { offerSeats, seating } from "./standing.js";
import { shown, state } from "./state.js";

let leaving = false; // the page itself is taking the entry away

function closer() {
  const form = shown.table && [byId("player-form"), byId("table-form")].find((each) => each.open);
  if (byId("ruling").open) return () => byId("ruling").close();
  if (state.view !== "table") return () => choose({ view: "table" });
  if (shown.found) return closeFound;
  if (!shown.table) return state.game && (() => choose({ game: null }));
  if (seating()) return () => offerSeats(false);
  if (form) return () => (form.open = false);
  return state.asked && (() => ask(state.asked?.before ?? null));
}

export function setUpBack() {
  addEventListener("popstate", () => {
    const close = !leaving && !history.state && !location.hash && closer();
    leaving = false;
    Promise.resolve(close && close()).then(keepEntry);
  });
  for (const name of ["toggle", "close"]) document.addEventListener(name, keepEntry, true);
}

export function keepEntry() {
  if (leaving || location.hash || Boolean(closer()) === Boolean(history.state)) return;
  leaving = Boolean(history.state);
  if (leaving) history.back();
  else history.pushState("opened", "");
}
