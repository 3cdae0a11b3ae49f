// A bonus word's letter board. Letters are kept in the tab, so a turn or a reload loses none.

import { showNotice } from "./notices.js";
import { container, onScreen, root } from "./screen.js";
import { playEffect, speak } from "./sound.js";
import { load, store } from "./tab_storage.js";

const MOST_KEPT = 4; // words, since as many children can share a tablet

let kept = load("bonus-words") ?? {};
let slate = null;
let waits = null; // the notice for a board that goes without the child's asking
let hasAsked = false;

const letters = () => kept[slate.dataset.keep] ?? "";

function show() {
  slate.firstElementChild.textContent = letters();
  slate.style.setProperty("--length", letters().length);
}

function change(text) {
  const word = [slate.dataset.keep, text.slice(0, Number(slate.dataset.most))];
  kept = Object.fromEntries([...Object.entries(kept), word].slice(-MOST_KEPT - 1));
  store("bonus-words", kept);
  playEffect("tap");
  show();
}

onScreen(() => {
  const before = slate;
  slate = document.getElementById("bonus-slate");
  if (before && before !== slate && waits) showNotice(waits);
  if (before !== slate) waits = slate && document.getElementById("bonus-waits").firstElementChild;
  if (slate) show();
  const listen = document.getElementById("bonus-listen");
  if (listen && hasAsked) speak(listen);
  if (listen || !root().querySelector("#bonus-ask")) hasAsked = false;
});

container.addEventListener("click", ({ target }) => {
  if (target.closest("#bonus-ask")) hasAsked = true;
  if (!slate) return;
  const letter = target.closest("[data-types]")?.dataset.types;
  if (letter) change(letters() + letter);
  if (target.closest("#bonus-rub-out")) change(letters().slice(0, -1));
  const isLeaving = target.closest("#bonus-actions button");
  waits = isLeaving ? null : document.getElementById("bonus-waits").firstElementChild;
});

document.addEventListener("keydown", (event) => {
  if (!slate || event.ctrlKey || event.metaKey || event.altKey) return;
  if (getComputedStyle(slate).visibility === "hidden") return;
  if (/^[a-z]$/i.test(event.key)) change(letters() + event.key.toLowerCase());
  else if (event.key === "Backspace") change(letters().slice(0, -1));
  else return;
  document.getElementById("bonus-done").focus();
});

document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.elt.id === "bonus-done") detail.parameters.letters = letters();
});

// A rude word is not left on show.
document.addEventListener("notice", ({ detail }) => {
  if (slate && detail === "TryAnotherWord") change("");
});
