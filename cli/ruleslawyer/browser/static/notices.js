// What only the static site has to say: that it is starting, that it could not, and that an update waits.
import { SECONDS } from "./build.js";

const WORDS = {
  loading: { en: "Loading the rules…", cs: "Načítám pravidla…" },
  starting: { en: "Starting…", cs: "Spouštím…" },
  notStarted: {
    en: "The page could not start. The first visit needs a connection and a recent browser.",
    cs: "Stránku se nepodařilo spustit. První návštěva potřebuje připojení a novější prohlížeč.",
  },
  again: { en: "Try again", cs: "Zkusit znovu" },
  tooSlow: {
    en: `No answer within ${SECONDS} s, so the work was stopped. The table is as it was. Try a smaller question.`,
    cs: `Odpověď nepřišla do ${SECONDS} s, a tak byl výpočet zastaven. Stůl zůstal, jak byl. Zkuste menší dotaz.`,
  },
  failed: {
    en: "The program failed, so there is no answer. Please report it, with a link to the table.",
    cs: "Program selhal, takže odpověď není. Prosíme, nahlaste to i s odkazem na stůl.",
  },
  newVersion: { en: "A new version is ready. Your table stays.", cs: "Je připravena nová verze. Stůl vám zůstane." },
  update: { en: "Update", cs: "Aktualizovat" },
};

export const say = (word, lang) => WORDS[word][lang === "cs" ? "cs" : "en"];

// The page sets its language after this file has run, and whenever the user switches.
function translate() {
  for (const node of document.querySelectorAll("[data-notice]")) node.textContent = say(node.dataset.notice, document.documentElement.lang);
}
new MutationObserver(translate).observe(document.documentElement, { attributeFilter: ["lang"] });

function worded(tag, word) {
  const node = document.createElement(tag);
  node.dataset.notice = word;
  return node;
}

function show(id, word, control) {
  document.getElementById(id)?.remove();
  const notice = Object.assign(document.createElement("div"), { id, className: "site-notice", role: "status" });
  notice.append(Object.assign(worded("span", word), { id: `${id}-text` }), control);
  if (control.matches("progress")) control.setAttribute("aria-labelledby", `${id}-text`);
  document.body.prepend(notice);
  translate();
}

// The share of the files that has arrived, or null when all is done.
export function showProgress(share) {
  const notice = document.getElementById("site-start");
  if (share === null) return notice?.remove();
  const word = share < 1 ? "loading" : "starting";
  if (notice?.firstChild.dataset.notice !== word) show("site-start", word, document.createElement("progress"));
  if (share < 1) document.querySelector("#site-start progress").value = share;
}

export function showFailure() {
  show("site-start", "notStarted", Object.assign(worded("button", "again"), { onclick: () => location.reload() }));
}

export function offerUpdate(take) {
  show("site-update", "newVersion", Object.assign(worded("button", "update"), { onclick: take }));
}
