// The tools for setting a table up.
import { choose, edit } from "./actions.js";
import { button, byId, element, fill, icon } from "./dom.js";
import { enqueue } from "./queue.js";
import { selected, shown, state } from "./state.js";
import { say } from "./words.js";

let first = null; // {tool, hex}: the first tap of a tool that takes two

function tools() {
  return [...shown.table.tools, { name: "eraser", label: say("eraser"), hexes: 1, options: [], sites: [] }];
}

export function currentTool() {
  return tools().find((tool) => tool.name === state.tool) ?? tools()[0];
}

export const firstTap = () => (state.mode === "edit" && first?.tool === currentTool().name ? first.hex : null);

// Unless the user has chosen, it is one that is not on the table yet.
function currentOption() {
  const values = currentTool().options.map((option) => option.value);
  return values.includes(state.option) ? state.option : (values.find((value) => !shown.table.placed.includes(value)) ?? values[0]);
}

export function useTool(hex) {
  const { name, hexes } = currentTool();
  const [start, player] = [firstTap(), state.player];
  first = hexes > 1 && !start ? { tool: name, hex } : null;
  if (hexes > 1 && (!start || start === hex)) return enqueue(() => {});
  return edit(() => ({ tool: name, hexes: start ? [start, hex] : [hex], player, option: currentOption() }), { option: null });
}

export function drawTools() {
  const editing = state.mode === "edit";
  const { scrollLeft } = byId("tools");
  fill(byId("tools"), editing && tools().map(toolButton));
  byId("tools").scrollLeft = scrollLeft;
  fill(byId("growths"), editing && shown.table.growths.map(({ label }, place) => button({ id: `grow-${place}` }, () => edit({ grow: label }), label)));
}

function toolButton(tool) {
  const looks = tool.icon ? icon(tool.icon) : element("b", { ariaHidden: "true" }, "⌫");
  if (tool.owned && selected()) looks.querySelector("[data-piece]").setAttribute("fill", selected().colour);
  return button({ id: `tool-${tool.name}`, ariaPressed: tool.name === currentTool().name }, () => choose({ tool: tool.name }), looks, tool.label);
}

export function toolHint() {
  const { label, hexes, options, hint } = currentTool();
  const onchange = ({ target }) => choose({ option: target.value });
  return [
    element("span", {}, hint || say(hexes > 1 ? "hintEnds" : "hintPlace", label)),
    options.length && element("select", { id: "tool-option", ariaLabel: label, onchange },
      options.map(({ value, label }) => new Option(label, value, false, value === currentOption()))),
  ];
}
