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

# Not every system has WebKitGTK's driver, and its test is skipped without it.
want_webkit() {
  { has WebKitWebDriver && has xvfb-run; } || apt_install webkit2gtk-driver xvfb xauth || true
}

# Runs wasm-pack on a stand-in for the crate, named $1, whose only library is the cdylib. Beside an
# rlib, Cargo leaves out link-time optimisation, which is worth 6% of the download.
pack_wasm() {
  need_wasm_pack
  local crate=target/lto/$1 out=$root/$2 part
  mkdir -p "$crate"
  for part in src www benches build.rs README.md LICENSE; do
    [[ ! -e $part ]] || ln -sfn "../../../$part" "$crate/$part"
  done
  sed -e 's/^crate-type = .*/crate-type = ["cdylib"]/' -e "s/^name = \"evil-hangman\"/name = \"$1\"/" \
    Cargo.toml >"$crate/Cargo.toml"
  cp Cargo.lock "$crate"
  CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$root/target}/lto \
    wasm-pack --log-level warn build "$crate" --target web --out-dir "$out" "${@:3}" >&2
}

build_wasm() {
  pack_wasm evil-hangman www/pkg
}

# The engine of dist/embed/'s first load. Its searches are short, so it gives a little speed for size.
build_lean_wasm() {
  CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="-C opt-level=z" \
    pack_wasm evil-hangman-lean www/pkg/lean --out-name evil_hangman --no-pack --no-default-features
}

# $1, if given, is the address at which dist/embed/ will be published.
build_dist() {
  need_node_modules
  build_wasm
  build_lean_wasm
  node scripts/dist/make.mjs "$@"
}
