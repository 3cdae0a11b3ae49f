// Listens to the event stream, and polls for as long as its heartbeats are missing.

import { root, swapScreen, version } from "./screen.js";

const SILENCE_MS = 3000; // heartbeats come every second
const POLL_MS = 1000;
const REOPEN_MS = 8000;
const TICK_MS = 250;
const TIMEOUT_MS = 2500;
const MAX_BACKOFF = 4;
const SPARE_POLLS = 5; // a browser may be keeping six connections, and the first poll tries one

const { base } = document.getElementById("screen").dataset;
const poller = document.getElementById("poller");
let stream = null;
let aliveAt = 0;
let openedAt = 0;
let polledAt = 0;
let tickedAt = Date.now();
let spares = 0; // polls that may still be sent without waiting for the last
let backoff = 1; // grows while polls time out, so that a slow server is not asked ever harder

function showReconnecting(shown) {
  document.getElementById("reconnecting").hidden = !shown;
}

function poll() {
  polledAt = Date.now();
  const source = poller.appendChild(document.createElement("i"));
  source.setAttribute("hx-request", JSON.stringify({ timeout: TIMEOUT_MS * backoff }));
  source.addEventListener("htmx:timeout", () => (backoff = Math.min(2 * backoff, MAX_BACKOFF)));
  // Or else Chrome's cache would make this request wait for an earlier one to the same address.
  const headers = { "Cache-Control": "no-cache" };
  htmx
    .ajax("GET", `${base}screen/${location.search}`, { source, headers })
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

function markAlive() {
  aliveAt = Date.now();
  backoff = 1;
  showReconnecting(false);
}

function openStream() {
  stream?.close();
  openedAt = Date.now();
  stream = new EventSource(`${base}stream/${location.search}${location.search ? "&" : "?"}pings`);
  // A session that hears from none of its tablets pauses.
  stream.addEventListener("ping", () => {
    const request = new AbortController();
    setTimeout(() => request.abort(), TIMEOUT_MS);
    fetch(`${base}pong/`, { signal: request.signal }).catch(() => {});
  });
  stream.addEventListener("screen", ({ data }) => {
    markAlive();
    // A network may have held this back, and the same version would set the timer back too.
    if (Number(data.match(/data-version="(\d+)"/)[1]) > version()) swapScreen(data);
  });
  stream.addEventListener("beat", ({ data }) => {
    markAlive();
    if (Number(data) > version() && !poller.firstChild) poll();
  });
  for (const ending of ["gone", "error"]) {
    stream.addEventListener(ending, () => {
      stream.close();
      aliveAt = 0;
      openedAt = Math.min(openedAt, Date.now() - REOPEN_MS * backoff + 2 * POLL_MS);
    });
  }
}

export function reconnect() {
  if (document.hidden) return stream?.close(); // a browser allows six connections in all
  openStream();
  poll();
}

// Reconnects after sleep. That leaves connections that look open and never answer, and polling at
// each tick uses them up.
function wake() {
  aliveAt = 0;
  spares = SPARE_POLLS;
  backoff = 1;
  reconnect();
}

function tick() {
  const now = Date.now();
  const slept = Math.abs(now - tickedAt) > SILENCE_MS;
  tickedAt = now;
  if (document.hidden) return;
  if (slept) return wake();
  const silent = now - aliveAt > SILENCE_MS;
  const every = silent ? POLL_MS : 1000 * Number(root().dataset.refresh ?? Infinity);
  if (spares || (!poller.firstChild && now - polledAt >= every)) poll();
  spares = Math.max(spares - 1, 0);
  if (silent && now - openedAt > REOPEN_MS * backoff) openStream();
}

if (base) {
  polledAt = Date.now();
  if (!document.hidden) openStream();
  setInterval(tick, TICK_MS);
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
}

document.addEventListener("htmx:beforeSend", ({ detail: { xhr } }) => {
  for (const failure of ["error", "timeout"]) {
    xhr.addEventListener(failure, () => showReconnecting(true));
  }
  xhr.addEventListener("load", () => {
    showReconnecting(xhr.status >= 500);
    // This reader's place has changed, and the page itself knows where they belong now.
    if (xhr.status === 403 || xhr.status === 404) location.reload();
  });
});
