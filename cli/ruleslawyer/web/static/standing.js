// What stands by the board: the moment, the players, the selected one's holdings, and what is open.
import { choose, edit } from "./actions.js";
import { button, byId, element, fill, icon } from "./dom.js";
import { playerButton } from "./start.js";
import { redraw, selected, shown, state } from "./state.js";
import { wayTo } from "./values.js";
import { say } from "./words.js";

let seatingAt = null; // the table for which the free seats are on offer

export const seating = () => seatingAt !== null && seatingAt === shown.table;

export function offerSeats(open) {
  seatingAt = open ? shown.table : null;
  redraw();
}

export function drawStanding() {
  const { moment, result, turn, acting, players, seats, open } = shown.table;
  const named = (name) => players.find((player) => player.name === name);
  const mover = named(turn ?? (acting.length === 1 && players.length > 1 && acting[0]));
  const waiting = mover && !result && (acting.includes(mover.name) || shown.table.log);
  fill(byId("moment"), [...moment, waiting && say("onTurn", mover.label)].filter(Boolean).map((text) => element("span", {}, text)));
  fill(byId("result"), result && [
    element("h2", {}, result.heading),
    element("table", {},
      element("tr", {}, element("th", {}, say("players")), element("th", {}, result.unit)),
      result.scores.map(({ player, score }) => element("tr", {}, element("th", {}, named(player).label), element("td", {}, String(score))))),
  ]);
  const seat = (name) => {
    offerSeats(false);
    edit({ seat: name }, { mode: "edit" });
  };
  fill(
    byId("players"),
    players.map((player, place) =>
      playerButton(player, { id: `player-${place}`, ariaPressed: player.name === state.player }, () => choose({ player: player.name }))),
    seats.length && (state.mode === "edit" || players.length < 2)
      && button({ id: "add-player", ariaExpanded: seating() }, () => offerSeats(!seating()), say("addPlayer")),
    seating() && element("div", { className: "seats" }, seats.map((each) => playerButton(each, {}, () => seat(each.name)))),
  );
  fill(byId("holdings"), selected()?.holdings.map(({ label, value, key }) =>
    button({}, () => wayTo(`players.${state.player}.${key}`)?.go(), element("small", {}, label), " ", element("b", {}, value))));
  fill(byId("open-items"), open.map((item) => element("li", {},
    item.player && icon(named(item.player).icon),
    element("span", {}, item.player && `${named(item.player).label}: `, item.text),
    button({ className: "quiet" }, () => edit({ clear: item }), say("clear")))));
}
