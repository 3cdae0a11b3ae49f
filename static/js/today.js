// Today's page. It fetches an activity's stylesheets and scripts when that activity is first shown,
// so that a tablet loads only what it plays, and it speaks the instructions between steps.

import { dispatchScreen, onScreen, root } from "./screen.js";
import { speak } from "./sound.js";

const RETRY_MS = 2000;

let loading = null;
let said = null;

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

  const isBetweenSteps = document.querySelector("#home, #next-step");
  const speaker = isBetweenSteps && document.querySelector("#prompt .speak");
  if (speaker && speaker.dataset.say !== said) speak(speaker);
  said = speaker?.dataset.say;
});
