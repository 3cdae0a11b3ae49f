// Counts a tally's peas one at a time. The true numbers are in the page all along.

import { container, onScreen, prefersReducedMotion } from "../../js/screen.js";
import { playEffect } from "../../js/sound.js";

const PEA_MS = 260;

const counted = new Set();

function count(tally) {
  const counters = [...tally.querySelectorAll("[data-count-of]")];
  const steps = counters.flatMap((counter) =>
    [...tally.querySelectorAll(`[data-count-for="${counter.dataset.countOf}"]`)].map(
      (pea, index) => ({ counter, pea, number: index + 1 }),
    ),
  );
  const alone = container.querySelectorAll("[data-counting]").length === 1;
  for (const counter of counters) counter.dataset.jsCount = 0;
  steps.forEach(({ counter, pea, number }, index) => {
    setTimeout(() => {
      if (!pea.isConnected) return;
      counter.dataset.jsCount = number;
      pea.animate([{}, { transform: "translateY(-30%) scale(1.3)" }, {}], 2 * PEA_MS);
      if (alone) playEffect("count");
    }, PEA_MS * (index + 2));
  });
  const done = () => counters.forEach((counter) => delete counter.dataset.jsCount);
  setTimeout(done, PEA_MS * (steps.length + 2));
}

// On the projector, a tally waits until its table is in the spotlight.
function countNew() {
  for (const tally of container.querySelectorAll("[data-counting]")) {
    if (tally.closest(".slides > :not([data-js-shown])")) continue;
    if (!counted.has(tally.id) && !prefersReducedMotion()) count(tally);
    counted.add(tally.id);
  }
}

onScreen(countNew);
container.addEventListener("slide", countNew);
