// Speaks each new card, so that a child who cannot read can sort by ear.

import { onScreen } from "../../js/screen.js";
import { playEffect, speakInTurn } from "../../js/sound.js";

const told = new Set(); // an instruction is said once, and after that by its own button
let turn = null;

onScreen(() => {
  const sort = document.getElementById("sort");
  const before = turn;
  turn = sort?.dataset.turn;
  if (!sort) told.clear(); // the next child at this tablet has not heard them
  if (!sort || turn === before) return;
  const instruction = document.querySelector("#prompt > :last-child .speak");
  const isNew = !told.has(instruction.dataset.say);
  told.add(instruction.dataset.say);
  if (before && sort.dataset.effect) playEffect(sort.dataset.effect);
  speakInTurn([
    ...sort.querySelectorAll("[data-spoken=first]"),
    ...(isNew ? [instruction] : []),
    ...sort.querySelectorAll("[data-spoken='']"),
  ]);
});
