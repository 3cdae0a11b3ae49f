// Speaks each new card, so that a child who cannot read knows what to do.

import { untold } from "../../js/instructions.js";
import { onScreen, root } from "../../js/screen.js";
import { playEffect, speakInTurn } from "../../js/sound.js";
import "../../js/speller.js";

let key = null;

onScreen(() => {
  const card = document.getElementById("spell");
  const before = key;
  key = card?.dataset.card;
  if (!card || key === before) return;
  if (before && card.dataset.effect) playEffect(card.dataset.effect);
  speakInTurn([...untold(), ...card.querySelectorAll("[data-spoken]")]);
});

// This hears a tap on a tile after the boxes have taken it.
document.addEventListener("click", ({ target }) => {
  if (!key || !target.closest("[data-tile]") || root().dataset.jsHand !== "laid") return;
  const instruction = untold('[data-when="laid"]');
  if (instruction.length) speakInTurn(instruction);
});
