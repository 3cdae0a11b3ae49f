// Lets a child lay peas on a pod. A tap shows at once; the server keeps a draft, and judges Done.

import { saveDraft, watchDraft } from "../../js/drafts.js";
import { announce } from "../../js/notices.js";
import { container, onScreen, root } from "../../js/screen.js";
import { playEffect } from "../../js/sound.js";

const GAP = "_";
const FRESH_PLACES = 3; // that an empty pod shows before it starts to grow

const laid = new Map(); // a place's number, and the pea of the hand that lies there
let pod = null;
let key = null;
let held = null;
let hint = ""; // the step of the hint on show
let isHintNew = false; // no pea has been laid since it came
let savedFor = null; // the token under which the draft was last sent

const peas = () => [...container.querySelectorAll("#own-peas [data-letter]")];
const freePeas = () => peas().filter((pea) => ![...laid.values()].includes(pea));
const places = () => [...pod.querySelectorAll("[data-place]")];
const doneButton = () => document.getElementById("done");
const numberOf = (place) => Number(place.dataset.place);
const isHinted = (piece) => piece.hasAttribute("data-js-glow");
const openPlaces = () => places().filter((place) => !place.hidden && !laid.has(numberOf(place)));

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

// Whether the child has done what the hint says, so that only Done is left to tap.
function hasFollowedHint() {
  const word = pod.closest("[data-hint]").dataset.hintWord;
  if (word) return move().letters.toLowerCase() === word;
  return !isHintNew && places().every((place) => !isHinted(place) || laid.has(numberOf(place)));
}

function render() {
  const glowing = places().filter(isHinted);
  const [first, last] = span([...laid.keys(), ...glowing.map(numberOf)]);
  const [firstPea, lastPea] = span(laid.keys());
  const length = lastPea - firstPea + 1;
  const spare = length < Number(pod.dataset.size) ? 1 : 0;
  const from = pod.dataset.beneath ? Math.min(first, firstPea - spare) : 0;
  const to = Math.max(last, lastPea + spare, pod.dataset.beneath ? 0 : FRESH_PLACES - 1);
  for (const place of places()) {
    const number = numberOf(place);
    const letter = laid.get(number)?.dataset.letter;
    place.hidden = number < from || number > to;
    place.toggleAttribute("data-js-filled", Boolean(letter));
    place.querySelector(".laid").hidden = !letter;
    place.querySelector(".laid b").textContent = letter ?? "";
    const name = letter ? `Your ${letter}: take it back` : place.dataset.name;
    place.setAttribute("aria-label", !letter && isHinted(place) ? `${name}, hint` : name);
  }
  pod.style.setProperty("--places", to - from + 1);
  pod.toggleAttribute("data-js-changed", laid.size > 0);
  const free = freePeas();
  for (const pea of peas()) {
    pea.disabled = !free.includes(pea);
    pea.setAttribute("aria-pressed", pea === held);
    pea.setAttribute("aria-label", pea.dataset.letter + (isHinted(pea) ? ", hint" : ""));
  }
  const isReady = hint ? hasFollowedHint() : laid.size > 0;
  if (hint) doneButton().toggleAttribute("data-js-glow", isReady);
  root().dataset.jsHand = held ? "holding" : isReady ? "laid" : "";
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
  const step = pod?.closest("[data-hint]").dataset.hint ?? "";
  if (step !== hint) [hint, isHintNew, held] = [step, true, null];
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
  if (place) [held, isHintNew] = [null, false];
  playEffect("tap");
  render();
  if (place) {
    save();
    announcePod();
  }
  if (event.detail === 0 && (held || place)) nextByKeyboard()?.focus();
});

function announcePod() {
  const letters = [...move().letters.toUpperCase()].map((each) => (each === GAP ? "gap" : each));
  announce(letters.length ? `Your pod has ${letters.join(", ")}.` : "Your pod is empty.");
  if (hint && hasFollowedHint()) announce(root().querySelector('[data-when="laid"]').textContent);
}

// Returns the piece or button for the next step, following any hint.
function nextByKeyboard() {
  if (hint && !held && hasFollowedHint()) return doneButton();
  const choices = held ? openPlaces() : freePeas();
  return choices.find(isHinted) ?? choices[0] ?? doneButton();
}

// Left and right go along the pod or the hand. Up and down go between those and Done.
function neighborOf(piece, arrow) {
  const rows = [places().filter((place) => !place.hidden), freePeas(), [doneButton()]];
  const row = rows.findIndex((each) => each.includes(piece));
  if (row < 0) return null;
  const along = { ArrowLeft: -1, ArrowRight: 1 }[arrow];
  if (along) return rows[row][rows[row].indexOf(piece) + along];
  return rows[row + (arrow === "ArrowUp" ? -1 : 1)]?.[0];
}

document.addEventListener("keydown", (event) => {
  if (!pod || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target.closest("input") || getComputedStyle(pod).visibility === "hidden") return;
  const neighbor = event.key.startsWith("Arrow") && neighborOf(event.target, event.key);
  if (neighbor) {
    event.preventDefault();
    neighbor.focus();
  } else if (event.key === "Backspace") {
    held = null;
    render();
    places().find((place) => numberOf(place) === [...laid.keys()].pop())?.click();
  } else {
    const letter = event.key.toLowerCase();
    freePeas().find((pea) => pea.dataset.letter === letter && pea !== held)?.click();
  }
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
