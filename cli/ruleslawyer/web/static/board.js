// The board: its picture, and taps and keys on it.
import { choose, undo } from "./actions.js";
import { ask } from "./asking.js";
import { byId, fill, picture } from "./dom.js";
import { goOnAt, movesAt } from "./offers.js";
import { selected, shown, state } from "./state.js";
import { currentTool, firstTap, toolHint, useTool } from "./tools.js";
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
let followed = {}; // the home and the marked hexes that were last brought into view
let focused = null; // the hex that Tab lands on

export function setUpBoard() {
  byId("board").onclick = ({ target }) => target.dataset.hex && tap(target.dataset.hex);
  byId("board").onkeydown = onKey;
  byId("undo").onclick = undo;
  byId("zoom").onclick = () => choose({ whole: !state.whole });
  for (const node of document.querySelectorAll("[data-mode]")) node.onclick = () => choose({ mode: node.dataset.mode });
  addEventListener("resize", offerZoom);
}

export function forgetBoard() {
  drawn = null;
  followed = {};
}

export function drawBoard() {
  const { table, verdict } = shown;
  for (const node of document.querySelectorAll("[data-mode]")) node.ariaPressed = node.dataset.mode === state.mode;
  byId("undo").disabled = !state.history.length;
  byId("zoom").ariaPressed = state.whole;
  byId("board").classList.toggle("whole", state.whole);
  byId("board").ariaLabel = table.title;
  drawPicture((state.asked && verdict?.page?.svg) || table.svg);
  drawSites(state.mode === "edit" ? currentTool().sites : []);
  fill(byId("hint"), state.mode === "edit" ? toolHint() : say(byId("board").querySelector(".offered") ? "hintOffered" : "hintAsk"));
  // A tool's hint and options belong beside the tools.
  const side = state.mode === "edit" ? "previousElementSibling" : "nextElementSibling";
  if (byId("board")[side] !== byId("hint")) byId("board")[state.mode === "edit" ? "before" : "after"](byId("hint"));
  offerZoom();
  follow();
}

// Where a bridge can lie; after the first tap, only those from that hex.
function drawSites(sites) {
  const root = byId("board").firstChild;
  const start = firstTap();
  for (const line of root.querySelectorAll(".site")) line.remove();
  for (const ends of sites.filter((each) => !start || each.includes(start))) {
    const [one, other] = ends.map((name) => byId(`hex-${name}`).parentNode.transform.baseVal[0].matrix);
    const along = (share, axis) => one[axis] + share * (other[axis] - one[axis]);
    const line = document.createElementNS(root.namespaceURI, "line");
    const attributes = { class: "site", x1: along(0.3, "e"), y1: along(0.3, "f"), x2: along(0.7, "e"), y2: along(0.7, "f") };
    for (const [name, value] of Object.entries(attributes)) line.setAttribute(name, value);
    root.append(line);
    if (start) byId(`hex-${ends.find((name) => name !== start)}`).classList.add("offered");
  }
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
    const { scrollLeft, scrollTop } = frame;
    fill(frame, root);
    Object.assign(frame, { scrollLeft, scrollTop });
    const subject = root.querySelector("[data-mark=target]") ?? (drawn === null && (root.querySelector("[data-piece]") ?? root));
    if (subject) centre(around([subject]), drawn === null);
    drawn = svg;
  }
  const all = hexes();
  const entry = all.find((hex) => hex.dataset.hex === focused) ?? all[0];
  for (const hex of all) {
    hex.tabIndex = hex === entry ? 0 : -1;
    hex.classList.toggle("chosen", [firstTap(), state.asked?.at].includes(hex.dataset.hex));
    hex.classList.toggle("offered", movesAt(hex.dataset.hex).length > 0);
  }
}

// Each is brought into view once, so that the user can scroll away. A verdict's target stays in sight.
function follow() {
  const frame = byId("board");
  const target = frame.querySelector("[data-mark=target]");
  const home = byId(`hex-${selected()?.home}`);
  const marked = [...frame.querySelectorAll(".offered")];
  const before = followed;
  followed = { home: home?.id, marked: marked.map((hex) => hex.id).join() };
  if (home && home.id !== before.home && !target) centre(around([home]), !("home" in before));
  if (!marked.length || followed.marked === before.marked) return;
  const all = around(target ? [target, ...marked] : marked);
  if (all.width <= frame.clientWidth && all.height <= frame.clientHeight) centre(all);
  else if (!target && !marked.some((hex) => inside(hex, around([frame])))) centre(around([marked[0]]), true);
  // The move was tapped further down the page, unless a form is in use there.
  if (target || !state.asked || document.querySelector("details.card[open]")) return;
  const inFrame = marked.filter((hex) => inside(hex, around([frame])));
  if (inFrame.length) scrollBy(0, Math.min(0, around(inFrame).top - 8));
}

function around(nodes) {
  const boxes = nodes.map((node) => node.getBoundingClientRect());
  const [left, top] = ["left", "top"].map((side) => Math.min(...boxes.map((box) => box[side])));
  const [right, bottom] = ["right", "bottom"].map((side) => Math.max(...boxes.map((box) => box[side])));
  return new DOMRect(left, top, right - left, bottom - top);
}

function inside(node, frame) {
  const box = node.getBoundingClientRect();
  return box.left >= frame.left && box.right <= frame.right && box.top >= frame.top && box.bottom <= frame.bottom;
}

function centre(box, always = false) {
  const frame = byId("board").getBoundingClientRect();
  if (always || box.left < frame.left || box.right > frame.right) {
    byId("board").scrollLeft += (box.left + box.right - frame.left - frame.right) / 2;
  }
  if (always || box.top < frame.top || box.bottom > frame.bottom) {
    byId("board").scrollTop += (box.top + box.bottom - frame.top - frame.bottom) / 2;
  }
}

function offerZoom() {
  const full = parseFloat(byId("board").firstChild?.style.getPropertyValue("--full"));
  byId("zoom").hidden = !(full > byId("board").clientWidth);
}

function tap(name) {
  focused = name;
  if (state.mode === "edit") useTool(name);
  else if (movesAt(name).length) goOnAt(name);
  else ask({ at: name });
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
