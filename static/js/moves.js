// Sends a move until it is answered. Each token works once, so a repeat never counts twice.

import { showNotice } from "./notices.js";
import { container, findInHtml, onScreen, root } from "./screen.js";

const RESEND_MS = 700;
const SETTLE_MS = 450;

let resending = null;
let phase = root().dataset.phase;

const isMove = (element) => element.hasAttribute("data-move") || element === container;

document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.elt.hasAttribute("data-move")) detail.parameters.token = root().dataset.token;
});

document.addEventListener("htmx:beforeSend", ({ detail: { elt, xhr, requestConfig } }) => {
  if (!container.contains(elt)) return;
  const values = Object.fromEntries(requestConfig.formData);
  if (isMove(elt)) clearTimeout(resending);
  if (elt !== container) elt.setAttribute("data-js-pressed", "");
  xhr.addEventListener("loadend", () => {
    const failed = xhr.status === 0 || xhr.status >= 500;
    if (failed && isMove(elt)) {
      resending = setTimeout(() => resend(requestConfig.path, values), RESEND_MS);
      return;
    }
    release();
    if (failed) showNotice(document.getElementById("not-sent").content.firstElementChild);
    else if (elt instanceof HTMLFormElement && !wasRefused(xhr)) elt.reset();
  });
});

function wasRefused(xhr) {
  return findInHtml(xhr.response, "response-notice")?.firstElementChild?.dataset.tone === "sorry";
}

function resend(path, values) {
  if (values.token !== root().dataset.token) return release();
  htmx.ajax("POST", path, { source: container, values }).catch(() => {});
}

function release() {
  for (const each of container.querySelectorAll("[data-js-pressed]")) {
    each.removeAttribute("data-js-pressed");
  }
}

// A tap that was meant for a phase that has just run out must not land on the next one's buttons.
onScreen(() => {
  if (root().dataset.phase === phase) return;
  phase = root().dataset.phase;
  container.setAttribute("data-js-settling", "");
  setTimeout(() => container.removeAttribute("data-js-settling"), SETTLE_MS);
});
