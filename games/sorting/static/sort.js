// Speaks each new card, so that a child who cannot read can sort by ear.

import { untold } from "../../js/instructions.js";
import { onScreen } from "../../js/screen.js";
import { playEffect, speakInTurn } from "../../js/sound.js";

let turn = null;

onScreen(() => {
  const sort = document.getElementById("sort");
  const before = turn;
  turn = sort?.dataset.turn;
  if (!sort || turn === before) return;
  if (before && sort.dataset.effect) playEffect(sort.dataset.effect);
  speakInTurn([
    ...sort.querySelectorAll("[data-spoken=first]"),
    ...untold(),
    ...sort.querySelectorAll("[data-spoken='']"),
  ]);
});
