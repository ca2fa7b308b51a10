// The page's own words, in English and Czech. Everything about a game comes from the server.
import { state } from "./state.js";

const WORDS = {
  table: ["Table", "Stůl"],
  rulings: ["Rulings", "Pravidla"],
  file: ["Log / YAML", "Záznam"],
  otherLanguage: ["CS", "EN"],
  switchLanguage: ["CS: česky", "EN: English"],
  pickGame: ["Which game?", "Která hra?"],
  pickPlayer: ["Whose move is in dispute?", "O čí tah se přete?"],
  orPaste: ["Or paste a game log", "Nebo vložte záznam hry"],
  backToTable: ["Back to the last table", "Zpět k poslednímu stolu"],
  players: ["Players", "Hráči"],
  addPlayer: ["+ player", "+ hráč"],
  removePlayer: ["Remove this player", "Odebrat tohoto hráče"],
  setUp: ["Set up", "Rozestavit"],
  ask: ["Ask", "Dotaz"],
  undo: ["Undo", "Zpět"],
  wholeMap: ["Whole map", "Celá mapa"],
  tools: ["Pieces and terrain", "Figurky a terén"],
  eraser: ["eraser", "guma"],
  hintAsk: ["Tap a hex to see what may be done there.", "Klepněte na pole a uvidíte, co na něm lze udělat."],
  hintPlace: ["Tap a hex: {0}", "Klepněte na pole: {0}"],
  hintEnds: ["Tap both ends: {0}", "Klepněte na oba konce: {0}"],
  earlier: ["Previous row", "Předchozí řádek"],
  later: ["Next row", "Další řádek"],
  progress: ["Rows played", "Odehrané řádky"],
  line: ["Line", "Řádek"],
  atLine: ["Line {0}: {1}", "Řádek {0}: {1}"],
  beforeFirstRow: ["Before the first move.", "Před prvním tahem."],
  checkLine: ["Check line {0}", "Posoudit řádek {0}"],
  move: ["Move", "Tah"],
  moveExample: ["A move, in notation or words", "Tah zápisem nebo slovy"],
  check: ["Check", "Posoudit"],
  allMoves: ["All legal moves", "Všechny povolené tahy"],
  possible: ["May be done", "Lze udělat"],
  nothingPossible: ["Nothing.", "Nic."],
  nothingCertain: ["Nothing for certain.", "S jistotou nic."],
  undecided: ["It depends", "Záleží na okolnostech"],
  options: ["Options: {0}", "Na výběr: {0}"],
  moreMoves: ["More moves ({0})", "Další tahy ({0})"],
  whyNot: ["Why not the rest", "Proč ne ostatní"],
  moreReasons: ["More rules that apply ({0})", "Další použitá pravidla ({0})"],
  broken: ["broken", "porušeno"],
  holds: ["holds", "splněno"],
  idle: ["does not happen", "nenastává"],
  set: ["Set: {0}", "Zadat: {0}"],
  play: ["Play it on the board", "Zahrát na plánu"],
  playerValues: ["Stocks and cards: {0}", "Zásoby a karty: {0}"],
  tableValues: ["The table and readings", "Stůl a výklady"],
  blankValues: ["Leave blank what does not matter. ? is unknown.", "Na čem nezáleží, nechte prázdné. ? znamená nevím."],
  notGiven: ["not given", "neuvedeno"],
  less: ["Less: {0}", "Ubrat: {0}"],
  more: ["More: {0}", "Přidat: {0}"],
  slot: ["Slot {0}", "Pozice {0}"],
  share: ["Share a link", "Sdílet odkazem"],
  linkCopied: ["The link is copied. It holds the table and the move.", "Odkaz je zkopírován. Obsahuje stůl i tah."],
  copyLink: ["Copy this link. It holds the table and the move.", "Zkopírujte si odkaz. Obsahuje stůl i tah."],
  badLink: ["The link is damaged or cut short.", "Odkaz je poškozený nebo neúplný."],
  downloadSituation: ["Download the situation", "Stáhnout situaci"],
  downloadCase: ["Download a case", "Stáhnout případ"],
  newTable: ["New table", "Nový stůl"],
  question: ["A question, or a rule's number", "Otázka nebo číslo pravidla"],
  questionExample: ["Can I tunnel over a bridge?", "Můžu tunelovat přes most?"],
  search: ["Search", "Hledat"],
  tryExample: ["Try it on the board", "Vyzkoušet na plánu"],
  cases: ["Examples ({0})", "Příklady ({0})"],
  asp: ["The rule as ASP", "Pravidlo v ASP"],
  close: ["Close", "Zavřít"],
  pasteHere: [
    "Paste a log from terra.snellman.net, or edit the situation as YAML.",
    "Vložte záznam z terra.snellman.net, nebo upravte situaci v YAML.",
  ],
  open: ["Open on the board", "Otevřít na plánu"],
  pickFile: ["Choose a file", "Vybrat soubor"],
  revert: ["Discard my changes", "Zahodit úpravy"],
  tooLarge: ["The file is too large for the page.", "Soubor je pro stránku příliš velký."],
  offline: [
    "The server does not answer. Is `ruleslawyer serve` still running?",
    "Server neodpovídá. Běží ještě `ruleslawyer serve`?",
  ],
};

export function say(key, ...values) {
  return WORDS[key][state.lang === "cs" ? 1 : 0].replace(/\{(\d)\}/g, (_, place) => values[place]);
}

export function translatePage() {
  document.documentElement.lang = state.lang;
  for (const node of document.querySelectorAll("[data-word]")) node.textContent = say(node.dataset.word);
  for (const node of document.querySelectorAll("[data-label]")) node.ariaLabel = say(node.dataset.label);
  for (const node of document.querySelectorAll("[data-placeholder]")) node.placeholder = say(node.dataset.placeholder);
}
