// Opens the list of a game's words over the game, and reads it aloud.

import { container, onScreen, root } from "./screen.js";
import { speakInTurn, stop } from "./sound.js";
import { load, store } from "./tab_storage.js";

const byId = (id) => document.getElementById(id);
const isOpen = () => byId("word-list")?.hasAttribute("data-js-open");
let phase = null;
let seen = load("words-seen");

const read = (selector) => speakInTurn([...byId("word-list").querySelectorAll(selector)]);

function setOpen(open) {
  if (byId("word-list").querySelector("[data-js-read]")) stop();
  if (!open) store("words-seen", seen);
  byId("word-list").toggleAttribute("data-js-open", open);
  byId(open ? "word-list" : "show-words").focus();
}

container.addEventListener("click", ({ target }) => {
  const id = target.closest("button")?.id;
  if (id === "show-words" || id === "hide-words") setOpen(id === "show-words");
  else if (id === "hear-words") read(".word");
});

document.addEventListener("keydown", ({ key }) => key === "Escape" && isOpen() && setOpen(false));

onScreen(() => {
  const game = byId("word-list")?.dataset.opensFor;
  const hasMovedOn = phase !== root().dataset.phase;
  phase = root().dataset.phase;
  if (game && game !== seen) {
    seen = game;
    setOpen(true);
    read("[data-say]"); // the instruction, the words, and how to go on
  } else if (!game && hasMovedOn && isOpen()) {
    setOpen(false); // classmates may be waiting
  }
});
