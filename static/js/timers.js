// Counts the sand timers down. The server gives seconds left, so a tablet's own clock may be wrong.

import { announce } from "./notices.js";
import { container, onScreen } from "./screen.js";

const WARNING_SECONDS = 10; // when a screen reader tells its player

let timers = [];

function update() {
  for (const { element, left, allowed, since } of timers) {
    const passed = "running" in element.dataset ? (performance.now() - since) / 1000 : 0;
    const now = Math.max(left - Math.max(passed, 0), 0);
    element.toggleAttribute("data-js-held", passed < 0);
    element.style.setProperty("--left", (now / allowed).toFixed(3));
    element.toggleAttribute("data-js-empty", now === 0);
    const number = element.querySelector("b");
    const [before, seconds] = [Number(number.textContent), Math.ceil(now)];
    if (seconds === before) continue;
    number.textContent = seconds;
    const isWarning = before > WARNING_SECONDS && seconds <= WARNING_SECONDS;
    if (isWarning && element.closest(".tablet .top")) announce(`${seconds} seconds left.`);
  }
}

onScreen(() => {
  timers = [...container.querySelectorAll(".timer")].map((element) => ({
    element,
    left: Number(element.dataset.left),
    allowed: Number(element.dataset.allowed),
    since: performance.now() + 1000 * Number(element.dataset.held ?? 0),
  }));
  update();
});

setInterval(update, 250);
