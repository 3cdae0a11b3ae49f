// The entry point of a page whose screen the server keeps up to date. Scripts decide no rule.

import "./bonus_word.js";
import "./connection.js";
import "./fit.js";
import "./focus.js";
import "./hand_over.js";
import "./moves.js";
import "./notices.js";
import "./page_state.js";
import "./slides.js";
import "./sound_boxes.js";
import "./timers.js";
import "./word_list.js";
import { dispatchScreen } from "./screen.js";

dispatchScreen();
