// The board, its players and its tools.
import { ask, edit, start, undo } from "./actions.js";
import { button, byId, element, fill, icon, picture } from "./dom.js";
import { currentGame, redraw, shown, state, update } from "./state.js";
import { say } from "./words.js";

// A hex is drawn 56 units wide, and a fingertip needs 44 pixels.
const PIXELS_PER_UNIT = 45 / 56;
// Rows, then half hexes. Up and down try both of the hexes that they could mean.
const ARROWS = {
  ArrowLeft: [[0, -2]],
  ArrowRight: [[0, 2]],
  ArrowUp: [[-1, 1], [-1, -1]],
  ArrowDown: [[1, -1], [1, 1]],
};

let drawn = null; // the picture on the page
let focused = null; // the hex that Tab lands on
let seatingAt = null; // the table for which the free seats are on offer
let tapped = []; // the first end of a bridge

export function setUpBoard() {
  byId("board").onclick = ({ target }) => target.dataset.hex && tap(target.dataset.hex);
  byId("board").onkeydown = onKey;
  byId("undo").onclick = undo;
  byId("zoom").onclick = () => choose({ whole: !state.whole });
  for (const node of document.querySelectorAll("[data-mode]")) node.onclick = () => choose({ mode: node.dataset.mode });
  addEventListener("resize", offerZoom);
}

export function drawStart() {
  const game = currentGame();
  fill(byId("games"), shown.games.map(({ name, title }) =>
    button({ id: `game-${name}`, ariaPressed: name === state.game }, () => choose({ game: name }), title)));
  byId("first-player").hidden = !game;
  fill(byId("seats"), game?.seats.map((seat) => playerButton(seat, {}, () => start(game.name, seat.name))));
  byId("back").hidden = !state.history.length;
  drawn = null;
}

export function drawBoard() {
  const { table, answer } = shown;
  const editing = state.mode === "edit";
  drawPlayers(table);
  for (const node of document.querySelectorAll("[data-mode]")) node.ariaPressed = node.dataset.mode === state.mode;
  byId("undo").disabled = !state.history.length;
  byId("zoom").ariaPressed = state.whole;
  byId("board").classList.toggle("whole", state.whole);
  byId("board").ariaLabel = table.title;
  fill(byId("tools"), editing && tools().map(toolButton));
  fill(byId("hint"), editing ? toolHint() : say("hintAsk"));
  fill(byId("marks"), answer?.page?.marks?.join(" · "));
  fill(byId("growths"), editing && table.growths.map(({ label, set }, place) =>
    button({ id: `grow-${place}` }, () => edit(() => ({ set: shown.table.growths[place]?.set ?? set })), label)));
  drawPicture(answer?.page?.svg ?? table.svg);
  offerZoom();
}

function choose(changes) {
  tapped = [];
  update(changes);
  redraw();
}

function tools() {
  return [...currentGame().tools, { name: "eraser", label: say("eraser"), hexes: 1, options: [] }];
}

function currentTool() {
  return tools().find((tool) => tool.name === state.tool) ?? tools()[0];
}

function currentOption() {
  const { options } = currentTool();
  return (options.find((option) => option.value === state.option) ?? options[0])?.value;
}

function playerButton(player, properties, onclick) {
  return button({ className: "player", ...properties }, onclick, icon(player.icon), player.label);
}

function drawPlayers({ players, seats: free }) {
  const seating = seatingAt === shown.table;
  const pick = (name) => {
    choose({ player: name });
    if (state.asked && !("move" in state.asked)) ask(state.asked, { reveal: false });
  };
  const offer = (open) => {
    seatingAt = open ? shown.table : null;
    redraw();
    byId("add-player").focus();
  };
  const seat = (name) => {
    offer(false);
    edit({ seat: name }, { mode: "edit" });
  };
  fill(
    byId("players"),
    players.map((player, place) =>
      playerButton(player, { id: `player-${place}`, ariaPressed: player.name === state.player }, () => pick(player.name))),
    free.length && button({ id: "add-player", ariaExpanded: seating }, () => offer(!seating), say("addPlayer")),
    seating && element("div", { className: "seats" }, free.map((each) => playerButton(each, {}, () => seat(each.name)))),
  );
}

