// A host may run this before evil-hangman.js. It asks for the engine while the element's code is
// still coming, which that entrance cannot do, as it runs only once its chunk has arrived.

import { requestPlayer } from "./player-request.js";

requestPlayer();
