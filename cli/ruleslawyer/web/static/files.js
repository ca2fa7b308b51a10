// The table as text: pasted, picked, downloaded, or packed into a link.
import { open, openNow } from "./actions.js";
import { Refusal, attempt, call } from "./api.js";
import { position } from "./asking.js";
import { submitUnsent } from "./box.js";
import { byId, element, setValue } from "./dom.js";
import { enqueue, enqueueUnlessRefused } from "./queue.js";
import { redraw, state, update } from "./state.js";
import { say } from "./words.js";

const MOST_BYTES = 300_000; // the server takes no more

let shared = null; // the dispute that the link on show holds

const dispute = () => JSON.stringify({ ...position(), move: state.asked?.move ?? "", at: state.asked?.at, player: state.player });

export function setUpFiles() {
  const box = byId("text");
  box.oninput = () => keepDraft(box.value);
  byId("open").onclick = () => open(box.value, { onOpened: () => update({ draft: null }) });
  byId("revert").onclick = () => keepDraft(null);
  byId("pick").onclick = () => byId("upload").click();
  byId("upload").onchange = ({ target }) => attempt(async () => {
    const [file] = target.files;
    if (file?.size > MOST_BYTES) throw new Refusal({ error: say("tooLarge") });
    if (file) keepDraft((await call("text", { bytes: base64(new Uint8Array(await file.arrayBuffer())) })).text);
    target.value = "";
  });
  const afterTyping = (action) => () => {
    const taken = submitUnsent();
    // A tapped hex finds its move in a step of its own, which is queued by the one before this.
    enqueueUnlessRefused(async () => void ((await taken) && enqueue(action)));
  };
  byId("share").onclick = afterTyping(share);
  for (const node of document.querySelectorAll("[data-download]")) node.onclick = afterTyping(() => download(node.dataset.download));
  addEventListener("hashchange", openLink);
}

export function drawFiles() {
  setValue(byId("text"), state.draft ?? state.situation);
  byId("revert").hidden = state.draft === null;
  byId("shared").hidden = shared !== dispute();
}

function keepDraft(draft) {
  update({ draft });
  redraw();
}

function base64(bytes) {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

async function download(as) {
  const { file, text } = await call("export", { ...position(), move: state.asked?.move || null, as });
  const href = URL.createObjectURL(new Blob([text], { type: "application/yaml" }));
  element("a", { href, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// The table travels after the #, so the server stores nothing.
async function share() {
  shared = dispute();
  const packed = await bytesOf(new Blob([shared]).stream().pipeThrough(new CompressionStream("deflate")));
  const code = base64(packed);
  const link = new URL(`#${code.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`, location).href;
  byId("shared").hidden = false;
  byId("link").value = link;
  byId("link").select();
  // A page on a plain http address other than localhost has no clipboard object.
  const copied = await navigator.clipboard?.writeText(link).then(() => true, () => false) ?? document.execCommand("copy");
  byId("shared").firstChild.textContent = say(copied ? "linkCopied" : "copyLink");
}

export function openLink() {
  const code = location.hash.slice(1);
  if (!code) return;
  enqueue(async () => {
    const { situation, ...asked } = await unpacked(code);
    // From here on it is the user's own table, and a reload keeps their changes.
    await openNow(situation, { ...asked, onOpened: () => history.replaceState(null, "", location.pathname) });
  });
}

async function unpacked(code) {
  try {
    const packed = Uint8Array.from(atob(code.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
    const bytes = await bytesOf(new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")));
    const { situation, line, move, at, player } = JSON.parse(new TextDecoder().decode(bytes));
    return { situation, line, move: String(move ?? ""), at, player };
  } catch {
    throw new Refusal({ error: say("badLink") });
  }
}

async function bytesOf(stream) {
  const reader = stream.getReader();
  const chunks = [];
  for (let size = 0, next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value);
    if ((size += next.value.length) > MOST_BYTES) throw new Refusal({ error: say("tooLarge") });
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
