// The element has each release's attributes, properties, events, parts and controls.

import { testCases } from "../fixture.mjs";
import { CASES } from "../probes/element.mjs";
import { inProfile } from "./site.mjs";

testCases("element", CASES, inProfile);
