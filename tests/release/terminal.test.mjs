// `hangman` has the release's flags, and prints its `--json` lines.

import { test } from "node:test";
import { ROOT, assertKeeps, recorded } from "./fixture.mjs";
import { CASES } from "./probes/terminal.mjs";

for (const [name, released] of Object.entries(recorded("terminal"))) {
  test(name, () => assertKeeps(CASES[name](ROOT), released));
}
