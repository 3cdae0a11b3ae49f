// Plays, records and deletes a teacher's own words and sentences. The server draws each line.

import { csrfToken } from "./forms.js";
import { wavOf } from "./wav.js";

const MICROPHONE_PROBLEMS = {
  NotAllowedError:
    "This browser is not allowed to use the microphone. Allow it, beside the address at the top, and press Record again.",
  NotFoundError: "No microphone was found. Plug one in, and press Record again.",
  NotReadableError: "Another program is using the microphone. Close it, and press Record again.",
};

const player = new Audio();
let recorder = null;
let isBusy = false; // from Record until the line is saved

function obstacle() {
  if (!isSecureContext) return "insecure";
  return navigator.mediaDevices && window.MediaRecorder ? "" : "unsupported";
}

function showObstacle() {
  for (const note of document.querySelectorAll("[data-cannot-record]")) {
    note.hidden = note.dataset.cannotRecord !== obstacle();
  }
  if (!obstacle()) return;
  for (const button of document.querySelectorAll("[data-record]")) button.disabled = true;
}

function tell(line, text, { isProblem = false } = {}) {
  const status = line.querySelector("[role=status]");
  status.textContent = text;
  status.classList.toggle("problem", isProblem);
}

function play(line) {
  player.src = line.querySelector("[data-listen]").dataset.listen;
  player.play().catch(({ name }) => {
    if (name !== "NotSupportedError") return;
    tell(line, "That could not be played. Reload the page.", { isProblem: true });
  });
}

// Posts a change, and puts the server's new line in this one's place. Returns whether it worked.
async function send(line, url, audio = null) {
  const body = new FormData();
  body.set("text", line.dataset.text);
  body.set("kind", line.dataset.kind);
  if (audio) body.set("audio", audio, "recording.wav");
  else body.set("token", line.dataset.token);
  const headers = { "X-CSRFToken": csrfToken() };
  const response = await fetch(url, { method: "POST", body, headers }).catch(() => null);
  const page = new DOMParser().parseFromString((await response?.text()) ?? "", "text/html");
  const fresh = page.querySelector("[data-line]");
  if (!fresh) {
    tell(line, "That was not saved. Reload the page, and try again.", { isProblem: true });
    return false;
  }
  // The status keeps its element, or a screen reader would not hear it change.
  line.dataset.token = fresh.dataset.token;
  line.querySelector(".line-controls").replaceWith(fresh.querySelector(".line-controls"));
  tell(line, fresh.querySelector("[role=status]").textContent, { isProblem: !response.ok });
  showObstacle();
  line.querySelector("[data-record]")?.focus();
  return response.ok;
}

// Resolves with what was said, once she presses Stop or the time is up.
async function listenTo(stream, line, button) {
  const [chunks, label] = [[], button.querySelector("span")];
  const idleLabel = label.textContent;
  recorder = new MediaRecorder(stream);
  recorder.ondataavailable = ({ data }) => chunks.push(data);
  const stopped = new Promise((resolve) => (recorder.onstop = resolve));
  recorder.start();
  const limit = setTimeout(stop, 1000 * Number(line.dataset.seconds));
  label.textContent = "Stop";
  button.classList.add("recording");
  tell(line, "Say it now, then press Stop.");
  await stopped;
  clearTimeout(limit);
  label.textContent = idleLabel;
  button.classList.remove("recording");
  return new Blob(chunks);
}

function stop() {
  if (recorder?.state === "recording") recorder.stop();
}

async function record(line, button) {
  let stream = null;
  isBusy = true;
  player.pause();
  try {
    stream = await navigator.mediaDevices.getUserMedia({ audio: true });
    const said = await listenTo(stream, line, button);
    stream.getTracks().forEach((track) => track.stop());
    tell(line, "Saving…");
    const audio = said.size ? await wavOf(said) : null;
    if (!audio) tell(line, "Nothing was heard. Move closer, and try again.", { isProblem: true });
    else if (await send(line, button.dataset.record, audio)) play(line);
  } catch ({ name }) {
    tell(line, MICROPHONE_PROBLEMS[name] ?? "That did not record. Try again.", { isProblem: true });
  } finally {
    stream?.getTracks().forEach((track) => track.stop());
    isBusy = false;
  }
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-line] button");
  if (!button) return;
  const line = button.closest("[data-line]");
  if (isBusy) stop();
  else if (button.dataset.listen) play(line);
  else if (button.dataset.record) record(line, button);
  else send(line, button.dataset.delete);
});

document.addEventListener("htmx:afterSettle", showObstacle);
showObstacle();
