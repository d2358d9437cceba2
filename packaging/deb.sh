#!/usr/bin/env bash
# Builds the Debian package into target/debian. It needs cargo-deb.
set -euo pipefail
cd "$(dirname "$0")/.."
export CARGO_TARGET_DIR=target

cargo build --profile dist --locked
cargo run --locked --example make_manuals
cargo run --locked --package licences --example licences | gzip -9n >target/licences.txt.gz
cargo deb --profile dist --no-build "$@"
