// The entry point of every page that children see.

import "./keypad.js";
import "./sound.js";
import "./word_card.js";

// Safari ignores touch-action for pinches, and shows :active only if something hears touches.
document.addEventListener("gesturestart", (event) => event.preventDefault());
document.addEventListener("touchstart", () => {}, { passive: true });
