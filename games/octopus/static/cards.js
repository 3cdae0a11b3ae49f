// Holding a blend, until it is laid on an ending or at a tip.

import { frame, onScreen, root, wantsStillness } from "../../js/screen.js";
import { chime } from "../../js/sound.js";

let held = null; // an index into the hand
let hand = "";

const blends = () => [...frame.querySelectorAll("[data-blend]")];

function paint() {
  blends().forEach((blend, index) => blend.setAttribute("aria-pressed", index === held));
  root().dataset.jsHand = held === null ? "" : "holding";
}

onScreen(() => {
  const now = blends().map((blend) => blend.dataset.blend);
  if (!now.length && !hand) return;
  if (now.join() !== hand) held = now.length === 1 ? 0 : null;
  hand = now.join();
  paint();
});

frame.addEventListener("click", (event) => {
  const index = blends().indexOf(event.target.closest("[data-blend]"));
  if (index < 0) return;
  // A lone blend is in hand from the start, and a child who taps it means to pick it up.
  held = index === held && blends().length > 1 ? null : index;
  chime("tap");
  paint();
  if (event.detail === 0 && held !== null) frame.querySelector(".endings button")?.focus();
});

document.addEventListener("htmx:configRequest", (event) => {
  if (!event.detail.elt.hasAttribute("data-takes-blend")) return;
  if (held !== null) {
    event.detail.parameters.blend = blends()[held].dataset.blend;
    return;
  }
  event.preventDefault();
  if (wantsStillness()) return;
  const lifts = ["none", "translateY(-0.4em)", "none"].map((transform) => ({ transform }));
  for (const blend of blends()) blend.animate(lifts, { duration: 300, iterations: 2 });
});
