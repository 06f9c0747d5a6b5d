#!/usr/bin/env bash
# build.sh [--bare]: writes dist/web/. With --bare, also the engine's bare page that the benchmark compares it with.
set -euo pipefail
cd "$(dirname "$0")/.."
source .ci/tools.sh

TARGET=wasm32-unknown-unknown
command -v python3 >/dev/null || need_packages python3
# Debian's binaryen is too old to sort functions by name.
BINARYEN=$TOOLS/binaryen
if [ ! -x "$BINARYEN/bin/wasm-opt" ] && conda=$(find_conda); then
  say "installing binaryen into $BINARYEN"
  "$conda" create -y -q -p "$BINARYEN" -c conda-forge binaryen=121 >/dev/null
fi
PATH="$BINARYEN/bin:$PATH"
command -v wasm-opt >/dev/null || need_packages binaryen
command -v esbuild >/dev/null || need_packages esbuild
use_rust_for $TARGET
OUT=$BUILD/$TARGET/web

# At opt-level z, even the sum of two vectors would be a call, and a frame has thousands.
cargo rustc --locked --profile web --target $TARGET --target-dir "$BUILD" --bin needledrop -- -C llvm-args=-inline-threshold=40
metadata() { cargo metadata --locked --format-version 1 --filter-platform $TARGET; }

# Those that Rust's target uses, all of which Safari 15 has.
FEATURES=(--enable-{bulk-memory,multivalue,mutable-globals,nontrapping-float-to-int,reference-types,sign-ext})
# Only jobs draw and decode pictures, so the page launches without this code.
PICTURE_CRATES='fdeflate|fearless_simd|filtra[a-z_]*|gif|image|image_webp|png|resvg|roxmltree|svgtypes|tiny_skia|tiny_skia_path|usvg|zune_jpeg'
PARTS=$OUT/parts
mkdir -p "$PARTS"

if [ "$OUT/needledrop.wasm" -nt "$PARTS/needledrop.wasm" ] || [ web/split.py -nt "$PARTS/needledrop.wasm" ]; then
  metadata | python3 web/split.py "$OUT/needledrop.wasm" "$OUT/early.wasm" "$PARTS/rest.bin"
  # Sorting puts the copies of each generic function side by side, and gzip then saves a twentieth more.
  order=--reorder-functions-by-name
  if [[ $(wasm-opt --help) != *"$order"* ]]; then
    say "binaryen 121 or later would make the download smaller"
    order=--reorder-functions
  fi
  wasm-opt -g -Os $order --one-caller-inline-max-function-size 20 "${FEATURES[@]}" "$OUT/early.wasm" -o "$OUT/small.wasm"
  # A short function stays, since it may have been merged with its like in any other crate.
  wasm-opt --quiet --nm "${FEATURES[@]}" "$OUT/small.wasm" | awk '$3 > 60 { print $1 }' |
    grep -E "^_ZN[0-9]+(_.LT.)?($PICTURE_CRATES)([0-9]|\.\.)" >"$OUT/pictures.txt"
  wasm-split "${FEATURES[@]}" "$OUT/small.wasm" --split-funcs "@$OUT/pictures.txt" \
    -o1 "$PARTS/needledrop.wasm" -o2 "$PARTS/pictures.wasm"
fi
# A launch pays for each request, so the page's scripts are one file.
esbuild --bundle --format=esm --log-level=warning web/js/main.js --outfile="$PARTS/main.js"
cp web/js/worker.js "$PARTS"
metadata | python3 web/assemble.py "$PARTS" dist/web

if [ "${1:-}" = --bare ]; then
  cargo build --locked --profile web --target $TARGET --target-dir "$BUILD" --example bare_page
  mkdir -p target/bare-page
  cp "$OUT/examples/bare_page.wasm" dist/web/v-*/gl.js tests/web/bare.html target/bare-page/
fi
