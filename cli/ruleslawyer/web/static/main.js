// Ties the parts of the page together. No file here knows a rule of any game.
import { choose, clear, refresh, undo } from "./actions.js";
import { keepEntry, setUpBack } from "./back.js";
import { drawBoard, forgetBoard, setUpBoard } from "./board.js";
import { drawBox, setUpBox, submit } from "./box.js";
import { byId } from "./dom.js";
import { drawFiles, openLink, setUpFiles } from "./files.js";
import { drawLog, setUpLog } from "./log.js";
import { drawOffers } from "./offers.js";
import { setUpRulings } from "./rulings.js";
import { drawStanding } from "./standing.js";
import { drawStart, setUpStart } from "./start.js";
import { shown, state, update } from "./state.js";
import { drawTools } from "./tools.js";
import { drawValues } from "./values.js";
import { drawVerdict } from "./verdict.js";
import { translatePage } from "./words.js";

const PARTS = {
  start: [drawStart, forgetBoard],
  table: [drawStanding, drawTools, drawBoard, drawLog, drawVerdict, drawOffers, drawValues],
};

function draw() {
  const section = state.view === "table" && !shown.table ? "start" : state.view;
  for (const node of document.querySelectorAll("main > section")) node.hidden = node.id !== section;
  for (const node of document.querySelectorAll("[data-view]")) node.ariaCurrent = node.dataset.view === state.view && "page";
  for (const part of [drawBox, drawFiles, ...(PARTS[section] ?? []), keepEntry]) part();
}

async function speak(lang) {
  update({ lang });
  translatePage();
  await refresh();
  if (state.question) await submit(state.question);
}

history.scrollRestoration = "manual";
document.addEventListener("redraw", draw);
for (const node of document.querySelectorAll("[data-view]")) node.onclick = () => choose({ view: node.dataset.view });
byId("language").onclick = () => speak(state.lang === "cs" ? "en" : "cs");
byId("to-paste").onclick = () => choose({ view: "file" });
byId("back").onclick = undo;
byId("new").onclick = clear;
byId("error").lastChild.onclick = () => (byId("error").hidden = true);
for (const setUp of [setUpStart, setUpBoard, setUpBox, setUpLog, setUpRulings, setUpFiles, setUpBack]) setUp();

speak(state.lang).then(openLink);
