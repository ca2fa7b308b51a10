// Stepping through a game log.
import { ask, stepBy, stepTo } from "./actions.js";
import { byId, element, fill } from "./dom.js";
import { shown } from "./state.js";
import { say } from "./words.js";

export function setUpLog() {
  byId("earlier").onclick = () => stepBy(-1);
  byId("later").onclick = () => stepBy(1);
  byId("progress").oninput = ({ target }) => stepTo(shown.table.log.lines[target.value]);
  byId("line").onfocus = ({ target }) => target.select();
  byId("line").onchange = ({ target }) => {
    if (/^\d{1,6}$/.test(target.value.trim())) stepTo(Number(target.value));
    else drawLog();
  };
  byId("upcoming").onclick = () => ask({ move: shown.table.log.rows[shown.table.log.played] });
}

export function drawLog() {
  const { log } = shown.table;
  byId("log").hidden = !log;
  if (!log) return;
  const { lines, rows, played } = log;
  if (!byId("progress").matches(":active")) Object.assign(byId("progress"), { max: rows.length, value: played });
  byId("progress").ariaValueText = `${say("line")} ${lines[played]}`;
  byId("line").value = lines[played];
  fill(byId("played"), played ? say("atLine", lines[played], rows[played - 1]) : say("beforeFirstRow"));
  byId("upcoming").hidden = played === rows.length;
  fill(byId("upcoming"), say("checkLine", lines[played + 1]), element("small", {}, rows[played]));
}
