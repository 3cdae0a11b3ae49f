// Shows notices of what has just happened, plays their sounds, and reads them to screen readers.

import { container, findInHtml, onScreen } from "./screen.js";
import { playEffect, speak } from "./sound.js";
import { closeWordCard } from "./word_card.js";

const SHOWN_MS = 3500;
const WORD_SHOWN_MS = 5000; // long enough to look at its letters
const MAX_SHOWN = 2;

const notices = document.getElementById("notices");
const announcer = document.getElementById("announcer");
let seen = null;
let instruction = null;

// The stream leaves out the indentation that a request's answer has.
const textOf = (element) => element?.textContent.replace(/\s+/g, " ").trim() ?? "";

export function announce(text) {
  const line = document.createElement("span");
  line.textContent = `${text} `;
  announcer.append(line);
  setTimeout(() => line.remove(), SHOWN_MS);
}

// Shows a copy of a notice card. A game's script can listen for "notice", whose detail is its key.
export function showNotice(original) {
  const card = original.cloneNode(true);
  for (const shown of [...notices.children]) {
    if (textOf(shown) === textOf(card)) shown.remove();
  }
  notices.append(card);
  while (notices.children.length > MAX_SHOWN) notices.firstElementChild.remove();
  setTimeout(() => card.remove(), card.querySelector(".word") ? WORD_SHOWN_MS : SHOWN_MS);
  announce(textOf(card));
  playEffect(card.dataset.tone);
  const sorry = card.dataset.tone === "sorry" && card.querySelector("[data-say]");
  const spoken = card.querySelector("[data-word]") ?? sorry;
  if (spoken) speak(spoken);
  document.dispatchEvent(new CustomEvent("notice", { detail: card.dataset.notice }));
}

onScreen(() => {
  // A game marks what notices must not cover, and its stylesheet says where they go instead.
  notices.classList.toggle("off-the-board", Boolean(container.querySelector("[data-keep-clear]")));
  const cards = [...container.querySelectorAll("#screen-notices > [data-notice]")];
  // What happened before the page was loaded is no news.
  if (seen) cards.filter((card) => !seen.has(card.dataset.notice)).forEach(showNotice);
  seen = new Set([...(seen ?? []), ...cards.map((card) => card.dataset.notice)]);

  const now = textOf(document.querySelector("#prompt > :last-child"));
  if (instruction !== null && now !== instruction) {
    announce(now);
    closeWordCard();
  }
  instruction = now;
});

// A response may end with a notice for this page alone, shown after its screen is swapped or
// dropped. htmx loses out-of-band swaps and its own events once the button has left the page.
container.addEventListener("htmx:beforeSend", ({ detail: { xhr } }) => {
  xhr.addEventListener("load", () => {
    const card = findInHtml(xhr.response, "response-notice")?.firstElementChild;
    if (card) showNotice(card);
  });
});
