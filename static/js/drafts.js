// Saves a half-made move on the server, so that it survives a reload and counts when time is up.

import { root } from "./screen.js";

const RESEND_MS = 1000;

const sender = document.createElement("div");
let latest = null;
let sequence = 0;

// A newer draft replaces one on its way. Queued behind it, its failure would go uncaught.
sender.setAttribute("hx-sync", "this:replace");
document.body.append(sender);

// Sends `move` as the draft. `holder` gives the URL, and the number of the server's latest draft,
// which may have come from another tablet.
export function saveDraft(holder, move) {
  const { draftUrl, sequence: stored } = holder.dataset;
  if (!draftUrl) return;
  sequence = Math.max(sequence, Number(stored)) + 1;
  latest = { url: draftUrl, values: { ...move, token: root().dataset.token, sequence } };
  send();
}

function send() {
  const options = { source: sender, swap: "none", values: latest.values };
  htmx.ajax("POST", latest.url, options).catch(() => {});
}

sender.addEventListener("htmx:beforeSend", ({ detail: { xhr } }) => {
  const sent = latest;
  xhr.addEventListener("loadend", () => {
    const failed = xhr.status === 0 || xhr.status >= 500;
    if (failed) setTimeout(() => sent === latest && send(), RESEND_MS);
  });
});
