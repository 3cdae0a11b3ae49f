// Ignores the second half of a double tap, whatever has appeared under the finger by then.
// A clear box covers the spot that was tapped for a moment. The rest of the page stays usable.

import { load, store } from "./tab_storage.js";

const CONTROLS = "a[href], button, summary";
const DOUBLE_TAP_MS = 500;
const APPEARED_MS = 400; // for what takes a tapped control's place
const LINGER_MS = 2000; // how long a finger is taken to stay over the spot
const DRIFT_PX = 24; // between the two taps

const guard = document.createElement("div");
let tap = null; // the latest: { at, box, control, meaning, byKey }
let mouse = null; // { clientX, clientY, label }
let guardedUntil = 0;
let lifting = null;

guard.id = "tap-guard";
guard.hidden = true;
document.body.append(guard);

function cover({ left, top, right, bottom }, ms) {
  guardedUntil = Math.max(guardedUntil, performance.now() + ms);
  Object.assign(guard.style, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${right - left}px`,
    height: `${bottom - top}px`,
  });
  guard.hidden = false;
  clearTimeout(lifting);
  lifting = setTimeout(() => (guard.hidden = true), guardedUntil - performance.now());
}

function boxAround(control, { clientX, clientY }, byKey) {
  const { left, top, right, bottom } = control.getBoundingClientRect();
  if (byKey) return { left, top, right, bottom };
  return {
    left: Math.min(left, clientX - DRIFT_PX),
    top: Math.min(top, clientY - DRIFT_PX),
    right: Math.max(right, clientX + DRIFT_PX),
    bottom: Math.max(bottom, clientY + DRIFT_PX),
  };
}

// What a control would do. A morph can give the same element another meaning.
function meaningOf(control) {
  if (!control.isConnected || control.closest("[inert]")) return "";
  const { phase } = control.closest("[data-phase]")?.dataset ?? {};
  return [phase, control.getAttribute("hx-post"), control.getAttribute("hx-vals")].join();
}

const fingerLingers = () => tap && Math.abs(Date.now() - tap.at) < LINGER_MS;

addEventListener(
  "click",
  (event) => {
    if (!event.isTrusted) return;
    const control = event.target.closest(CONTROLS);
    const byKey = event.detail === 0;
    const isPressedAgain = byKey && !guard.hidden && tap?.byKey && control === tap.control;
    if (event.target === guard || isPressedAgain) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (control && !control.closest("[data-repeats]")) {
      const box = boxAround(control, event, byKey);
      tap = { at: Date.now(), box, control, meaning: meaningOf(control), byKey };
      cover(box, DOUBLE_TAP_MS);
    }
  },
  true,
);

// The focus stays where the first tap put it.
guard.addEventListener("mousedown", (event) => event.preventDefault());

// Another key in between shows that the next press is meant. A key held down presses once.
addEventListener(
  "keydown",
  (event) => {
    if (event.key !== "Enter" && event.key !== " ") tap = null;
    else if (event.repeat && event.target.matches(CONTROLS)) event.preventDefault();
  },
  true,
);
addEventListener("input", () => (tap = null), true);

// A slow answer brings its controls just as an impatient finger comes down again.
document.addEventListener("htmx:afterSettle", () => {
  if (!fingerLingers() || !tap.control || meaningOf(tap.control) === tap.meaning) return;
  if (tap.byKey) tap.control = document.activeElement;
  tap.meaning = meaningOf(tap.control);
  cover(tap.box, APPEARED_MS);
});

// Without its counts, which change while the control stays the same.
const labelOf = (control) => control?.textContent.replace(/[\d\s]/g, "");

addEventListener("pointermove", ({ pointerType, clientX, clientY, target }) => {
  if (pointerType !== "mouse" || target === guard) return;
  mouse = { clientX, clientY, label: labelOf(target.closest?.(CONTROLS)) };
});

// A timer can turn "End this pass" into "Next round" under a mouse that is about to click.
document.addEventListener("htmx:afterSettle", () => {
  if (!mouse) return;
  const beneath = document.elementsFromPoint(mouse.clientX, mouse.clientY);
  const control = beneath.find((each) => each !== guard)?.closest(CONTROLS);
  if (control && labelOf(control) !== mouse.label) cover(boxAround(control, mouse), APPEARED_MS);
  mouse.label = labelOf(control);
});

addEventListener("pagehide", () => {
  store("tap", fingerLingers() && !tap.byKey ? { at: tap.at, box: tap.box } : null);
});

tap = load("tap");
if (fingerLingers()) cover(tap.box, APPEARED_MS);
