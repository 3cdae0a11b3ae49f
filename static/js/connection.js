// Listens to the event stream, and polls for as long as its heartbeats are missing.

import { frame, root, show, version } from "./screen.js";

const SILENCE_MS = 3000; // heartbeats come every second
const POLL_MS = 1000;
const REOPEN_MS = 8000;
const TICK_MS = 250;
const TIMEOUT_MS = 2500;
const MOST_PATIENCE = 4;
const SPARE_POLLS = 5; // a browser may be keeping six connections, and the first poll tries one

const base = frame.dataset.base;
const poller = document.getElementById("poller");
let stream = null;
let heardAt = 0;
let openedAt = 0;
let polledAt = 0;
let tickedAt = Date.now();
let spares = 0; // polls that may still be sent without waiting for the last
let patience = 1; // grows while polls time out, so that a slow server is not asked ever harder

function showTrouble(trouble) {
  document.getElementById("reconnecting").hidden = !trouble;
}

function poll() {
  polledAt = Date.now();
  const source = poller.appendChild(document.createElement("i"));
  source.setAttribute("hx-request", JSON.stringify({ timeout: TIMEOUT_MS * patience }));
  source.addEventListener("htmx:timeout", () => (patience = Math.min(2 * patience, MOST_PATIENCE)));
  // Or else Chrome's cache would make this request wait for an earlier one to the same address.
  const headers = { "Cache-Control": "no-cache" };
  htmx
    .ajax("GET", `${base}screen/${location.search}`, { source, target: frame, headers })
    .then(() => {
      spares = 0;
      while (source.previousSibling) abandon(source.previousSibling);
    })
    .catch(() => {})
    .finally(() => source.remove());
}

function abandon(source) {
  htmx.trigger(source, "htmx:abort");
  source.remove();
}

function hear() {
  heardAt = Date.now();
  patience = 1;
  showTrouble(false);
}

function open() {
  stream?.close();
  openedAt = Date.now();
  stream = new EventSource(`${base}stream/${location.search}`);
  stream.addEventListener("screen", ({ data }) => {
    hear();
    // A network may have held this back, and the same version would set the timer back too.
    if (Number(data.match(/data-version="(\d+)"/)[1]) > version()) show(data);
  });
  stream.addEventListener("beat", ({ data }) => {
    hear();
    if (Number(data) > version() && !poller.firstChild) poll();
  });
  for (const ending of ["gone", "error"]) {
    stream.addEventListener(ending, () => {
      stream.close();
      heardAt = 0;
      openedAt = Math.min(openedAt, Date.now() - REOPEN_MS * patience + 2 * POLL_MS);
    });
  }
}

export function reconnect() {
  if (document.hidden) return stream?.close(); // a browser allows six connections in all
  open();
  poll();
}

// Sleep leaves connections that look open and never answer. Polling at each tick uses them up.
function wake() {
  heardAt = 0;
  spares = SPARE_POLLS;
  patience = 1;
  reconnect();
}

function tick() {
  const now = Date.now();
  const napped = Math.abs(now - tickedAt) > SILENCE_MS;
  tickedAt = now;
  if (document.hidden) return;
  if (napped) return wake();
  const silent = now - heardAt > SILENCE_MS;
  const every = silent ? POLL_MS : 1000 * Number(root().dataset.refresh ?? Infinity);
  if (spares || (!poller.firstChild && now - polledAt >= every)) poll();
  spares = Math.max(spares - 1, 0);
  if (silent && now - openedAt > REOPEN_MS * patience) open();
}

if (base) {
  polledAt = Date.now();
  open();
  setInterval(tick, TICK_MS);
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
}

document.addEventListener("htmx:beforeSend", ({ detail: { xhr } }) => {
  for (const failure of ["error", "timeout"]) xhr.addEventListener(failure, () => showTrouble(true));
  xhr.addEventListener("load", () => {
    showTrouble(xhr.status >= 500);
    // This reader's place has changed, and the page itself knows where they belong now.
    if (xhr.status === 403 || xhr.status === 404) location.reload();
  });
});
