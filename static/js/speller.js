// The letter board. It is our own, so that no keyboard can correct or suggest a spelling.

import { saveDraft, watchDraft } from "./drafts.js";
import { announce, spelledOut } from "./notices.js";
import { container, onScreen, root } from "./screen.js";
import { playEffect } from "./sound.js";

let slate = null;
let key = null;
let letters = "";
let isShifted = false;

const shiftKey = () => document.getElementById("shift");
const keyFor = (sign) => container.querySelector(`[data-types="${CSS.escape(sign)}"]`);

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

// Shift holds for one letter, as it does on a tablet's own keyboard.
function shift(isOn) {
  isShifted = isOn;
  shiftKey()?.setAttribute("aria-pressed", isOn);
  shiftKey()?.parentElement.toggleAttribute("data-js-shifted", isOn);
}

function type(sign) {
  if (sign === " " && (!letters || letters.endsWith(" "))) return;
  const typed = isShifted ? sign.toUpperCase() : sign;
  change(letters + typed);
  announce(spelledOut(typed));
  shift(false);
}

function erase() {
  change(letters.slice(0, -1));
  announce(letters ? `You have ${spelledOut(letters)}` : "Your word is empty");
}

onScreen(() => {
  slate = document.getElementById("slate");
  shift(isShifted && slate?.dataset.keep === key); // a new screen has put the key back up
  if (slate?.dataset.keep === key) return;
  key = slate?.dataset.keep;
  if (slate) write(slate.dataset.draft);
});

container.addEventListener("click", ({ target }) => {
  if (!slate) return;
  const sign = target.closest("[data-types]")?.dataset.types;
  if (sign) type(sign);
  if (target.closest("#shift")) shift(!isShifted);
  if (target.closest("#rub-out")) erase();
  if (target.closest("#skip")) watchDraft(slate, false);
});

// A keyboard has the board's keys and no others. On a button, Space and Enter still press it.
document.addEventListener("keydown", (event) => {
  if (!slate || event.ctrlKey || event.metaKey || event.altKey) return;
  if (getComputedStyle(slate).visibility === "hidden" || slate.closest("[inert]")) return;
  if ([" ", "Enter"].includes(event.key) && event.target.closest("a, button")) return;
  // On many keyboards the apostrophe is a dead key, which waits to put an accent on a letter.
  const isApostrophe = /^[’‘´`]$/.test(event.key) || (event.key === "Dead" && event.code === "Quote");
  const sign = isApostrophe ? "'" : event.key;
  if (keyFor(sign.toLowerCase())) type(shiftKey() ? sign : sign.toLowerCase());
  else if (sign === "Backspace") erase();
  else if (sign !== "Enter") return;
  else if (letters && !event.repeat) document.getElementById("spelled").click();
  event.preventDefault(); // Firefox would open its search bar for an apostrophe
  slate.focus({ preventScroll: true });
});

document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.elt.id === "spelled") detail.parameters.letters = letters;
});

// A rude word is not left on show.
document.addEventListener("notice", ({ detail }) => {
  if (slate && detail === "TryAnotherWord") change("");
});
