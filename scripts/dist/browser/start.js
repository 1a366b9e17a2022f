// Takes the place of www/engine/start.js in the folder.

// For `import *` the bundler adds a script of helpers, which would cost the element a round trip.
import init, {
  Game,
  Round,
  WordList,
  choices,
  levels,
  scoreAfter,
  secretList,
  // @ts-ignore Only scripts/build makes it.
} from "../../../www/pkg/player/evil_hangman.js";
import { takePlayer } from "./player-request.js";

export async function startPlayer() {
  await init({ module_or_path: takePlayer() });
  return { Game, Round, WordList, choices, levels, scoreAfter, secretList };
}

export async function startWhole() {
  const [whole, response] = await Promise.all([
    import("../../../www/pkg/evil_hangman.js"),
    fetch(new URL("../../../www/pkg/evil_hangman_bg.wasm", import.meta.url)),
  ]);
  await whole.default({ module_or_path: response });
  return whole;
}
