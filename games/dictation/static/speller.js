// The letter board. It is our own, so that no keyboard can correct or suggest a spelling.

import { saveDraft, watchDraft } from "../../js/drafts.js";
import { container, onScreen, root } from "../../js/screen.js";
import { playEffect } from "../../js/sound.js";

let slate = null;
let key = null;
let letters = "";

function write(text) {
  letters = text.slice(0, Number(slate.dataset.most));
  slate.lastElementChild.textContent = letters;
  slate.style.setProperty("--length", letters.length);
  root().dataset.jsHand = letters ? "laid" : "";
  watchDraft(slate, letters !== "");
}

function change(text) {
  write(text);
  playEffect("tap");
  saveDraft(slate, { type: "spell", letters });
}

onScreen(() => {
  slate = document.getElementById("slate");
  if (slate?.dataset.keep === key) return;
  key = slate?.dataset.keep;
  if (slate) write(slate.dataset.draft);
});

container.addEventListener("click", (event) => {
  if (!slate) return;
  const letter = event.target.closest("[data-types]")?.dataset.types;
  if (letter) change(letters + letter);
  if (event.target.closest("#rub-out")) change(letters.slice(0, -1));
  if (event.target.closest("#skip")) watchDraft(slate, false);
});

document.addEventListener("keydown", (event) => {
  if (!slate || event.ctrlKey || event.metaKey || event.altKey) return;
  if (getComputedStyle(slate).visibility === "hidden") return;
  if (/^[a-z]$/i.test(event.key)) change(letters + event.key.toLowerCase());
  else if (event.key === "'" && document.getElementById("apostrophe")) {
    event.preventDefault(); // Firefox would open its search bar
    change(`${letters}'`);
  } else if (event.key === "Backspace") change(letters.slice(0, -1));
  else return;
  document.getElementById("spelled").focus();
});

document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.elt.id === "spelled") detail.parameters.letters = letters;
});

// A rude word is not left on show.
document.addEventListener("notice", ({ detail }) => {
  if (slate && detail === "TryAnotherWord") change("");
});
