// Shows Teach's slides one at a time. The place is kept in the address, for a reload or Back.

import { playEffect, speak, stop } from "./sound.js";
import { load, store } from "./tab_storage.js";

const MOVES = { ArrowRight: 1, ArrowDown: 1, PageDown: 1, ArrowLeft: -1, ArrowUp: -1, PageUp: -1 };

const byId = (id) => document.getElementById(id);
const root = byId("root");
const slides = [...root.querySelectorAll(".slide")];
let at = 0;

const spokenOn = (slide) => slide.querySelector("[data-spoken]");

function show(number) {
  const left = slides[at];
  at = Math.min(Math.max(number, 0), slides.length - 1);
  const slide = slides[at];
  const focused = document.activeElement;
  left.hidden = true;
  left.removeAttribute("data-js-missed");
  slide.hidden = false;
  byId("back").disabled = at === 0;
  byId("next").disabled = at === slides.length - 1;
  byId("say-again").disabled = !spokenOn(slide);
  if (focused.disabled || left.contains(focused)) byId("next").focus();
  for (const step of root.querySelectorAll("[data-go-to]")) {
    step.setAttribute("aria-current", step.dataset.goTo === slide.dataset.step ? "step" : "false");
  }
  byId("announcer").textContent = slide.innerText;
  history.replaceState(history.state, "", `#${at + 1}`);
}

function goTo(number) {
  if (!slides[number]) return;
  stop();
  show(number);
  if (spokenOn(slides[at])) speak(spokenOn(slides[at]));
}

function mute(isMuted) {
  root.toggleAttribute("data-muted", isMuted);
  byId("mute").setAttribute("aria-pressed", isMuted);
  store("teach-muted", isMuted);
  if (isMuted) stop();
}

root.addEventListener("click", (event) => {
  const button = event.target.closest("button[type=button]");
  if (!button) return;
  // After a tap, the space bar means Next, and not that button again.
  if (event.detail > 0) button.blur();
  const slide = slides[at];
  if (button.id === "next") goTo(at + 1);
  else if (button.id === "back") goTo(at - 1);
  else if (button.id === "mute") mute(!root.hasAttribute("data-muted"));
  else if (button.id === "say-again") speak(spokenOn(slide), { asked: true });
  else if ("goTo" in button.dataset) {
    goTo(slides.findIndex((each) => each.dataset.step === button.dataset.goTo));
  } else if ("right" in button.dataset) {
    playEffect("glad");
    goTo(at + 1);
  } else if ("wrong" in button.dataset) {
    slide.setAttribute("data-js-missed", "");
    speak(slide.querySelector("[data-correction]"));
  }
});

document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const isSpace = event.key === " " && !event.target.closest("button:enabled");
  const by = isSpace ? 1 : MOVES[event.key];
  if (!by) return;
  event.preventDefault();
  if (!event.repeat) goTo(at + by);
});

const placeInAddress = () => (parseInt(location.hash.slice(1), 10) || 1) - 1;
addEventListener("hashchange", () => show(placeInAddress()));

mute(load("teach-muted") === true);
if (location.hash) show(placeInAddress());
else goTo(0);
