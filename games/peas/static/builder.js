// Lets a child lay peas on a pod. A tap shows at once; the server keeps a draft, and judges Done.

import { saveDraft, watchDraft } from "../../js/drafts.js";
import { container, onScreen, root } from "../../js/screen.js";
import { playEffect } from "../../js/sound.js";

const GAP = "_";
const FRESH_PLACES = 3; // that an empty pod shows before it starts to grow

const laid = new Map(); // a place's number, and the pea of the hand that lies there
let pod = null;
let key = null;
let held = null;
let savedFor = null; // the token under which the draft was last sent

const peas = () => [...container.querySelectorAll("#own-peas [data-letter]")];
const freePeas = () => peas().filter((pea) => ![...laid.values()].includes(pea));
const places = () => [...pod.querySelectorAll("[data-place]")];
const numberOf = (place) => Number(place.dataset.place);

function span(numbers) {
  const all = [...numbers, ...[...pod.dataset.beneath].keys()];
  return all.length ? [Math.min(...all), Math.max(...all)] : [0, -1];
}

function move() {
  const { beneath } = pod.dataset;
  const [first, last] = span(laid.keys());
  let letters = "";
  for (let number = first; number <= last; number += 1) {
    letters += laid.get(number)?.dataset.letter.toUpperCase() ?? beneath[number] ?? GAP;
  }
  return { type: "build", letters, start: beneath ? -first : 0, beneath };
}

function render() {
  const glowing = places().filter((place) => place.hasAttribute("data-js-glow"));
  const [first, last] = span([...laid.keys(), ...glowing.map(numberOf)]);
  const [firstPea, lastPea] = span(laid.keys());
  const length = lastPea - firstPea + 1;
  const spare = length < Number(pod.dataset.size) ? 1 : 0;
  const from = pod.dataset.beneath ? Math.min(first, firstPea - spare) : 0;
  const to = Math.max(last, lastPea + spare, pod.dataset.beneath ? 0 : FRESH_PLACES - 1);
  for (const place of places()) {
    const number = numberOf(place);
    const letter = laid.get(number)?.dataset.letter;
    const old = pod.dataset.beneath[number];
    place.hidden = number < from || number > to;
    place.toggleAttribute("data-js-filled", Boolean(letter));
    place.querySelector(".laid").hidden = !letter;
    place.querySelector(".laid b").textContent = letter ?? "";
    const empty = number < 0 ? "In front" : `Place ${number + 1}`;
    const name = letter ? `Your ${letter}: take it back` : old ? `On top of ${old}` : empty;
    place.setAttribute("aria-label", name);
  }
  pod.style.setProperty("--places", to - from + 1);
  const free = freePeas();
  for (const pea of peas()) {
    pea.disabled = !free.includes(pea);
    pea.setAttribute("aria-pressed", pea === held);
  }
  root().dataset.jsHand = held ? "holding" : laid.size ? "laid" : "";
  watchDraft(pod, laid.size > 0);
}

function save() {
  savedFor = root().dataset.token;
  saveDraft(pod, move());
}

function restore() {
  const { draft, start, beneath } = pod.dataset;
  [...draft].forEach((letter, index) => {
    const pea = freePeas().find((each) => each.dataset.letter.toUpperCase() === letter);
    if (pea) laid.set(index - (beneath ? Number(start) : 0), pea);
  });
  savedFor = root().dataset.token;
}

onScreen(() => {
  pod = document.getElementById("places");
  if (pod?.dataset.keep !== key) {
    key = pod?.dataset.keep;
    held = null;
    laid.clear();
    root().dataset.jsHand = "";
    if (pod) restore();
  }
  if (!pod) return;
  render();
  if (laid.size && savedFor !== root().dataset.token) save();
});

container.addEventListener("click", (event) => {
  const pea = pod && event.target.closest("#own-peas [data-letter]");
  const place = pod && event.target.closest("[data-place]");
  if (!pea && !place) return;
  if (pea) held = pea === held ? null : pea;
  else if (held) laid.set(numberOf(place), held);
  else if (!laid.delete(numberOf(place))) return;
  if (place) held = null;
  playEffect("tap");
  render();
  if (place) save();
  // With a keyboard, go on to where the next step is.
  const open = places().find((each) => !each.hidden && !laid.has(numberOf(each)));
  const next = held ? open : place && freePeas()[0];
  if (event.detail === 0) next?.focus();
});

document.addEventListener("keydown", (event) => {
  if (!pod || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target.closest("input") || getComputedStyle(pod).visibility === "hidden") return;
  freePeas().find((pea) => pea.dataset.letter === event.key.toLowerCase() && pea !== held)?.click();
});

document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (pod && detail.elt.id === "done") Object.assign(detail.parameters, move());
});

// A rude word is not left on show.
document.addEventListener("notice", ({ detail }) => {
  if (!pod || detail !== "TryAnotherWord") return;
  laid.clear();
  render();
  save();
});