function toolButton(tool) {
  const properties = { id: `tool-${tool.name}`, title: tool.label, ariaLabel: tool.label };
  const looks = tool.icon ? icon(tool.icon) : "⌫";
  const colour = shown.table.players.find((player) => player.name === state.player)?.colour;
  if (tool.owned && colour) looks.querySelector("[data-piece]").setAttribute("fill", colour);
  return button({ ...properties, ariaPressed: tool.name === currentTool().name }, () => choose({ tool: tool.name }), looks);
}

function toolHint() {
  const { label, hexes, options } = currentTool();
  const onchange = ({ target }) => choose({ option: target.value });
  return [
    say(hexes > 1 ? "hintEnds" : "hintPlace", label),
    options.length && element("select", { id: "tool-option", ariaLabel: label, onchange },
      options.map(({ value, label }) => new Option(label, value, false, value === currentOption()))),
  ];
}

function hexes() {
  return [...byId("board").querySelectorAll("[data-hex]")];
}

function drawPicture(svg) {
  const frame = byId("board");
  if (svg !== drawn) {
    const root = picture(svg);
    root.style.setProperty("--full", `${root.getAttribute("width") * PIXELS_PER_UNIT}px`);
    for (const hex of root.querySelectorAll("[data-hex]")) {
      Object.assign(hex, { id: `hex-${hex.dataset.hex}`, role: "button", ariaLabel: hex.textContent, tabIndex: -1 });
    }
    for (const text of root.querySelectorAll("text")) text.ariaHidden = "true";
    const { scrollLeft } = frame;
    fill(frame, root);
    frame.scrollLeft = scrollLeft;
    const subject = root.querySelector("[data-mark=target]") ?? (drawn === null && (root.querySelector("[data-piece]") ?? root));
    if (subject) centre(subject, drawn === null);
    drawn = svg;
  }
  const all = hexes();
  const entry = all.find((hex) => hex.dataset.hex === focused) ?? all[0];
  for (const hex of all) {
    hex.tabIndex = hex === entry ? 0 : -1;
    hex.classList.toggle("chosen", [...tapped, state.asked?.at].includes(hex.dataset.hex));
  }
}

function centre(node, always) {
  const [frame, box] = [byId("board"), node].map((each) => each.getBoundingClientRect());
  if (always || box.left < frame.left || box.right > frame.right) {
    byId("board").scrollLeft += (box.left + box.right - frame.left - frame.right) / 2;
  }
}

function offerZoom() {
  const full = parseFloat(byId("board").firstChild?.style.getPropertyValue("--full"));
  byId("zoom").hidden = !(full > byId("board").clientWidth);
}

function tap(name) {
  focused = name;
  if (state.mode === "ask") return ask({ at: name });
  const tool = currentTool();
  tapped = tapped.includes(name) ? [] : [...tapped, name];
  if (tapped.length < tool.hexes) return redraw();
  edit({ tool: tool.name, hexes: tapped, player: state.player, option: currentOption() });
  tapped = [];
}

function onKey(event) {
  const { hex, row, column } = event.target.dataset;
  if (!hex || !(event.key in ARROWS || event.key === "Enter" || event.key === " ")) return;
  event.preventDefault();
  if (!(event.key in ARROWS)) return tap(hex);
  const next = ARROWS[event.key]
    .map(([down, across]) => `[data-row="${Number(row) + down}"][data-column="${Number(column) + across}"]`)
    .map((selector) => byId("board").querySelector(selector))
    .find(Boolean);
  if (!next) return;
  focused = next.dataset.hex;
  drawPicture(drawn);
  next.focus();
}
