// The grid for answers on paper. Enter fills an empty box with the right word, and moves on.

const grid = document.querySelector(".answer-grid");
const boxes = [...(grid?.querySelectorAll("[data-word]") ?? [])];
const width = grid?.querySelectorAll("thead th").length - 1;
const STEPS = { Enter: 1, ArrowDown: width, ArrowUp: -width };

// As the server reads it.
function compared(text) {
  const tidy = text.replace(/[‘’´`]/g, "'").replace(/\s+/g, " ").trim().replace(/\.$/, "");
  return "capitals" in grid.dataset ? tidy : tidy.toLowerCase();
}

function mark(box) {
  const written = compared(box.value);
  box.classList.toggle("missed", written !== "" && written !== compared(box.dataset.word));
}

grid?.addEventListener("input", ({ target: box }) => {
  mark(box);
  // The server's answer replaces this, so it stays if the row never got there.
  const state = box.closest("tr").querySelector("th small");
  if (!state.className) state.textContent = "Not saved yet";
});

grid?.addEventListener("keydown", (event) => {
  const box = event.target;
  if (!(event.key in STEPS) || !boxes.includes(box) || event.isComposing) return;
  event.preventDefault();
  let next = boxes.indexOf(box) + STEPS[event.key];
  if (event.key === "Enter" && event.shiftKey) {
    next = (Math.floor(boxes.indexOf(box) / width) + 1) * width;
  } else if (event.key === "Enter" && !box.value.trim()) {
    box.value = box.dataset.word;
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }
  if (next >= boxes.length && event.key === "Enter") box.blur();
  boxes[next]?.focus();
  boxes[next]?.select();
});

boxes.forEach(mark);
