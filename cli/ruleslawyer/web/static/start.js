// The first screen: a game, and who plays it.
import { start } from "./actions.js";
import { button, byId, element, fill, icon } from "./dom.js";
import { redraw, shown, state, update } from "./state.js";
import { say } from "./words.js";

let purpose = "dispute";
let seated = [];

export function setUpStart() {
  for (const node of document.querySelectorAll("[data-purpose]")) {
    node.onclick = () => {
      purpose = node.dataset.purpose;
      redraw();
    };
  }
}

export function playerButton(player, properties, onclick, ...more) {
  return button({ className: "player", ...properties }, onclick, icon(player.icon), element("span", {}, player.label), more);
}

export function drawStart() {
  const game = shown.games.find(({ name }) => name === state.game);
  const whole = purpose === "game" && game?.sizes.length > 0;
  seated = seated.filter((seat) => game?.seats.includes(seat));
  fill(byId("games"), shown.games.map(({ name, title }) =>
    button({ id: `game-${name}`, ariaPressed: name === state.game }, () => pick(name), title)));
  byId("purpose").hidden = !game?.sizes.length;
  for (const node of byId("purpose").children) node.ariaPressed = node.dataset.purpose === purpose;
  byId("seating").hidden = !game;
  byId("seating").firstElementChild.textContent = say(whole ? "pickPlayers" : "pickPlayer");
  fill(byId("seats"), game?.seats.map((seat) =>
    (whole ? seatToggle(game, seat) : playerButton(seat, {}, () => start({ game: game.name, player: seat.name }, "edit")))));
  fill(byId("begin"), whole && beginnings(game));
  byId("back").hidden = !state.history.length;
}

function pick(game) {
  update({ game });
  redraw();
}

function seatToggle(game, seat) {
  const place = seated.indexOf(seat) + 1;
  const disabled = !place && (seated.length === game.sizes.at(-1) || seated.some((each) => each.colour === seat.colour));
  const toggle = () => {
    seated = place ? seated.filter((each) => each !== seat) : [...seated, seat];
    redraw();
  };
  return playerButton(seat, { id: `seat-${seat.name}`, ariaPressed: place > 0, disabled }, toggle, place && element("b", { ariaHidden: "true" }, `${place}.`));
}

function beginnings({ name, sizes, tools }) {
  const laysTiles = tools.some((tool) => tool.name === "tile");
  const request = { game: name, players: seated.map((seat) => seat.name) };
  const disabled = !sizes.includes(seated.length);
  const asOnTheTable = async () => {
    await (laysTiles ? start(request, "edit", { tool: "tile" }) : start(request, "ask"));
    byId("table-form").open = !laysTiles;
    if (!laysTiles) byId("table-form").scrollIntoView();
  };
  return [
    button({ id: "deal", className: "primary", disabled }, () => start({ ...request, seed: Math.floor(Math.random() * 1e9) }, "ask"), say("dealForUs")),
    button({ id: "as-on-the-table", disabled }, asOnTheTable, say("asOnTheTable")),
  ];
}
