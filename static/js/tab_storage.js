// Keeps values from one page to the next in this tab. A browser that forbids it keeps nothing.

export function load(name) {
  try {
    return JSON.parse(sessionStorage.getItem(name));
  } catch {
    return null;
  }
}

export function store(name, value) {
  try {
    sessionStorage.setItem(name, JSON.stringify(value));
  } catch {
    // Storage is off or full.
  }
}
