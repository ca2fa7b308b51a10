// The forms for a player's and the table's values. The server says which there are.
import { edit } from "./actions.js";
import { button, byId, element, fill, folded } from "./dom.js";
import { redraw, shown, state, update } from "./state.js";
import { say } from "./words.js";

const UNKNOWN = "?";

let drawn = [];

export function drawValues() {
  const { table } = shown;
  const player = table.players.find((each) => each.name === state.player);
  if (drawn[0] === table && drawn[1] === player) return resetFields();
  drawn = [table, player];
  byId("player-form").hidden = !player;
  if (player) {
    byId("player-form").firstChild.textContent = say("playerValues", player.label);
    const remove = button({ className: "quiet wide" }, () => edit({ unseat: player.name }), say("removePlayer"));
    drawForm("player-form", player.controls, table.players.length > 1 && remove);
  }
  drawForm("table-form", table.controls);
}

// The key of a verdict's note may be a part of a control's value, or hold several controls.
export function controlFor(key) {
  const controls = [shown.table, ...shown.table.players].flatMap((owner) => owner.controls.map((control) => ({ ...control, owner })));
  return controls.find((each) => `${key}.`.startsWith(`${each.key}.`)) ?? controls.find((each) => each.key.startsWith(`${key}.`));
}

export function goTo({ key, owner }) {
  if (owner.name) update({ player: owner.name });
  redraw();
  const node = byId(key);
  for (let fold = node.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  node.scrollIntoView({ block: "center" });
  (node.querySelector("select, input") ?? node).focus({ preventScroll: true });
}

// After a refused change, a field shows the table's value again.
function resetFields() {
  for (const field of document.querySelectorAll(".form :is(input, select)")) {
    if (field.type === "checkbox") field.checked = field.defaultChecked;
    else if (field.type === "select-one") field.selectedIndex = Math.max(0, [...field.options].findIndex((each) => each.defaultSelected));
    else if (field !== document.activeElement) field.value = field.defaultValue;
  }
}

function drawForm(id, controls, extra) {
  const form = byId(id).lastChild;
  const unfolded = [...form.querySelectorAll("details[open]")].map((each) => each.id);
  // The user may be typing in the next field by the time that the last one is saved.
  const active = document.activeElement;
  const typing = form.contains(active) && active.type === "text" && { id: active.id, value: active.value, was: active.defaultValue };
  if (typing) active.onchange = null;
  const fields = controls.map((control) => KINDS[control.kind](control));
  for (const field of fields) if (unfolded.includes(field.id)) field.open = true;
  fill(form, element("small", { className: "wide" }, say("blankValues")), fields, extra);
  const again = typing && byId(typing.id);
  if (again && again.defaultValue === typing.was && typing.value !== typing.was) again.value = typing.value;
  again?.setSelectionRange?.(again.value.length, again.value.length);
}

// The value is worked out when its turn comes, so that quick taps add up.
function set({ key }, valueFrom) {
  const current = () => [shown.table, ...shown.table.players].flatMap((each) => each.controls).find((each) => each.key === key);
  edit(() => ({ set: { [key]: valueFrom(current() ?? {}) } }));
}

function labelled(control, ...children) {
  return element("div", { className: "control" }, element("label", { htmlFor: control.key }, control.label), ...children);
}

function textBox(control, properties = {}) {
  const box = element("input", {
    id: control.key, defaultValue: control.value ?? "", placeholder: control.default ?? (control.example && say("example", control.example)),
    autocomplete: "off", autocapitalize: "off", ...properties,
  });
  let sent = box.defaultValue;
  const save = () => {
    const value = box.value.trim();
    if (box.isConnected && box.onchange && value !== sent) set(control, () => value || null);
    sent = value;
  };
  return Object.assign(box, { onchange: save, onblur: save });
}

function select(properties, options, chosen, onchoose) {
  const known = chosen === null || options.some(({ value }) => value === chosen);
  return element("select", { ...properties, onchange: ({ target }) => onchoose(target.value) },
    [...options, ...(known ? [] : [{ value: chosen, label: chosen }])].map(({ value, label }) =>
      new Option(label, value, value === chosen, value === chosen)));
}

const KINDS = {
  text: (control) => labelled(control, textBox(control)),

  number(control) {
    const step = (by, word, sign) => button({ id: `${control.key}${sign}`, ariaLabel: say(word, control.label) },
      () => set(control, (now) => Math.max(0, (parseInt(now.value ?? now.default) || 0) + by)), sign);
    return labelled(control, element("div", { className: "stepper" }, step(-1, "less", "−"), textBox(control), step(1, "more", "+")));
  },

  choice(control) {
    const options = [{ value: "", label: say("notGiven") }, ...control.options, { value: UNKNOWN, label: UNKNOWN }];
    return labelled(control, select({ id: control.key }, options, control.value, (value) => set(control, () => value || null)));
  },

  many(control) {
    const items = (value) => (Array.isArray(value) ? value : []);
    const ticks = control.options.map(({ value, label }) => {
      const onchange = ({ target: { checked } }) => set(control, (now) =>
        [...items(now.value).filter((each) => each !== value), ...(checked ? [value] : [])]);
      const defaultChecked = items(control.value).includes(value);
      return element("label", { className: "tick" },
        element("input", { type: "checkbox", id: `${control.key}.${value}`, defaultChecked, onchange }), label);
    });
    const chosen = [control.value ?? []].flat().join(", ");
    return Object.assign(folded(chosen ? `${control.label}: ${chosen}` : control.label, ticks), { id: control.key, className: "wide" });
  },

  // Cards in slots. A card that is already in another slot changes places with this one.
  row(control) {
    const group = (value) => control.options.find((option) => option.value === value)?.group;
    const size = new Set(control.options.map((option) => option.group)).size;
    const cards = (now) => Array.from({ length: size }, (_, slot) => (Array.isArray(now.value) ? now.value : now.default)[slot]);
    const put = (slot, card) => set(control, (now) => {
      const row = cards(now);
      const twin = row.findIndex((other) => group(card) && group(other) === group(card));
      if (twin >= 0) row[twin] = row[slot];
      row[slot] = card;
      return row.every((each) => each === UNKNOWN) ? null : row;
    });
    const options = [{ value: UNKNOWN, label: UNKNOWN }, ...control.options];
    return element("fieldset", { id: control.key, className: "control wide" }, element("legend", {}, control.label),
      cards(control).map((card, slot) => element("label", { className: "slot" }, String(slot + 1),
        select({ id: `${control.key}.${slot + 1}`, ariaLabel: say("slot", slot + 1) }, options, card, (value) => put(slot, value)))));
  },
};
