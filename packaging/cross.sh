#!/usr/bin/env bash
# Runs Cargo for another system, in target/cross: cross.sh TARGET SUBCOMMAND [ARGUMENT...]
set -euo pipefail
cd "$(dirname "$0")/.."
target=$1 subcommand=$2
shift 2

if [ ! -d "$(rustc --print target-libdir --target "$target")" ] && ! rustup target add "$target" 2>/dev/null; then
    # Where rustup cannot fetch the target's standard library, it is built from its source.
    version=$(rustc --version | cut -d' ' -f2)
    prefix=$HOME/micromamba/envs/rust-src-$version
    [ -d "$prefix" ] || micromamba create -y -p "$prefix" -c conda-forge --no-deps "rust-src=$version"
    export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_unwind
    export __CARGO_TESTS_ONLY_SRC_ROOT=$prefix/lib/rustlib/src/rust/library
fi
# A folder of its own, because those variables would make Cargo rebuild the macros of the native build.
CARGO_TARGET_DIR=$PWD/target/cross exec cargo "$subcommand" --target "$target" "$@"
