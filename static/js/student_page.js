// The entry point of every page that children see.

import "./keypad.js";
import { speak } from "./sound.js";
import "./word_card.js";

// For a page whose pictures do not say what to do.
if (document.querySelector("[data-says-prompt]")) speak(document.querySelector("#prompt .speak"));

// Safari ignores touch-action for pinches, and shows :active only if something hears touches.
document.addEventListener("gesturestart", (event) => event.preventDefault());
document.addEventListener("touchstart", () => {}, { passive: true });
