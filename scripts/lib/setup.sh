# shellcheck shell=bash
# Sourced by the scripts. Each need_* finds a tool, or installs it into a cache outside the
# checkout, which a second clone reuses.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/evil-hangman
cd "$root" || exit

has() { command -v "$1" >/dev/null; }

fail() {
  echo "${0##*/}: $*" >&2
  exit 1
}

has_wasm_target() {
  has cargo && has rustc && [[ -d $(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown ]]
}

# A Rust that can build WebAssembly: the one at hand, else conda-forge's, else rustup's.
need_rust() {
  local toolchain=$cache/toolchain
  has_wasm_target && return
  if [[ ! -x $toolchain/bin/wasm-pack ]] && has micromamba; then
    echo "Installing Rust and wasm-pack into $toolchain" >&2
    rm -rf "$toolchain"
    micromamba create --yes --quiet --prefix "$toolchain" --channel conda-forge \
      rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 wasm-pack binaryen >&2
  fi
  if [[ -x $toolchain/bin/wasm-pack ]]; then
    export PATH=$toolchain/bin:$PATH
  elif has rustup; then
    rustup target add wasm32-unknown-unknown
  fi
  has_wasm_target || fail "needs Rust with the wasm32-unknown-unknown target. Install rustup (https://rustup.rs) or micromamba, and run this again."
}

need_wasm_pack() {
  need_rust
  export PATH=$PATH:$cache/cargo/bin
  has wasm-pack || cargo install wasm-pack --root "$cache/cargo"
}

need_node() {
  has node && has npm || fail "needs Node.js 20 or later, with npm (https://nodejs.org)."
}

need_node_modules() {
  need_node
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --ignore-scripts --loglevel=error >&2
}

# Installs Debian packages where that needs no password, and fails otherwise.
apt_install() {
  local as_root=()
  has apt-get || return
  [[ $EUID == 0 ]] || as_root=(sudo --non-interactive)
  "${as_root[@]}" apt-get update -qq >&2 &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install --yes -qq --no-install-recommends "$@" >&2
}

need_chromium() {
  need_node_modules
  node --input-type=module --eval 'import { findChromium } from "./scripts/lib/chromium.mjs"; process.exit(findChromium() ? 0 : 1)' ||
    apt_install chromium fonts-dejavu-core ||
    fail "needs Chromium or Chrome. Install one, or set CHROMIUM to its path."
}

need_firefox() {
  has firefox || has firefox-esr || [[ -d /Applications/Firefox.app ]] || apt_install firefox-esr ||
    fail "needs Firefox (https://www.firefox.com)."
  export PATH=$PATH:$cache/geckodriver/bin
  has geckodriver && return
  if has micromamba; then
    rm -rf "$cache/geckodriver"
    micromamba create --yes --quiet --prefix "$cache/geckodriver" --channel conda-forge geckodriver >&2
  else
    cargo install geckodriver --locked --root "$cache/geckodriver"
  fi
}

# The oldest Firefox in which the game plays, and one that is too old for it. Their tests are skipped
# without them.
want_old_firefoxes() {
  local version prefix
  has micromamba || return 0
  for version in 115.14.0esr 100.0.2; do
    prefix=$cache/firefox-${version%%.*}
    [[ -x $prefix/bin/FirefoxApp/firefox ]] && continue
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "firefox=$version" >&2 || true
  done
  # They need libraries that today's Firefox does not.
  if has dpkg && ! dpkg --status libdbus-glib-1-2 libxt6 &>/dev/null; then
    apt_install libdbus-glib-1-2 libxt6 libgtk-3-0 || true
  fi
}

# Not every system has WebKitGTK's driver, and its test is skipped without it.
want_webkit() {
  { has WebKitWebDriver && has xvfb-run; } || apt_install webkit2gtk-driver xvfb xauth || true
}

# Builds the crate lto/ into the folder $2. Each build has a target folder of its own, named $1, as
# the two would else overwrite each other's library and be compiled again every time.
pack_wasm() {
  need_wasm_pack
  CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$root/target}/$1 \
    wasm-pack --log-level warn build lto --target web --no-pack --out-name evil_hangman \
    --out-dir "$root/$2" "${@:3}" >&2
}

build_wasm() {
  pack_wasm whole www/pkg
}

# The build that plays every game of dist/embed/.
build_player_wasm() {
  pack_wasm player www/pkg/player --no-default-features
}

# $1, if given, is the address at which dist/embed/ will be published.
build_dist() {
  need_node_modules
  build_wasm
  build_player_wasm
  node scripts/dist/make.mjs "$@"
}
