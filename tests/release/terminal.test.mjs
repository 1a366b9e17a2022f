// `hangman` has each release's flags, and prints its `--json` lines.

import { ROOT, testCases } from "./fixture.mjs";
import { CASES } from "./probes/terminal.mjs";

testCases("terminal", CASES, (observe) => observe(ROOT));
