// Stepping through a game log, and its audit.
import { stepBy, stepTo } from "./actions.js";
import { ask, bringIntoView } from "./asking.js";
import { button, byId, element, fill, folded, list } from "./dom.js";
import { atMismatch, shown } from "./state.js";
import { reason } from "./verdict.js";
import { say } from "./words.js";

let drawn;

export function setUpLog() {
  byId("earlier").onclick = () => stepBy(-1);
  byId("later").onclick = () => stepBy(1);
  byId("progress").oninput = ({ target }) => stepTo(shown.table.log.lines[target.value]);
  byId("line").onfocus = ({ target }) => target.select();
  byId("line").onchange = ({ target }) => {
    if (/^\d{1,6}$/.test(target.value.trim())) stepTo(Number(target.value));
    else target.blur();
  };
  byId("line").onblur = drawLog;
  byId("upcoming").onclick = checkNext;
}

function checkNext() {
  const { rows, played } = shown.table.log;
  if (atMismatch()) bringIntoView(byId("audit"));
  else if (rows[played]) ask({ move: rows[played] });
}

export function drawLog() {
  const { log } = shown.table;
  const audit = log && shown.audit?.page ? shown.audit : null;
  byId("log").hidden = !log;
  if (audit !== drawn) fill(byId("audit"), audit && auditCard(audit));
  drawn = audit;
  if (!log) return;
  const { lines, rows, played, last, upcoming, doubts } = log;
  const current = audit?.page.rounds.findLast(({ line }) => line <= lines[played]);
  fill(byId("rounds"), audit?.page.rounds.map((round, place) =>
    button({ id: `round-${place}`, ariaPressed: round === current }, () => stepTo(round.line), round.label)));
  if (!byId("progress").matches(":active")) Object.assign(byId("progress"), { max: rows.length, value: played });
  byId("progress").ariaValueText = `${say("line")} ${lines[played]}`;
  if (document.activeElement !== byId("line")) byId("line").value = lines[played];
  fill(byId("last-row"), played ? say("atLine", lines[played], last) : say("beforeFirstRow"), doubts.map((text) => element("small", {}, text)));
  byId("upcoming").hidden = played === rows.length || atMismatch();
  fill(byId("upcoming"), say("checkLine", lines[played + 1]), element("small", {}, upcoming));
}

function auditCard({ verdict, reasons, mismatches, page }) {
  const [head, ...body] = page.breakdown;
  const cells = (tag, row) => element("tr", {}, row.map((text, place) => element(place ? tag : "th", {}, text)));
  const stop = ({ text, line }) => button({ className: "move" }, () => stepTo(line).then(checkNext), text);
  return element("article", { className: `card audit ${verdict}` },
    element("div", { className: "banner" }, element("h2", {}, say("wholeLog", page.heading), " ", element("span", {}, page.summary))),
    page.fault && stop(page.fault),
    reasons.length && list(reasons.filter((each) => mismatches.length || !each.holds).map(reason)),
    page.lines.map((text) => element("p", { className: "line" }, text)),
    body.length && element("div", { className: "scrolls", tabIndex: 0 }, element("table", {}, cells("th", head), body.map((row) => cells("td", row)))),
    page.notices.length && folded(say("faqDiffers", page.notices.length), list(page.notices.map(stop))),
  );
}
