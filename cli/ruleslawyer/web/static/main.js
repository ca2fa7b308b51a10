// Ties the parts of the page together. No file here knows a rule of any game.
import { clear, refresh, undo } from "./actions.js";
import { drawAnswer, setUpAnswer } from "./answer.js";
import { drawBoard, drawStart, setUpBoard } from "./board.js";
import { byId } from "./dom.js";
import { drawFiles, openLink, setUpFiles } from "./files.js";
import { drawLog, setUpLog } from "./log.js";
import { search, setUpRulings } from "./rulings.js";
import { shown, state, update } from "./state.js";
import { drawValues } from "./values.js";
import { translatePage } from "./words.js";

function draw() {
  const section = state.view === "table" && !shown.table ? "start" : state.view;
  for (const node of document.querySelectorAll("main > section")) node.hidden = node.id !== section;
  for (const node of document.querySelectorAll("[data-view]")) node.ariaCurrent = node.dataset.view === state.view && "page";
  drawFiles();
  if (section === "start") drawStart();
  if (section !== "table") return;
  drawBoard();
  drawLog();
  drawAnswer();
  drawValues();
}

function show(view) {
  update({ view });
  draw();
  ({ rulings: byId("question"), file: byId("text") })[view]?.focus();
}

async function speak(lang) {
  update({ lang });
  translatePage();
  await refresh();
  await search();
}

document.addEventListener("redraw", draw);
for (const node of document.querySelectorAll("[data-view]")) node.onclick = () => show(node.dataset.view);
byId("language").onclick = () => speak(state.lang === "cs" ? "en" : "cs");
byId("to-paste").onclick = () => show("file");
byId("back").onclick = undo;
byId("new").onclick = clear;
byId("error").lastChild.onclick = () => (byId("error").hidden = true);
for (const setUp of [setUpBoard, setUpAnswer, setUpLog, setUpRulings, setUpFiles]) setUp();

speak(state.lang).then(openLink);
