// Shows what a tapped word means.

const card = document.getElementById("word-card");
const frame = document.getElementById("word-card-picture");
let opener = null;

function showPicture(src) {
  frame.hidden = !src;
  // A new element, since an old one keeps showing the last word's picture while this one loads.
  if (src) frame.replaceChildren(Object.assign(new Image(), { src, alt: "", className: "picture" }));
}

export function closeWordCard() {
  if (card.contains(document.activeElement)) opener.focus();
  card.hidden = true;
}

document.addEventListener("click", (event) => {
  const word = event.target.closest("button[data-meaning]");
  if (!word) return closeWordCard();
  opener = word;
  card.hidden = false;
  showPicture(word.dataset.picture);
  for (const part of card.querySelectorAll("[data-shows]")) {
    part.textContent = word.dataset[part.dataset.shows];
  }
  document.getElementById("announcer").textContent = word.dataset.meaning;
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") closeWordCard();
});
