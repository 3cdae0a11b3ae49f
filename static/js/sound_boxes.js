// Sound boxes and their tiles. A tap on a tile fills the next empty box, and one on a box empties it.

import { saveDraft } from "./drafts.js";
import { announce, spelledOut } from "./notices.js";
import { container, onScreen, root } from "./screen.js";
import { playEffect } from "./sound.js";
import { load, store } from "./tab_storage.js";

let board = null;
let key = null;
let laid = []; // for each box that takes a tile: that tile's button, or nothing
let typed = null; // { at, letters }: the box that the keyboard is filling

const all = (selector) => [...board.querySelectorAll(selector)];
const lettersOf = (tile) => tile?.dataset.tile ?? "";
const tilesLaid = () => laid.map(lettersOf).join();
const nextBox = () => laid.findIndex((tile) => !tile);
const freeTiles = () => all("[data-tile]").filter((tile) => !laid.includes(tile));
const hint = () => all("[data-box]")[nextBox()]?.dataset.hint;
const sender = () => container.querySelector("[data-sends-boxes]");

function show() {
  all("[data-box]").forEach((box, at) => {
    const letters = lettersOf(laid[at]);
    box.dataset.letters = box.firstElementChild.textContent = letters;
    box.setAttribute("aria-label", `${box.dataset.box}: ${spelledOut(letters) || "empty"}`);
    box.toggleAttribute("data-js-next", at === nextBox());
  });
  const glowing = freeTiles().find((tile) => lettersOf(tile) === hint());
  for (const tile of all("[data-tile]")) {
    tile.disabled = laid.includes(tile);
    tile.toggleAttribute("data-js-glow", tile === glowing);
    tile.setAttribute("aria-label", spelledOut(lettersOf(tile)) + (tile === glowing ? ", hint" : ""));
  }
  root().dataset.jsHand = nextBox() < 0 ? "laid" : "";
}

function change(at, tile) {
  laid[at] = tile;
  show();
  playEffect("tap");
  announce(all("[data-box]")[at].getAttribute("aria-label"));
  store("sound-boxes", { key, tiles: tilesLaid() });
  saveDraft(board, { type: "spell", tiles: tilesLaid() });
}

// While a tile glows no other is taken, so that every child gets to the end.
function lay(tile) {
  if (nextBox() >= 0 && (!hint() || hint() === lettersOf(tile))) change(nextBox(), tile);
}

const focusNext = () => (nextBox() < 0 ? sender() : freeTiles()[0])?.focus();

// Typing s lays "s", or failing that "sh". An h after it then finishes the same tile.
function type(letter) {
  const starts = (letters) => (tile) => lettersOf(tile).toLowerCase().startsWith(letters);
  const find = (tiles, letters) =>
    tiles.filter(starts(letters)).sort((a, b) => lettersOf(a).length - lettersOf(b).length)[0];
  const letters = typed && typed.letters + letter;
  const longer = typed && find([laid[typed.at], ...(hint() ? [] : freeTiles())], letters);
  if (longer) {
    change(typed.at, longer);
    typed.letters = letters;
    return;
  }
  const at = nextBox();
  const tile = find(freeTiles().filter((each) => !hint() || lettersOf(each) === hint()), letter);
  if (tile) lay(tile);
  typed = laid[at] ? { at, letters: letter } : null;
}

onScreen(() => {
  const before = board;
  board = document.getElementById("sound-boxes");
  if (before && !board && !document.getElementById("slate")) root().dataset.jsHand = "";
  if (!board) return;
  if (board === before && board.dataset.keep === key) return show();
  key = board.dataset.keep;
  typed = null;
  const kept = load("sound-boxes");
  const tiles = (kept?.key === key ? kept.tiles : (board.dataset.draft ?? "")).split(",");
  laid = all("[data-box]").map(() => null);
  laid.forEach((_, at) => (laid[at] = freeTiles().find((tile) => lettersOf(tile) === tiles[at])));
  show();
});

container.addEventListener("click", ({ target, detail }) => {
  if (!board?.contains(target)) return;
  const tile = target.closest("[data-tile]");
  const at = all("[data-box]").indexOf(target.closest("[data-box]"));
  typed = null;
  if (tile) lay(tile);
  if (laid[at]) change(at, null);
  if (tile?.disabled && detail === 0) focusNext();
});

document.addEventListener("keydown", (event) => {
  if (!board || event.ctrlKey || event.metaKey || event.altKey) return;
  if (getComputedStyle(board).visibility === "hidden" || board.closest("[inert]")) return;
  if (/^[a-z']$/i.test(event.key)) type(event.key.toLowerCase());
  else if (event.key === "Backspace" && laid.some(Boolean)) {
    typed = null;
    change(laid.map(Boolean).lastIndexOf(true), null);
  } else return;
  event.preventDefault();
  (nextBox() < 0 ? sender() : all("[data-box]")[nextBox()])?.focus();
});

document.addEventListener("htmx:configRequest", (event) => {
  const { elt, parameters } = event.detail;
  if (!board || !elt.hasAttribute("data-sends-boxes")) return;
  if (nextBox() >= 0) {
    event.preventDefault();
    playEffect("sorry");
    announce("Fill every box first.");
    return;
  }
  parameters.letters = all("[data-letters]").map((box) => box.dataset.letters).join("");
  parameters.tiles = tilesLaid();
});
