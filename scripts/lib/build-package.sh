#!/usr/bin/env bash
# Builds what the npm package holds beyond the sources.
set -euo pipefail
# shellcheck source=scripts/lib/setup.sh
source "$(dirname "$0")/setup.sh"

build_wasm
# npm would obey wasm-pack's .gitignore and leave the folder out. Only dist/embed/ uses the player.
rm -rf www/pkg/{.gitignore,package.json,README.md,LICENSE,player}
node scripts/lib/write-notices.mjs www/pkg/NOTICES.txt
