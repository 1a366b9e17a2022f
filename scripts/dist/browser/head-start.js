// A host may load this beside evil-hangman.js. It asks for the engine while the element's code is
// still coming, which that entrance cannot do, as it runs only once its chunk has arrived.

import { whenNearby } from "../../../www/element/nearby.js";
import { requestPlayer } from "./player-request.js";

const nearby = whenNearby(() => {
  requestPlayer();
  nearby.disconnect();
});
document.querySelectorAll("evil-hangman").forEach((game) => nearby.observe(game));
