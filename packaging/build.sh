#!/usr/bin/env bash
# Builds Yomi's packages into dist/. docs/development/packaging.md lists the tools that it needs.
set -euo pipefail
usage="usage: packaging/build.sh [--network FILE]... [linux] [windows] [macos]"

fail() {
    echo "build.sh: $*" >&2
    exit 1
}

need() {
    for tool; do
        command -v "$tool" >/dev/null || fail "$tool is missing; see docs/development/packaging.md"
    done
}

networks=() systems=''
while [ $# -gt 0 ]; do
    case $1 in
    --network)
        [ -f "${2:-}" ] || fail "--network needs the file of a network"
        networks+=("$(cd "$(dirname "$2")" && pwd)/$(basename "$2")")
        shift
        ;;
    linux | windows | macos) systems="$systems $1" ;;
    *) fail "$usage" ;;
    esac
    shift
done
[ -n "$systems" ] || systems=$([ "$(uname)" = Darwin ] && echo macos || echo linux windows)

cd "$(dirname "$0")/.."
umask 022
# published NAME FIELD: what the source says of a network that Yomi offers.
published() {
    sed -n "/const $1:/,/};/s/.* $2: \"\(.*\)\",/\1/p" src/engine/networks.rs
}
# The licences and the manual speak of these two networks, so no other is taken.
name_of() {
    local known
    for known in RECOMMENDED LIGHT; do
        [ "$(shasum -a 256 <"$1" | cut -d' ' -f1)" != "$(published $known sha256)" ] || {
            published $known file
            return
        }
    done
    fail "$1 is neither $(published RECOMMENDED file) nor $(published LIGHT file)"
}
# The first expansion keeps the Bash of macOS from calling an empty array unset.
for network in ${networks[@]+"${networks[@]}"}; do
    name_of "$network" >/dev/null
done
need cargo cargo-about
for system in $systems; do
    case $system in
    linux) need cargo-deb dpkg-shlibdeps xz ;;
    windows) need x86_64-w64-mingw32-gcc makensis zip ;;
    macos) need lipo codesign hdiutil ;;
    esac
done

cargo fetch --locked
version=$(cargo pkgid | sed 's/.*[#@]//')
dist=$PWD/dist
stage=$dist/stage
rm -rf "$stage"
mkdir -p "$stage"
trap 'rm -rf "$stage"' EXIT

# add_resources FOLDER TARGET PROGRAM: what every package has. PROGRAM is a Yomi that runs here.
add_resources() {
    "$3" manual -o "$1/manual" 2>/dev/null
    cargo about generate --frozen --fail --config packaging/about.toml --target "$2" \
        --output-file "$1/licences.html" packaging/licences.hbs
    for network in ${networks[@]+"${networks[@]}"}; do
        mkdir -p "$1/networks"
        install -m644 "$network" "$1/networks/$(name_of "$network")"
    done
}

build_linux() {
    local name folder
    name=yomi-$version-linux-$(uname -m)
    folder=$stage/$name
    cargo build --locked --profile dist
    install -D -t "$folder" target/dist/yomi packaging/linux/add-to-menu.sh
    install -D -m644 -t "$folder/desktop" packaging/linux/yomi.{desktop,xml} assets/yomi.svg
    add_resources "$folder" "$(rustc --print host-tuple)" "$folder/yomi"
    tar -C "$stage" --owner=0 --group=0 -cJf "$dist/$name.tar.xz" "$name"

    # Cargo.toml tells cargo-deb to take this folder as /usr/share.
    local share=$stage/share
    mkdir -p "$share"/{yomi,doc/yomi,bash-completion/completions}
    mv "$folder"/{manual,licences.html} "$share/doc/yomi"
    [ ! -d "$folder/networks" ] || mv "$folder/networks" "$share/yomi"
    "$folder/yomi" completions bash >"$share/bash-completion/completions/yomi"
    cargo deb --locked --profile dist --no-build --no-strip --output "$dist/" >/dev/null
}

build_windows() {
    local target=x86_64-pc-windows-gnu name=Yomi-$version-windows
    local folder=$stage/Yomi built=target/cross/$target/dist
    packaging/cross.sh $target build --locked --profile dist --features windows-package
    cargo build --locked --profile dist
    install -D "$built/yomi.exe" "$folder/yomi.exe"
    install "$built/yomi-console.exe" "$folder/yomi.com"
    add_resources "$folder" $target target/dist/yomi
    rm -f "$dist/$name-portable.zip"
    (cd "$stage" && zip -qr9 "$dist/$name-portable.zip" Yomi)
    makensis -V2 -WX "-DVERSION=$version" "-DFILES=$folder" \
        "-DNETWORK=$(published RECOMMENDED file)" "-DLIGHT_NETWORK=$(published LIGHT file)" \
        "-DICON=$PWD/assets/yomi.ico" "-DOUTPUT=$dist/$name-setup.exe" packaging/windows/installer.nsi
}

build_macos() {
    local image=$stage/image target
    local contents=$image/Yomi.app/Contents
    for target in aarch64-apple-darwin x86_64-apple-darwin; do
        MACOSX_DEPLOYMENT_TARGET=11.0 packaging/cross.sh $target build --locked --profile dist
    done
    mkdir -p "$contents"/{MacOS,Resources}
    lipo -create -output "$contents/MacOS/yomi" target/cross/{aarch64,x86_64}-apple-darwin/dist/yomi
    sed "s/@VERSION@/$version/" packaging/macos/Info.plist >"$contents/Info.plist"
    cp assets/yomi.icns "$contents/Resources"
    add_resources "$contents/Resources" aarch64-apple-darwin "$contents/MacOS/yomi"
    # Without even this anonymous signature, macOS calls a downloaded app damaged.
    codesign --force --sign - "$image/Yomi.app"
    ln -s /Applications "$image/Applications"
    hdiutil create -quiet -ov -volname Yomi -format ULFO -srcfolder "$image" "$dist/Yomi-$version-macos.dmg"
}

for system in $systems; do
    case $system in
    linux) build_linux ;;
    windows) build_windows ;;
    macos) build_macos ;;
    esac
done
[ ${#networks[@]} -gt 0 ] || echo "These packages have no network, so the first review offers to download one."
find "$dist" -maxdepth 1 -type f | sort
