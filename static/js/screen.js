// The live screen. htmx morphs each new one into the page, so focus and animations carry on.
// This sets up the morph, drops screens that are out of date, and tells other scripts of the rest.

export const container = document.getElementById("screen");
export const root = () => document.getElementById("root");
export const version = () => Number(root().dataset.version);
export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export const isUncovered = (element) =>
  !element.closest("[inert]") && getComputedStyle(element).visibility === "visible";
export const isVisible = (element) => element.offsetParent !== null && isUncovered(element);

let hasBegun = false;

// Calls `listener` after each new screen. It is an event, so one listener's fault stops no other.
// An activity's scripts must go before the shared ones, even those that today.js fetches later.
export function onScreen(listener) {
  container.addEventListener("screen", listener, { capture: hasBegun });
}

export function dispatchScreen() {
  hasBegun = true;
  const glow = root().dataset.glow.split(" ");
  for (const piece of container.querySelectorAll("[data-piece]")) {
    piece.toggleAttribute("data-js-glow", glow.includes(piece.dataset.piece));
  }
  container.dispatchEvent(new Event("screen"));
}

export function findInHtml(html, id) {
  const parsed = document.createElement("template");
  parsed.innerHTML = html;
  return parsed.content.getElementById(id);
}

// Whether `html` holds a screen for the present page state, no older than the one on show.
function isCurrent(html) {
  const data = findInHtml(html, "root")?.dataset;
  if (!data || Number(data.version) < version()) return false;
  return !("query" in data) || data.query === location.search.slice(1);
}

// Swaps in a screen that no element of the page is waiting for, such as one from the stream.
export function swapScreen(html) {
  if (!isCurrent(html)) return;
  htmx.swap(root(), html, { swapStyle: "morph" }, { contextElement: container, select: "#root" });
}

// A morph leaves alone an element whose data-keep is unchanged, and attributes that scripts set.
Object.assign(Idiomorph.defaults.callbacks, {
  beforeNodeMorphed: (old, fresh) => !old.dataset?.keep || old.dataset.keep !== fresh.dataset.keep,
  beforeAttributeUpdated: (name) => name !== "style" && !name.startsWith("data-js-"),
});

container.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (!detail.shouldSwap) return;
  if (detail.requestConfig.elt.isConnected) {
    // Responses overtake each other, and the stream.
    detail.shouldSwap = isCurrent(detail.serverResponse);
  } else {
    // A button that has left the page inherits no hx-ext or hx-swap, so htmx would not morph.
    detail.shouldSwap = false;
    swapScreen(detail.serverResponse);
  }
});

container.addEventListener("htmx:afterSettle", dispatchScreen);
