// The forms for a player's and the table's values. The server says which there are.
import { choose, edit } from "./actions.js";
import { button, byId, element, fill, folded } from "./dom.js";
import { selected, shown } from "./state.js";
import { say } from "./words.js";

const UNKNOWN = "?";
const NARROW = 12; // letters that a list shows in half a phone's width

let drawn = [];

export function drawValues() {
  const { table } = shown;
  const player = selected();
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

// Where a situation's key is set: its field, or else its tool. A key may be a part of a field's value, or hold several.
export function wayTo(key) {
  const { table } = shown;
  const controls = [table, ...table.players].flatMap((owner) => owner.controls.map((control) => ({ ...control, owner })));
  const wanted = key === "pending" ? controls.find((each) => each.owner === selected() && each.key.includes(".offer-from."))?.key ?? key : key;
  const control = controls.findLast((each) => `${wanted}.`.startsWith(`${each.key}.`)) ?? controls.find((each) => each.key.startsWith(`${wanted}.`));
  if (control) return { label: control.label, go: () => goTo(control) };
  const owner = table.players.find((player) => key.startsWith(`players.${player.name}.`));
  const part = (owner ? key.slice(`players.${owner.name}.`.length) : key).split(".")[0];
  const tool = table.tools.find(({ name }) => name === table.tools_of_keys[part]);
  const pickUp = async () => {
    await choose({ mode: "edit", tool: tool.name, ...(owner && { player: owner.name }) });
    byId(`tool-${tool.name}`).scrollIntoView({ block: "start", inline: "center" });
  };
  return tool && { label: owner ? tool.label : say("theMap"), go: pickUp };
}

function goTo({ key, owner }) {
  if (owner.name) choose({ player: owner.name });
  drawValues();
  const node = byId(key);
  for (let fold = node.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  node.scrollIntoView({ block: "center" });
  node.closest(".control, details").animate({ backgroundColor: ["#8f78ff66", "#8f78ff00"] }, 1500);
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
  return edit(() => ({ set: { [key]: valueFrom(current() ?? {}) } }));
}

function labelled(control, ...children) {
  return element("div", { className: "control" }, element("label", { htmlFor: control.key }, control.label), ...children);
}

function numberBox(control, store, properties = {}) {
  const box = element("input", {
    id: control.key, defaultValue: control.value ?? "", placeholder: control.default ?? "",
    inputMode: "numeric", autocomplete: "off", ...properties,
  });
  let sent = box.defaultValue;
  const save = async () => {
    const value = box.value.trim();
    const changed = value !== sent;
    sent = value;
    if (!box.isConnected || !box.onchange || !changed) return;
    // A refused value is sent again if it stays or comes back, so that it stops the next action too.
    if (!(await store(value || null)) && sent === value) sent = box.defaultValue;
  };
  box.addEventListener("commit", save);
  return Object.assign(box, { onchange: save, onblur: save });
}

function select(properties, options, chosen, onchoose) {
  const known = chosen === null || options.some(({ value }) => value === chosen);
  return element("select", { ...properties, onchange: ({ target }) => onchoose(target.value) },
    [...options, ...(known ? [] : [{ value: chosen, label: chosen }])].map(({ value, label }) =>
      new Option(label, value, value === chosen, value === chosen)));
}

const items = (value) => (Array.isArray(value) ? value : []);

function stepper({ key, label }, change, middle) {
  const step = (by, word, sign) => button({ id: `${key}${sign}`, ariaLabel: say(word, label) }, () => change(by), sign);
  return element("div", { className: "stepper" }, step(-1, "less", "−"), middle, step(1, "more", "+"));
}

// The number keyboard has no question mark.
function unknown(control) {
  const pressed = control.value === UNKNOWN;
  return button({ id: `${control.key}?`, className: "unknown", ariaLabel: say("notKnown", control.label), ariaPressed: pressed },
    () => set(control, () => (pressed ? null : UNKNOWN)), UNKNOWN);
}

function chosenOf({ key, label, value }, content) {
  const count = Array.isArray(value) ? String(value.length) : value;
  return Object.assign(folded([label, count && element("span", { className: "count" }, count)], content), { id: key, className: "wide" });
}

const KINDS = {
  number(control) {
    const change = (by) => set(control, (now) => Math.max(0, (parseInt(now.value ?? now.default) || 0) + by));
    return labelled(control, stepper(control, change, numberBox(control, (value) => set(control, () => value))), unknown(control));
  },

  // Numbers that are given together, such as the three bowls of power.
  numbers(control) {
    const all = (now) => control.options.map((_, place) => (Array.isArray(now.value) ? now.value[place] : 0));
    const put = (place, valueFrom) => set(control, (now) => all(now).map((each, at) => (at === place ? valueFrom(each) : each)));
    const parts = control.options.map(({ value, label }, place) => {
      const part = { key: `${control.key}.${value}`, label: `${control.label} ${label}`, value: Array.isArray(control.value) ? control.value[place] : control.value };
      const box = numberBox(part, (typed) => put(place, () => typed ?? 0));
      return labelled(part, stepper(part, (by) => put(place, (now) => Math.max(0, Number(now) + by)), box), !place && unknown(control));
    });
    return element("div", { id: control.key, className: "control wide form" }, parts);
  },

  // A list that may hold an item more than once.
  tally(control) {
    const count = (now, item) => items(now.value).filter((each) => each === item).length;
    const parts = control.options.map(({ value, label, most }) => {
      const change = (by) => set(control, (now) => [
        ...items(now.value).filter((each) => each !== value),
        ...Array(Math.min(most, Math.max(0, count(now, value) + by))).fill(value),
      ]);
      const part = { key: `${control.key}.${value}`, label };
      return labelled(part, stepper(part, change, element("output", { id: part.key }, String(count(control, value)))));
    });
    return chosenOf(control, element("div", { className: "form" }, parts));
  },

  choice(control) {
    const options = [{ value: "", label: say("notGiven") }, ...control.options, { value: UNKNOWN, label: UNKNOWN }];
    const node = labelled(control, select({ id: control.key }, options, control.value, (value) => set(control, () => value || null)));
    node.classList.toggle("wide", options.some(({ label }) => label.length > NARROW));
    return node;
  },

  many(control) {
    const ticks = control.options.map(({ value, label }) => {
      const onchange = ({ target: { checked } }) => set(control, (now) =>
        [...items(now.value ?? now.default).filter((each) => each !== value), ...(checked ? [value] : [])]);
      const defaultChecked = items(control.value ?? control.default).includes(value);
      // Not a dot: `KEY.VALUE` may be a field of its own.
      return element("label", { className: "tick" },
        element("input", { type: "checkbox", id: `${control.key}=${value}`, defaultChecked, onchange }), label);
    });
    return chosenOf(control, ticks);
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
