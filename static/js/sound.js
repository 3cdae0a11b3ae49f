// Plays speech and sound effects. Nothing depends on either, since most rooms play in silence.

const NOTES = {
  tap: [440],
  count: [660],
  plain: [523, 587],
  glad: [523, 659, 784],
  sorry: [392, 349],
};

const PAUSE_MS = 500; // between a word and its sentence: clips have no silence of their own

const player = new Audio();
let effects = null;
let queue = [];
let current = null;
let pause = null;
let isOutdated = () => false;
let marked = null;
let primed = false;

const root = () => document.getElementById("root");
const isMuted = () => root().hasAttribute("data-muted");

export function playEffect(name) {
  if (!effects || isMuted()) return;
  NOTES[name].forEach((pitch, index) => {
    const start = effects.currentTime + index * 0.11;
    const tone = effects.createOscillator();
    const volume = effects.createGain();
    tone.frequency.value = pitch;
    volume.gain.setValueAtTime(0.08, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.22);
    tone.connect(volume).connect(effects.destination);
    tone.start(start);
    tone.stop(start + 0.22);
  });
}

// Speaks what an element's attributes give. `data-clip` is one address, or several to play in turn.
// `data-own-clip` is the teacher's recording of a word, which wins.
export function speak(element, { asked = false } = {}) {
  if (isMuted() && !(asked && root().hasAttribute("data-speaks-when-muted"))) return;
  const { clip, meaningClip, meaning, sentence } = element.dataset;
  stop();
  queue = linesOf(element);
  // A dictation must not go on with the last word once the screen asks for the next.
  const isDictation = queue.length > 1;
  isOutdated = () => isDictation && !document.querySelector(`[data-clip="${clip}"]`);
  if (asked && meaning) queue.push({ text: `${meaning} ${sentence}`, clip: meaningClip });
  sayNext();
}

// Speaks several elements, one after another, for as long as they are all on the screen.
// The one that is being spoken has `data-js-read`.
export function speakInTurn(elements) {
  if (isMuted()) return;
  stop();
  queue = elements.flatMap((element) => linesOf(element).map((line) => ({ ...line, element })));
  isOutdated = () => !elements.every((element) => element.isConnected);
  sayNext();
}

function linesOf({ dataset: { say, clip = "", ownClip } }) {
  return (ownClip ?? clip).split(" ").map((address) => ({ text: say, clip: address }));
}

function mark(element) {
  marked?.removeAttribute("data-js-read");
  marked = element;
  marked?.setAttribute("data-js-read", "");
}

export const isSpeaking = () =>
  queue.length > 0 || !player.paused || Boolean(window.speechSynthesis?.speaking);

export function stop() {
  queue = [];
  current = null;
  mark(null);
  clearTimeout(pause);
  player.pause();
  window.speechSynthesis?.cancel();
}

// The tablet's own English voice, American if it has one, as the clips are. Safari marks every
// voice as the default and lists joke voices first, so its ordinary one is asked for by name.
function bestVoice() {
  const voices = window.speechSynthesis?.getVoices() ?? [];
  // A voice that is not the tablet's own would send the words to another host.
  const own = voices.filter((voice) => voice.localService && voice.lang.startsWith("en"));
  const american = own.filter((voice) => /^en.US/.test(voice.lang));
  const choices = american.length ? american : own;
  const ordinary = choices.find((voice) => voice.name.startsWith("Samantha"));
  return ordinary ?? choices.find((voice) => voice.default) ?? choices[0];
}

// WebKit lets a player, and the voice, sound by themselves only once each was used inside a tap.
function prime() {
  primed = true;
  if (player.paused) player.load();
  window.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
}

function sayNext() {
  const line = (current = queue.shift());
  mark(line?.element);
  if (!line) return;
  if (isOutdated()) return stop();
  if (line.clip) {
    player.src = line.clip;
    // An iPad allows sound only after a tap. A clip is aborted when another takes its place.
    player.play().catch((error) => error.name !== "AbortError" && stop());
    return;
  }
  const voice = bestVoice();
  if (!voice) return sayNext();
  const utterance = new SpeechSynthesisUtterance(line.text);
  utterance.voice = voice;
  utterance.rate = 0.85;
  utterance.onend = () => line === current && sayNext(); // Safari also ends one that is canceled
  speechSynthesis.speak(utterance);
}

player.addEventListener("ended", () => (pause = setTimeout(sayNext, PAUSE_MS)));
player.addEventListener("timeupdate", () => isOutdated() && stop());
window.speechSynthesis?.getVoices(); // the first call only starts loading them

document.addEventListener(
  "click",
  (event) => {
    if (event.isTrusted && !primed) prime();
    effects ??= window.AudioContext && new AudioContext();
    effects?.resume();
    const speaker = event.target.closest("button[data-say]");
    if (speaker) speak(speaker, { asked: true });
  },
  true,
);
