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
import { download } from "../../../www/engine/download.js";
import { Fault } from "../../../www/engine/fault.js";
import { takePlayer } from "./player-request.js";

export const HEAD_START = "head-start.js";

export async function startPlayer() {
  await init({ module_or_path: takePlayer() });
  return { Game, Round, WordList, choices, levels, scoreAfter, secretList };
}

export async function startWhole() {
  // Unlike `fetch`, `download` gives up on a server that has gone quiet.
  const binary = download(new URL("../../../www/pkg/evil_hangman_bg.wasm", import.meta.url)).catch(
    ({ detail, params }) => Promise.reject(new Fault("no-engine", detail, params)),
  );
  const [whole, bytes] = await Promise.all([import("../../../www/pkg/evil_hangman.js"), binary]);
  await whole.default({ module_or_path: bytes });
  return whole;
}
