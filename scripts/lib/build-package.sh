#!/usr/bin/env bash
# Builds what the npm package holds beyond the sources.
set -euo pipefail
# shellcheck source=scripts/lib/setup.sh
source "$(dirname "$0")/setup.sh"

build_wasm
# wasm-pack makes a package of its own. npm would obey its .gitignore and leave the folder out.
rm -f www/pkg/{.gitignore,package.json,README.md,LICENSE}
# Only dist/embed/ uses the lean engine.
rm -rf www/pkg/lean
