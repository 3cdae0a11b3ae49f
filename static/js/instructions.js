// For an activity that speaks by itself. An instruction is said once, and then has its own button.

const told = new Set();

// Returns the speaker of a line of the instruction in a list, which is empty once it has been said.
export function untold(line = ":last-child") {
  const speaker = document.querySelector(`#prompt > ${line} .speak`);
  if (!speaker || told.has(speaker.dataset.say)) return [];
  told.add(speaker.dataset.say);
  return [speaker];
}
