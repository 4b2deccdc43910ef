#!/bin/sh
# Puts the Yomi of this folder in your desktop's menu, and lets it open Go records.
# With --remove it takes it out again. Your games and settings are never touched.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/yomi.desktop
icon=$data/icons/hicolor/scalable/apps/yomi.svg
types=$data/mime/packages/yomi.xml

if [ "${1:-}" = --remove ]; then
    rm -f "$entry" "$icon" "$types"
    echo "Yomi is no longer in your menu."
else
    install -Dm644 "$here/desktop/yomi.svg" "$icon"
    install -Dm644 "$here/desktop/yomi.xml" "$types"
    mkdir -p "$data/applications"
    # A desktop entry escapes these signs twice, once as text and once as a command.
    program=$(printf %s "$here/yomi" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    {
        grep -v '^Exec=' "$here/desktop/yomi.desktop"
        printf 'Exec="%s" --reuse-window %%F\n' "$program"
    } >"$entry"
    echo "Yomi is now in your menu. If you move this folder, run this again."
fi
# A desktop that lacks these tools reads the files directly.
update-mime-database "$data/mime" 2>/dev/null || true
update-desktop-database "$data/applications" 2>/dev/null || true
