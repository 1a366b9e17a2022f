// Every case and record that needs only the WebAssembly.

import * as engine from "./engine.mjs";
import * as guessing from "./guessing.mjs";
import * as languages from "./languages.mjs";
import * as lists from "./lists.mjs";
import * as rounds from "./rounds.mjs";

const PROBES = [engine, guessing, languages, lists, rounds];

export const { loadEngine } = engine;
export const CASES = Object.assign({}, ...PROBES.map((probe) => probe.CASES));
export const RECORDS = Object.assign({}, ...PROBES.map((probe) => probe.RECORDS));
