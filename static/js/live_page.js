// A page whose screen the server keeps up to date. The server decides; these only show.

import "./connection.js";
import "./fit.js";
import "./focus.js";
import "./moves.js";
import "./notices.js";
import "./timers.js";
import { announceScreen } from "./screen.js";

announceScreen();
