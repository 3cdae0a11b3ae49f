// Speaks each new card, so that a child who cannot read knows what to do.

import { onScreen } from "../../js/screen.js";
import { playEffect, speakInTurn } from "../../js/sound.js";
import "../../js/speller.js";

const told = new Set(); // an instruction is said once, and after that by its own button
let key = null;

onScreen(() => {
  const card = document.getElementById("spell");
  const before = key;
  key = card?.dataset.card;
  if (!card || key === before) return;
  const instruction = document.querySelector("#prompt > :last-child .speak");
  const isNew = !told.has(instruction.dataset.say);
  told.add(instruction.dataset.say);
  if (before && card.dataset.effect) playEffect(card.dataset.effect);
  speakInTurn([...(isNew ? [instruction] : []), ...card.querySelectorAll("[data-spoken]")]);
});
