// A dictation's only script is the letter board, which pages of the games do not load.

import "../../js/speller.js";
