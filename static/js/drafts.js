// Saves a half-made move on the server, so that it survives a reload and counts when time is up.
// It tells the child if one leaves the screen without having been judged.

import { showNotice } from "./notices.js";
import { container, onScreen, root } from "./screen.js";

const RESEND_MS = 1000;

const sender = document.createElement("div");
const begun = new Map(); // by seat, since the tablet may change hands before the child can be told
const watch = () => document.getElementById("draft-watch");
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

// Notes whether `holder` has anything in it that the child would miss.
export function watchDraft(holder, hasWork) {
  const { owner, judged } = watch().dataset;
  if (!hasWork) return void begun.delete(owner);
  begun.set(owner, { keep: holder.dataset.keep, phase: root().dataset.phase, judged });
}

onScreen(() => {
  const { owner, judged } = watch()?.dataset ?? {};
  const draft = begun.get(owner);
  if (!draft || container.querySelector(`[data-keep="${CSS.escape(draft.keep)}"]`)) return;
  begun.delete(owner);
  const notice = watch().children[draft.phase === root().dataset.phase ? 1 : 0];
  if (notice && draft.judged === judged) showNotice(notice);
});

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
