// Shows notices of what has just happened, one at a time, plays their sounds, and reads them to
// screen readers. A notice takes the instruction's place for a moment, so it covers no timer and no
// piece, and moves nothing.

import { container, findInHtml, isUncovered, isVisible, onScreen, root } from "./screen.js";
import { playEffect, speak, speakInTurn } from "./sound.js";
import { closeWordCard } from "./word_card.js";

const SHOWN_MS = 3500;
const WORD_SHOWN_MS = 5000; // long enough to look at its letters
const LASTING_MS = 20000; // unless the child taps first
const HURRIED_MS = 1800; // once another notice, a new instruction or the child is waiting
const GLIMPSE_MS = 700; // a notice that was interrupted sooner than this comes back
const RESPONSE_MS = 200; // a response's own notice comes just after its screen
const MOST_QUEUED = 4;
const MIN_FONT_PX = 12;
const SIGN_NAMES = { "'": "apostrophe", "-": "hyphen", " ": "space" };

const notices = document.getElementById("notices"); // the queue: only its first card shows
const announcer = document.getElementById("announcer");
let shown = null; // { card, since, timeout }
let seen = null;
let instruction = null;
let described = new Set();
let spokenFor = null;

// The stream leaves out the indentation that a request's answer has.
const textOf = (element) => element?.textContent.replace(/\s+/g, " ").trim() ?? "";

// A screen reader would say the letters as a word, which hides how it is spelled.
const nameOf = (sign) => SIGN_NAMES[sign] ?? (/[A-Z]/.test(sign) ? `capital ${sign}` : sign);
export const spelledOut = (text) => [...text].map(nameOf).join(", ");

// Says something to screen readers alone.
export function announce(text) {
  const line = document.createElement("span");
  line.textContent = `${text} `;
  announcer.append(line);
  setTimeout(() => line.remove(), SHOWN_MS);
}

// Announces the text of each element with data-announce, when that text or that value is new.
// One behind a curtain waits until that is lifted.
function announceChanges() {
  const elements = [...container.querySelectorAll("[data-announce]")].filter(isUncovered);
  const keyOf = (element) => `${element.dataset.announce} ${textOf(element)}`;
  for (const element of elements) {
    if (!described.has(keyOf(element))) announce(textOf(element));
  }
  described = new Set(elements.map(keyOf));
}

const isLasting = (card) => "lasting" in card.dataset;

// An element with data-speaks is spoken once for each value, when no notice or curtain is in the way.
// What has data-spoken inside it follows.
function speakOnce() {
  const element = container.querySelector("[data-speaks]");
  if (!element) spokenFor = null;
  if (!element || shown || !isUncovered(element) || element.dataset.speaks === spokenFor) return;
  spokenFor = element.dataset.speaks;
  speakInTurn([element, ...element.querySelectorAll("[data-spoken]")]);
}

// Lays the notice over the instruction, up to its speaker, in the largest type that fits there.
function place() {
  if (!shown) return;
  const line = [...container.querySelectorAll("#prompt .prompt-line")].find(isVisible);
  notices.style.cssText = "";
  notices.dataset.where = line ? "instruction" : root().matches(".tablet") ? "top" : "bottom";
  if (!line) return;
  const { left, y, height } = line.getBoundingClientRect();
  const top = Math.max(y, 0); // a zoomed page may have scrolled
  const width = line.querySelector(".speak").getBoundingClientRect().left - left - 4;
  for (const [name, pixels] of Object.entries({ left, top, width, height })) {
    notices.style[name] = `${pixels}px`;
  }
  const { card } = shown;
  const overflows = () => card.offsetHeight > height + 1 || card.scrollWidth > width;
  let size = parseFloat(getComputedStyle(line.querySelector("p")).fontSize);
  do notices.style.fontSize = `${size}px`;
  while (overflows() && (size -= 1) >= MIN_FONT_PX);
}

function endAfter(ms) {
  const { card, since, timeout } = shown;
  clearTimeout(timeout);
  const end = () => {
    if (card.contains(document.activeElement)) document.getElementById("prompt")?.focus();
    card.remove();
    showFirst();
  };
  shown.timeout = setTimeout(end, since + ms - performance.now());
}

function hurry(tap) {
  if (shown && (tap || !isLasting(shown.card))) endAfter(HURRIED_MS);
}

function showFirst() {
  const card = notices.firstElementChild;
  if (card !== shown?.card) {
    clearTimeout(shown?.timeout);
    shown = card && { card, since: performance.now() };
    if (!card) return speakOnce();
    place();
    if (isLasting(card)) endAfter(LASTING_MS);
    else endAfter(card.querySelector(".word") ? WORD_SHOWN_MS : SHOWN_MS);
    playEffect(card.dataset.tone);
    const sorry = card.dataset.tone === "sorry" && card.querySelector("[data-say]");
    const spoken = card.querySelector("[data-word]") ?? sorry;
    if (spoken) speak(spoken);
  }
  if (card.nextElementSibling) hurry();
}

// Queues a copy of a notice card. A game's script can listen for "notice", whose detail is its key.
export function showNotice(original) {
  const card = original.cloneNode(true);
  for (const queued of [...notices.children]) {
    if (textOf(queued) === textOf(card)) queued.remove();
  }
  if (notices.children.length >= MOST_QUEUED) notices.children[1].remove();
  // What went wrong answers the child's last tap, so it does not wait its turn.
  if (card.dataset.tone !== "sorry") notices.append(card);
  else if (shown?.card.isConnected && performance.now() - shown.since > GLIMPSE_MS) {
    shown.card.replaceWith(card);
  } else notices.prepend(card);
  showFirst();
  announce(textOf(card));
  document.dispatchEvent(new CustomEvent("notice", { detail: card.dataset.notice }));
}

onScreen(() => {
  const now = textOf(document.querySelector("#prompt > :last-child"));
  const isNewInstruction = instruction !== null && now !== instruction;
  instruction = now;
  if (isNewInstruction) hurry();

  const list = document.getElementById("screen-notices");
  const keyOf = (card) => `${list.dataset.game} ${card.dataset.notice}`;
  const cards = [...list.children];
  // What happened before the page was loaded is no news.
  cards.filter((card) => (seen ? !seen.has(keyOf(card)) : isLasting(card))).forEach(showNotice);
  seen = new Set([...(seen ?? []), ...cards.map(keyOf)]);

  if (isNewInstruction) {
    announce(now);
    closeWordCard();
  }
  announceChanges();
  requestAnimationFrame(place); // once the other scripts have laid the screen out
  setTimeout(speakOnce, RESPONSE_MS);
});

container.addEventListener("click", hurry, true);
// A tap may have lifted the curtain of a shared tablet.
document.addEventListener("click", () => {
  place();
  announceChanges();
});
addEventListener("resize", place);
addEventListener("scroll", place, true);

// A response may end with a notice for this page alone, shown after its screen is swapped or
// dropped. htmx loses out-of-band swaps and its own events once the button has left the page.
container.addEventListener("htmx:beforeSend", ({ detail: { xhr } }) => {
  xhr.addEventListener("load", () => {
    const card = findInHtml(xhr.response, "response-notice")?.firstElementChild;
    if (card) showNotice(card);
  });
});
