// Marks the start of each step: it chimes for a new turn, and scrolls a zoomed page to its instruction.

import { container, onScreen } from "../../js/screen.js";
import { playEffect } from "../../js/sound.js";

let step = null;

onScreen(() => {
  const sea = container.querySelector(".sea");
  const before = step;
  step = sea?.dataset.step ?? "";
  if (!sea || before === null || step === before) return;
  if (sea.matches(".step-spin")) playEffect("plain");
  sea.parentElement.scrollTop = 0;
});
