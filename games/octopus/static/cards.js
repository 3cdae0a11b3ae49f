// Lets a child pick a blend up, and sends it with the ending, tip or Put back that they tap next.

import { container, onScreen, root, prefersReducedMotion } from "../../js/screen.js";
import { playEffect } from "../../js/sound.js";

let held = null; // an index into the hand
let hand = "";

const blends = () => [...container.querySelectorAll("[data-blend]")];

function render() {
  blends().forEach((blend, index) => blend.setAttribute("aria-pressed", index === held));
  root().dataset.jsHand = held === null ? "" : "holding";
}

onScreen(() => {
  const now = blends().map((blend) => blend.dataset.blend);
  if (!now.length && !hand) return;
  if (now.join() !== hand) held = now.length === 1 ? 0 : null;
  hand = now.join();
  render();
});

container.addEventListener("click", (event) => {
  const index = blends().indexOf(event.target.closest("[data-blend]"));
  if (index < 0) return;
  // A lone blend is in hand from the start, and a child who taps it means to pick it up.
  held = index === held && blends().length > 1 ? null : index;
  playEffect("tap");
  render();
  if (held === null) return;
  container.querySelector(".endings").scrollIntoView({ block: "nearest" }); // when zoomed in
  if (event.detail === 0) container.querySelector(".endings button")?.focus();
});

document.addEventListener("htmx:configRequest", (event) => {
  if (!event.detail.elt.hasAttribute("data-takes-blend")) return;
  if (held !== null) {
    event.detail.parameters.blend = blends()[held].dataset.blend;
    return;
  }
  if (event.detail.elt.dataset.takesBlend === "or-all") return;
  event.preventDefault();
  if (prefersReducedMotion()) return;
  const lifts = ["none", "translateY(-0.4em)", "none"].map((transform) => ({ transform }));
  for (const blend of blends()) blend.animate(lifts, { duration: 300, iterations: 2 });
});
