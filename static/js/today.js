// Today's page. It fetches an activity's stylesheets and scripts when that activity is first shown,
// so that a tablet loads only what it plays, and it speaks the instructions that no activity does.

import { onlyOnce } from "./instructions.js";
import { dispatchScreen, isVisible, onScreen, root } from "./screen.js";
import { isSpeaking, speak, speakInTurn } from "./sound.js";

const RETRY_MS = 2000;
const LOOK_MS = 250;

let loading = null;
let said = null;
let waiting = null;

function loadStylesheet(link) {
  return new Promise((resolve, reject) => {
    link.addEventListener("load", resolve);
    link.addEventListener("error", reject);
    document.getElementById("after-activities").before(link);
  });
}

// A browser never asks again for a script that failed, so the page must be loaded again.
function reloadWhenReachable() {
  fetch(location.href, { cache: "no-store" }).then(
    (answer) => (answer.status < 500 ? location.reload() : retryLater()),
    retryLater,
  );
}

const retryLater = () => setTimeout(reloadWhenReachable, RETRY_MS);

async function load(list) {
  const files = document.importNode(list.content, true);
  await Promise.all([
    ...[...files.querySelectorAll("link")].map(loadStylesheet),
    ...[...files.querySelectorAll("script")].map((script) => import(script.src)),
  ]);
  list.remove();
  loading = null;
  dispatchScreen();
}

onScreen(() => {
  const lists = [...document.querySelectorAll("template[data-files-of]")];
  const list = lists.find((each) => root().classList.contains(`game-${each.dataset.filesOf}`));
  root().toggleAttribute("data-js-loading", Boolean(list));
  if (list) loading ??= load(list).catch(retryLater);
});

// Says the instruction: between steps each time, and in a game the first time that it is needed.
// It waits for other speech, notices and the word list. It must be seen twice, so that what a new
// screen says of itself comes first.
function sayInstruction() {
  const notice = document.getElementById("notices").firstElementChild;
  const [speaker] = [...root().querySelectorAll("#prompt .speak")].filter(isVisible);
  const text = speaker?.dataset.say;
  const before = waiting;
  if (text !== said) said = null;
  waiting = loading || notice || isSpeaking() ? null : text;
  if (!waiting || waiting !== before || said) return;
  said = text;
  if (root().querySelector("#home, #next-step")) return speak(speaker);
  if (root().querySelector("[data-speaks]")?.dataset.say === text) return;
  const lines = onlyOnce([speaker, ...root().querySelectorAll("[data-said-after]")]);
  if (lines.length) speakInTurn(lines);
}

setInterval(sayInstruction, LOOK_MS);
