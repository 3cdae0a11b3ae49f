// Turns what a microphone recorded into a small WAV file, which every tablet can play.

const SAMPLE_RATE = 16000; // words/wav.py accepts no other
const FRAME = SAMPLE_RATE / 100;
const QUIETEST_SPEECH = 0.004; // a frame's level, where 1 is the loudest
const SHORTEST_SOUND = 5; // frames in a row, so that the click of a button is no sound
const MARGIN = 20; // frames kept at each end, since an f or a final t is very quiet
const PEAK = 0.9;
const MOST_GAIN = 12;

// Returns the file, or null if nothing was said.
export async function wavOf(recorded) {
  // Decoding also changes the rate to that of the context.
  const context = new OfflineAudioContext(1, 1, SAMPLE_RATE);
  const sound = await context.decodeAudioData(await recorded.arrayBuffer());
  const samples = trimmed(mono(sound));
  return samples && new Blob([encoded(samples)], { type: "audio/wav" });
}

function mono(sound) {
  const mixed = new Float32Array(sound.length);
  for (let channel = 0; channel < sound.numberOfChannels; channel++) {
    sound.getChannelData(channel).forEach((sample, at) => (mixed[at] += sample));
  }
  return mixed.map((sample) => sample / sound.numberOfChannels);
}

function trimmed(samples) {
  const levels = Array.from({ length: Math.floor(samples.length / FRAME) }, (_, frame) => {
    const part = samples.subarray(frame * FRAME, (frame + 1) * FRAME);
    return Math.sqrt(part.reduce((sum, sample) => sum + sample * sample, 0) / FRAME);
  });
  const least = Math.max(QUIETEST_SPEECH, Math.max(...levels) / 20);
  const startsSound = levels.map(
    (_, frame) =>
      frame + SHORTEST_SOUND <= levels.length &&
      levels.slice(frame, frame + SHORTEST_SOUND).every((level) => level >= least),
  );
  if (!startsSound.includes(true)) return null;
  const first = Math.max(0, startsSound.indexOf(true) - MARGIN);
  const last = startsSound.lastIndexOf(true) + SHORTEST_SOUND + MARGIN;
  return samples.subarray(first * FRAME, last * FRAME);
}

function encoded(samples) {
  const file = new DataView(new ArrayBuffer(44 + 2 * samples.length));
  const name = (at, text) => [...text].forEach((c, i) => file.setUint8(at + i, c.charCodeAt(0)));
  name(0, "RIFF");
  file.setUint32(4, file.byteLength - 8, true);
  name(8, "WAVEfmt ");
  file.setUint32(16, 16, true); // the length of the format
  file.setUint16(20, 1, true); // uncompressed
  file.setUint16(22, 1, true); // channels
  file.setUint32(24, SAMPLE_RATE, true);
  file.setUint32(28, 2 * SAMPLE_RATE, true); // bytes a second
  file.setUint16(32, 2, true); // bytes a sample
  file.setUint16(34, 16, true); // bits a sample
  name(36, "data");
  file.setUint32(40, 2 * samples.length, true);
  // As loud as the built-in clips, however far she sat from the microphone.
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const gain = Math.min(MOST_GAIN, PEAK / peak) * 0x7fff;
  samples.forEach((sample, at) => file.setInt16(44 + 2 * at, Math.round(sample * gain), true));
  return file;
}
