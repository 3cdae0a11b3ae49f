// Shows the children of a .slides one at a time: the projector's tables, pages of names, and words.
// They take turns, unless the teacher has stepped through them or the server says data-still.

import { container, onScreen } from "./screen.js";

const SECONDS = 8;
const TICK_MS = 500;

const shownSince = new WeakMap();
const shownIn = (slides) => slides.querySelector(":scope > [data-js-shown]");

function show(slides, slide) {
  if (slide !== shownIn(slides)) shownSince.set(slides, performance.now());
  for (const each of slides.children) each.toggleAttribute("data-js-shown", each === slide);
  for (const each of container.querySelectorAll("[data-marks-slide]")) {
    const marked = document.getElementById(each.dataset.marksSlide);
    each.toggleAttribute("data-js-shown", Boolean(marked?.hasAttribute("data-js-shown")));
  }
  container.dispatchEvent(new Event("slide"));
}

function showNext(slides) {
  show(slides, shownIn(slides)?.nextElementSibling ?? slides.firstElementChild);
}

// Nothing is taken away from under the keyboard's focus, a sheet or a word's meaning.
const isStill = (slides) =>
  slides.matches("[data-still], [data-js-still], [inert] *") ||
  slides.contains(document.activeElement) ||
  !document.getElementById("word-card").hidden;

onScreen(() => {
  for (const slides of container.querySelectorAll(".slides")) {
    show(slides, shownIn(slides) ?? slides.firstElementChild);
  }
});

container.addEventListener("click", (event) => {
  const button = event.target.closest("[data-next-slide]");
  if (!button) return;
  const slides = document.getElementById(button.dataset.nextSlide);
  slides.toggleAttribute("data-js-still", true);
  showNext(slides);
});

setInterval(() => {
  for (const slides of container.querySelectorAll(".slides")) {
    const seconds = (performance.now() - shownSince.get(slides)) / 1000;
    if (seconds >= Number(slides.dataset.seconds ?? SECONDS) && !isStill(slides)) showNext(slides);
  }
}, TICK_MS);
