// Speaks each new card, so that a child who cannot read knows what to do.

import { onScreen, root } from "../../js/screen.js";
import { playEffect, speakInTurn } from "../../js/sound.js";
import "../../js/speller.js";

const told = new Set();
let key = null;

// An instruction is said once. After that it has its own button.
function untold(line) {
  const speaker = document.querySelector(`#prompt > ${line} .speak`);
  if (!speaker || told.has(speaker.dataset.say)) return [];
  told.add(speaker.dataset.say);
  return [speaker];
}

onScreen(() => {
  const card = document.getElementById("spell");
  const before = key;
  key = card?.dataset.card;
  if (!card || key === before) return;
  if (before && card.dataset.effect) playEffect(card.dataset.effect);
  speakInTurn([...untold(":last-child"), ...card.querySelectorAll("[data-spoken]")]);
});

// This hears a tap on a tile after the boxes have taken it.
document.addEventListener("click", ({ target }) => {
  if (!key || !target.closest("[data-tile]") || root().dataset.jsHand !== "laid") return;
  const instruction = untold('[data-when="laid"]');
  if (instruction.length) speakInTurn(instruction);
});
