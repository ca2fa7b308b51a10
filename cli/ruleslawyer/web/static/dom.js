// Builds elements. Text only ever enters the page as text.
export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...present(children));
  return node;
}

export function button(properties, onclick, ...children) {
  return element("button", { type: "button", onclick, ...properties }, ...children);
}

export function list(items) {
  return element("ul", {}, items.map((item) => element("li", {}, item)));
}

export function folded(summary, ...children) {
  return element("details", {}, element("summary", {}, summary), element("div", {}, ...children));
}

// Replaces the children. The focus returns to the element with the same id.
export function fill(parent, ...children) {
  const focused = parent.contains(document.activeElement) && document.activeElement.id;
  parent.replaceChildren(...present(children));
  if (focused) byId(focused)?.focus({ preventScroll: true });
}

// One of the server's own drawings.
export function picture(svg) {
  return document.adoptNode(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
}

export function icon(svg) {
  return Object.assign(picture(svg), { ariaHidden: "true" });
}

// A sentence keeps its advice on notation and files in brackets with backquotes, and the page needs none of it.
export function spoken(text) {
  return text.replace(/ \([^()]*`[^()]*\)/g, "").replaceAll("`", "");
}

export function setValue(input, value) {
  if (input.value !== value) input.value = value;
}

function present(children) {
  return children.flat(Infinity).filter(Boolean);
}
