// Keeps what a teacher's page has open (a sheet, an enlarged table) in the URL's query string.

import { reconnect } from "./connection.js";
import { container, root } from "./screen.js";

// Captured, so that a button which also posts sends the new state.
container.addEventListener(
  "click",
  (event) => {
    const button = event.target.closest("[data-page-state]");
    if (!button) return;
    const query = button.dataset.pageState.replace(/^&/, "");
    history.replaceState(null, "", query ? `?${query}` : location.pathname);
    reconnect();
  },
  true,
);

document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.verb === "post" && "query" in root().dataset && !detail.path.includes("?")) {
    detail.path += location.search;
  }
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") container.querySelector("[data-escape]")?.click();
});
