// Opens and closes the words of a plant. They wait in a template, so their pictures load only then.

import { speakInTurn, stop } from "./sound.js";

const MOST_SPOKEN = 4;

const panel = document.getElementById("plant-words");
const garden = document.getElementById("garden");
let plant = null;

function close() {
  stop();
  panel.hidden = true;
  panel.replaceChildren();
  garden.removeAttribute("inert");
  plant.focus();
}

garden.addEventListener("click", (event) => {
  const tapped = event.target.closest(".plant");
  if (!tapped) return;
  plant = tapped;
  panel.replaceChildren(plant.nextElementSibling.content.cloneNode(true));
  panel.hidden = false;
  garden.setAttribute("inert", "");
  panel.querySelector("button").focus();
  speakInTurn([...panel.querySelectorAll(".word")].slice(0, MOST_SPOKEN));
});

panel.addEventListener("click", (event) => {
  if (event.target === panel || event.target.closest("[data-close]")) close();
});

// Captured, so that it still sees a word's meaning, which Escape closes first.
document.addEventListener(
  "keydown",
  (event) => {
    const isTopmost = !panel.hidden && document.getElementById("word-card").hidden;
    if (event.key === "Escape" && isTopmost) close();
  },
  true,
);
