// Runs first on each page of the folder, and asks for the engine while the modules are still coming.

import "../../../www/page/trouble.js";
import { requestPlayer } from "./player-request.js";

requestPlayer();
