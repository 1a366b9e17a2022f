// Writes the notices of the Rust libraries in the WebAssembly. Usage: node write-notices.mjs FILE

import { writeFileSync } from "node:fs";
import { crateNotices } from "../dist/notices.mjs";

writeFileSync(process.argv[2], crateNotices());
