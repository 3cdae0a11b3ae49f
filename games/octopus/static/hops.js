// Makes a marker hop along the spaces that it has just moved over.

import { container, onScreen, prefersReducedMotion } from "../../js/screen.js";

const HOP_MS = 230;

const shown = new Map(); // each board's id, and the count of its latest movement

function spot(board, space) {
  const probe = document.createElement("span");
  probe.className = `marker at-${space}`;
  board.append(probe);
  const { left, top } = getComputedStyle(probe);
  probe.remove();
  return [parseFloat(left), parseFloat(top)];
}

function hop(board) {
  const { hopper, path } = board.dataset;
  const spaces = path.split(" ").map((space) => (space === "head" ? `head-${hopper}` : space));
  const spots = spaces.map((space) => spot(board, space));
  const at = ([left, top], scale) => ({
    left: `${left}px`,
    top: `${top}px`,
    transform: `translate(-50%, -50%) scale(${scale})`,
  });
  const frames = spots.slice(1).flatMap(([left, top], index) => {
    const [fromLeft, fromTop] = spots[index];
    return [at([(left + fromLeft) / 2, (top + fromTop) / 2], 1.45), at([left, top], 1)];
  });
  const marker = board.querySelector(`[data-marker="${hopper}"]`);
  marker.animate([at(spots[0], 1), ...frames], { duration: HOP_MS * (spots.length - 1) });
}

onScreen(() => {
  for (const board of container.querySelectorAll(".board")) {
    const count = Number(board.dataset.hops ?? 0);
    if (count > (shown.get(board.id) ?? count) && !prefersReducedMotion()) hop(board);
    shown.set(board.id, count);
  }
});
