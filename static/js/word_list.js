// Opens the list of a game's words over the game, and reads it aloud.

import { container, onScreen, root } from "./screen.js";
import { speak } from "./sound.js";
import { load, store } from "./tab_storage.js";

const WORD_MS = 1900;

const byId = (id) => document.getElementById(id);
const isOpen = () => byId("word-list")?.hasAttribute("data-js-open");
let reading = null;
let phase = null;
let seen = load("words-seen");

// Marks and speaks a word, and then those after it. With none, it stops.
function readFrom(word) {
  clearTimeout(reading);
  container.querySelector("[data-js-read]")?.removeAttribute("data-js-read");
  if (!word?.offsetParent) return;
  word.setAttribute("data-js-read", "");
  speak(word);
  reading = setTimeout(() => readFrom(word.nextElementSibling), WORD_MS);
}

const readAll = () => readFrom(byId("word-list").querySelector(".word"));

function setOpen(open) {
  readFrom(null);
  if (!open) store("words-seen", seen);
  byId("word-list").toggleAttribute("data-js-open", open);
  byId(open ? "word-list" : "show-words").focus();
}

container.addEventListener("click", ({ target }) => {
  const id = target.closest("button")?.id;
  if (id === "show-words" || id === "hide-words") setOpen(id === "show-words");
  else if (id === "hear-words") readAll();
  else readFrom(null);
});

document.addEventListener("keydown", ({ key }) => key === "Escape" && isOpen() && setOpen(false));

onScreen(() => {
  const game = byId("word-list")?.dataset.opensFor;
  const hasMovedOn = phase !== root().dataset.phase;
  phase = root().dataset.phase;
  if (game && game !== seen) {
    seen = game;
    setOpen(true);
    readAll();
  } else if (!game && hasMovedOn && isOpen()) {
    setOpen(false); // classmates may be waiting
  }
});
