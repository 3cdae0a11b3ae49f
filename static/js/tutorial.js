// Leads a learner through a step of the tutorial. One piece glows, and no other can be tapped, so
// the game never gets into a state that the instructions do not fit.

import { announce, showNotice } from "./notices.js";
import { container, onScreen } from "./screen.js";

const TAPPED = '[aria-pressed="true"], :disabled, [data-js-filled]';

let next = null; // the piece to tap

const pieceOf = (line) => container.querySelector(`[data-piece="${line.dataset.tap}"]`);

// Shows the first tap that has not been made, and returns its line.
function render() {
  const lines = [...container.querySelectorAll("[data-tap]")].reverse();
  const shown = lines.find((line) => !pieceOf(line).matches(TAPPED));
  next = shown ? pieceOf(shown) : null;
  for (const line of lines) line.hidden = line !== shown;
  for (const piece of container.querySelectorAll("[data-piece]")) {
    piece.toggleAttribute("data-js-glow", piece === next);
  }
  return shown;
}

onScreen(render);

container.addEventListener(
  "click",
  (event) => {
    const piece = event.target.closest("[data-piece], [data-move]");
    if (!piece || piece === next) return;
    event.stopImmediatePropagation();
    showNotice(document.getElementById("wrong-tap").firstElementChild);
  },
  true,
);

// On the document, so that the game's own script has dealt with the tap.
document.addEventListener("click", (event) => {
  const before = next;
  const line = render();
  if (!line || next === before) return;
  announce(line.textContent);
  if (event.detail === 0) next.focus();
});
