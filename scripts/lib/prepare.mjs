// npm's `prepare`, the only script that it runs for a package that is installed from a git URL.
// It also runs at each install in a checkout, which should not need Rust.

import { spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";

const project = process.env.npm_config_local_prefix ?? ".";
if (realpathSync(project) !== realpathSync(".")) {
  const { status, error } = spawnSync("bash", ["scripts/lib/build-package.sh"], {
    stdio: "inherit",
  });
  if (error) console.error(`Building evil-hangman from source needs bash: ${error.message}`);
  process.exitCode = status ?? 1;
}
