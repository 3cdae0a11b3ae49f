// Sizes things to the space that they have, which Safari 15's style sheets cannot do.

import { container, onScreen } from "./screen.js";

const MIN_FONT_PX = 11;
const SEARCH_STEPS = 6;

const fitted = new WeakMap();

function largestFit(box) {
  const content = box.firstElementChild;
  const key = `${box.clientWidth} ${box.clientHeight} ${content.className} ${content.textContent}`;
  if (fitted.get(box)?.key === key) return fitted.get(box).size;
  const fits = (size) => {
    box.style.fontSize = `${size}px`;
    return content.offsetWidth <= box.clientWidth && content.offsetHeight <= box.clientHeight;
  };
  const most = Number(getComputedStyle(content).getPropertyValue("--most") || 1);
  const around = parseFloat(getComputedStyle(box.parentElement).fontSize);
  let high = most * around;
  // What fits in the type around it is never set smaller than that.
  let low = fits(high) ? high : around < high && fits(around) ? around : MIN_FONT_PX;
  for (let round = 0; round < SEARCH_STEPS && low < high; round += 1) {
    const middle = (low + high) / 2;
    if (fits(middle)) low = middle;
    else high = middle;
  }
  fitted.set(box, { key, size: low });
  return low;
}

function fitAll() {
  for (const square of container.querySelectorAll(".square")) {
    square.style.setProperty("--side", `${Math.min(square.clientWidth, square.clientHeight)}px`);
  }
  // Boxes of one kind, such as the projector's tables, look best at one size. One crowded box
  // does not make all the others small, though.
  const kinds = new Map();
  for (const box of container.querySelectorAll(".fit")) {
    const kind = box.firstElementChild.className;
    kinds.set(kind, [...(kinds.get(kind) ?? []), box]);
  }
  for (const boxes of kinds.values()) {
    const sizes = boxes.map(largestFit);
    const usual = [...sizes].sort((one, other) => one - other)[Math.floor((sizes.length - 1) / 2)];
    boxes.forEach((box, index) => (box.style.fontSize = `${Math.min(sizes[index], usual)}px`));
  }
}

function refit() {
  for (const box of container.querySelectorAll(".fit")) fitted.delete(box);
  fitAll();
}

onScreen(fitAll);
addEventListener("resize", fitAll);
// Each face is awaited by itself, since WebKit never fires "loadingdone".
document.fonts.forEach((face) => face.loaded.then(refit, () => {}));
