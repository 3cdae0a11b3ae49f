// Keeps the keyboard's focus somewhere useful as screens change and sheets open.

import { container, onScreen, root } from "./screen.js";

let sheet = null;
let opener = null;
let focused = null;

const takesFocus = (element) =>
  container.contains(element) &&
  !element.disabled &&
  element.offsetParent !== null &&
  getComputedStyle(element).visibility === "visible";

// Moves the focus if a new screen removed, disabled or covered what had it. Under a pause it waits.
function restoreFocus() {
  const active = document.activeElement;
  if (!focused || (active !== document.body && !container.contains(active))) return;
  const fallbacks = ["[data-autofocus]", "[data-dismiss]", "#prompt", "nav :enabled, nav a"];
  const choices = [focused, ...fallbacks.map((selector) => container.querySelector(selector))];
  // A zoomed tablet scrolls to the new instruction. A teacher's page stays where she has put it.
  choices.find(takesFocus)?.focus({ preventScroll: !root().matches(".tablet") });
}

container.addEventListener("focusin", ({ target }) => (focused = target));
document.addEventListener("pointerdown", () => (focused = null));

container.addEventListener(
  "click",
  (event) => {
    const button = event.target.closest("[data-page-state]");
    if (button && !sheet) opener = button;
  },
  true,
);

onScreen(() => {
  const now = container.querySelector("[data-autofocus]");
  if (now !== sheet) (now ?? opener)?.focus();
  sheet = now;
  restoreFocus();
});
