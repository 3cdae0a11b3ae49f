// The entry point of every page. It also handles going back, and print buttons.

import "./back_button.js";
import "./forms.js";
import "./tap_guard.js";
import "./unsaved_text.js";

// Safari keeps a left page in memory whatever its headers say, and tablets are shared.
addEventListener("pageshow", (event) => {
  if (!event.persisted) return;
  document.body.hidden = true;
  location.reload();
});

document.addEventListener("click", (event) => {
  if (event.target.closest("[data-print]")) print();
  // The browser then fills the last page's form in again. The link's address is for a new tab.
  if (event.target.closest("[data-back]") && history.length > 1) {
    event.preventDefault();
    history.back();
  }
});
