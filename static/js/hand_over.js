// "Pass the tablet": its button appears once the last child has stopped tapping, so that only the
// next child presses it. The server then lifts the cover, and starts that child's timer.

import { announce } from "./notices.js";
import { container, onScreen } from "./screen.js";

const STILL_MS = 1200;

let curtain = null;
let waiting = null;

function waitForStillness() {
  clearTimeout(waiting);
  if (!curtain || curtain.hasAttribute("data-js-ready")) return;
  waiting = setTimeout(() => {
    curtain.setAttribute("data-js-ready", "");
    curtain.querySelector("[data-dismiss]").focus({ preventScroll: true });
  }, STILL_MS);
}

onScreen(() => {
  const shown = container.querySelector(".hand-over");
  if (shown === curtain) return;
  curtain = shown;
  if (curtain) announce(curtain.querySelector(".prompt-line").textContent);
  else document.getElementById("prompt")?.focus({ preventScroll: true });
  waitForStillness();
});

addEventListener("pointerdown", waitForStillness, true);
addEventListener("keydown", waitForStillness, true);
