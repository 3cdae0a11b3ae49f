// Keeps the display, and so the laptop, awake while a screen has data-stay-awake.
// Browsers offer this only on localhost and over HTTPS, and drop the lock when the tab is hidden.

import { onScreen, root } from "./screen.js";

let lock = null; // a promise of the lock, or of nothing if it was refused

function update() {
  const wanted = root().hasAttribute("data-stay-awake") && !document.hidden;
  if (wanted) {
    lock ??= navigator.wakeLock.request("screen").catch(() => null);
  } else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}

// Safari may refuse until the page is tapped, and a low battery may take the lock away.
async function retry() {
  const asked = lock;
  const held = await asked;
  if (lock === asked && (!held || held.released)) lock = null;
  update();
}

if (navigator.wakeLock) {
  onScreen(update);
  document.addEventListener("visibilitychange", update);
  document.addEventListener("click", retry);
}
