// For an activity that speaks by itself. An instruction is said once, and then has its own button.

const told = new Set();

// Returns the speaker of a line of the instruction in a list, which is empty once it has been said.
export const untold = (line = ":last-child") =>
  onlyOnce(document.querySelectorAll(`#prompt > ${line} .speak`));

// Returns those of the speakers whose text has not been said, and counts them as said.
export function onlyOnce(speakers) {
  const fresh = [...speakers].filter((speaker) => !told.has(speaker.dataset.say));
  fresh.forEach((speaker) => told.add(speaker.dataset.say));
  return fresh;
}
