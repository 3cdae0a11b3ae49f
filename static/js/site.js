// The entry point of every page. It also handles Safari's back button, and print buttons.

import "./forms.js";
import "./tap_guard.js";

// Safari keeps a left page in memory whatever its headers say, and tablets are shared.
addEventListener("pageshow", (event) => {
  if (!event.persisted) return;
  document.body.hidden = true;
  location.reload();
});

document.addEventListener("click", (event) => {
  if (event.target.closest("[data-print]")) print();
});
