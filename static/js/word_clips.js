// Plays the recording of a word that is tapped on a family's page.

const player = new Audio();

document.addEventListener("click", (event) => {
  const word = event.target.closest("button[data-clip]");
  if (!word) return;
  player.src = word.dataset.clip;
  player.play().catch(() => {}); // the next tap may cut it short
});
