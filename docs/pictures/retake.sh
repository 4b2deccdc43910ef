#!/usr/bin/env bash
# Retakes the manual's pictures from the real program.
#
#     docs/pictures/retake.sh YOMI NETWORK [GUIDE...]
#
# YOMI is a release build, and NETWORK is the file of the strong network. Without a GUIDE, all pictures are retaken.
# It needs Linux, Xvfb, openbox, xdotool, ImageMagick, pngquant and pdftoppm. Look at the pictures afterwards:
# a click that misses its button is no error here.

set -euo pipefail

guides=(overview first-steps joseki review problems handout drill search)
width=1200
height=750

fail() {
    echo "retake.sh: $*" >&2
    exit 1
}

[ $# -ge 2 ] || fail "usage: retake.sh YOMI NETWORK [GUIDE...], where a guide is one of: ${guides[*]}"
yomi=$(realpath -e "$1")
network=$(realpath -e "$2")
shift 2
for guide in "$@"; do
    [[ " ${guides[*]} " == *" $guide "* ]] || fail "$guide is none of: ${guides[*]}"
done
[ $# -eq 0 ] || guides=("$@")
for tool in Xvfb openbox xdotool convert pngquant pdftoppm; do
    command -v "$tool" > /dev/null || fail "$tool is not installed"
done

pictures=$(dirname "$(realpath "$0")")
samples=$pictures/../../sample-games
work=$(mktemp -d)
server='' manager='' program=''

end_process() {
    [ -n "$1" ] || return 0
    kill "$1" 2> /dev/null || true
    wait "$1" 2> /dev/null || true
}

clean_up() {
    end_process "$program"
    end_process "$manager"
    end_process "$server"
    rm -rf "$work"
}
trap clean_up EXIT
trap 'exit 130' INT TERM

# Runs a command until it succeeds, for at most ten minutes.
await() {
    local deadline=$((SECONDS + 600))
    until "$@"; do
        [ $SECONDS -lt $deadline ] || fail "gave up waiting for: $*"
        [ -z "$program" ] || kill -0 "$program" 2> /dev/null || fail "yomi has ended: $(cat "$work/yomi.log")"
        sleep 0.1
    done
}

start_display() {
    unset "${!XDG_@}" YOMI_HOME WAYLAND_DISPLAY DBUS_SESSION_BUS_ADDRESS
    export HOME=$work/home LC_ALL=C.UTF-8 WINIT_X11_SCALE_FACTOR=1
    mkdir "$HOME"
    Xvfb -displayfd 3 -screen 0 "${width}x${height}x24" -fbdir "$work" -nolisten tcp -noreset -nocursor \
        3> "$work/display" 2> /dev/null &
    server=$!
    await test -s "$work/display"
    DISPLAY=:$(< "$work/display")
    export DISPLAY
    # Without a frame the window is the whole screen, so a place in a picture is a place to click.
    cat > "$work/openbox.xml" << 'XML'
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <applications><application class="*"><decor>no</decor><maximized>yes</maximized></application></applications>
</openbox_config>
XML
    openbox --config-file "$work/openbox.xml" --startup "touch $work/managed" &> /dev/null &
    manager=$!
    await test -e "$work/managed"
}

# Succeeds once, three times running, no thread of Yomi or of the X server has wanted the processor, and the screen
# has changed by no more than a blinking text cursor.
is_still() {
    local changed
    cp "$work/Xvfb_screen0" "$work/before"
    for _ in 1 2 3; do
        sleep 0.1
        ! grep -qsE '^State:\s+[RD]' "/proc/$program/task/"*/status "/proc/$server/status" || return 1
    done
    changed=$(cmp -l "$work/before" "$work/Xvfb_screen0" | head -n 400 | wc -l) || true
    [ "$changed" -lt 400 ]
}

settle() {
    await is_still
}

has_window() {
    xdotool getactivewindow getwindowname 2> /dev/null | grep -q Yomi
}

# Starts Yomi on the given files, with fresh settings, in a home folder that has the network.
launch() {
    end_process "$program"
    program=''
    rm -rf "$HOME/.local/share/yomi/"{recovery,drills.json}
    mkdir -p "$HOME/.config/yomi"
    echo "{\"version\": 1, \"theme\": \"light\", \"sound\": false, \"window\": {\"size\": [$width, $height]}}" \
        > "$HOME/.config/yomi/settings.json"
    [ -d "$HOME/.local/share/yomi/networks" ] || "$yomi" network install "$network" &> /dev/null
    (cd "$HOME" && exec "$yomi" "$@") &> "$work/yomi.log" &
    program=$!
    await has_window
    rest
}

press() {
    local key
    for key in "$@"; do
        xdotool key "$key"
        settle
    done
}

write() {
    xdotool type --delay 15 -- "$1"
    settle
}

# Runs the command with this label, through the palette.
run() {
    press ctrl+k
    write "$1"
    press Return
}

point() {
    xdotool mousemove "$1" "$2"
    settle
}

click() {
    point "$1" "$2"
    xdotool click 1
    settle
}

# Moves the pointer to where it lights nothing up.
rest() {
    point $((width - 200)) 2
}

# shrink NAME FILE
shrink() {
    pngquant --force --strip --nofs --speed 1 --output "$pictures/$1.png" 128 "$2"
    echo "$1.png"
}

# shoot NAME [WIDTHxHEIGHT+X+Y]
shoot() {
    settle
    settle
    convert "xwd:$work/Xvfb_screen0" -crop "${2:-${width}x${height}+0+0}" +repage "$work/shot.png"
    shrink "$1" "$work/shot.png"
}

# Clicks points such as Q16 on the whole board of the Tree and Problem views.
play() {
    local vertex columns=ABCDEFGHJKLMNOPQRST left
    for vertex in "$@"; do
        left=${columns%%"${vertex:0:1}"*}
        click $((48 + ${#left} * 503 / 18)) $((610 - (${vertex:1} - 1) * 503 / 18))
    done
    rest
}

# Has the built-in engine play this many games against itself, since Yomi comes without games.
make_games() {
    local number
    mkdir -p "$HOME/games"
    for ((number = 1; number <= $1; number++)); do
        [ -e "$HOME/games/game-$number.sgf" ] ||
            "$yomi" match --network "$network" --level medium -o "$HOME/games/game-$number.sgf" &> /dev/null
    done
}

take_overview() {
    launch star-point-joseki.sgf
    press Right Right
    shoot overview
}

take_first_steps() {
    launch
    shoot first-screen
    play Q16 O17 R14 Q18 R17 L17
    press Left Left Left Left
    play P17 O16 Q14
    press z
    write 0.5
    press Return Left Left Left Left
    shoot first-rating
    press ctrl+k
    write "mistake"
    shoot first-palette
}

take_joseki() {
    launch
    play Q16 O17
    press shift+g
    shoot joseki-grow
    # Ten leaves
    click 487 399
    press Return z
    rest
    shoot joseki-grown

    # After the hane this tree gives White only a poor reply, and its one rating is too low.
    echo '(;SZ[19];B[pd];W[qc];B[qd];W[pc](;B[oc];W[pb];B[ob])(;B[od];W[nb]V[-4]))' > "$HOME/invasion.sgf"
    launch invasion.sgf
    press Right Right Right Right
    run "Rate unrated leaves as joseki"
    run "Check the tree with the engine"
    shoot joseki-check
}

take_review() {
    make_games 1
    launch games/game-1.sgf
    press shift+Right shift+Right shift+Right shift+Right
    shoot review-start

    launch reviewed-game.sgf
    press ctrl+j
    write 25
    press Return
    shoot review-mistake
    press Left
    # F7
    click 383 252
    rest
    shoot review-try
}

take_problems() {
    launch
    press ctrl+shift+n
    write "Three in a row"
    # Kill
    click 610 402
    rest
    shoot problem-new
    press Return
    play A3 B3 C3 D3 E3 E2 E1
    press ctrl+3
    play A2 B2 C2 D2 D1
    press ctrl+1
    play B1
    press z
    shoot problem-line
    press ctrl+z y
    shoot problem-solver
}

take_handout() {
    launch nine-problems.sgf
    press ctrl+g
    # The ticks of the first, second and fourth problem
    click 115 168
    click 115 230
    click 115 353
    rest
    shoot handout-list

    launch nine-problems.sgf
    press ctrl+e
    # Title
    click 340 87
    write "Club night"
    rest
    shoot handout-export

    "$yomi" export "$HOME/nine-problems.sgf" --layout answers --failures --title "Club night" -o "$work/answers.pdf"
    pdftoppm -png -r 110 -singlefile "$work/answers.pdf" "$work/answers"
    convert "$work/answers.png" -gravity north -crop 100%x55%+0+0 +repage -bordercolor gray70 -border 1 "$work/shot.png"
    shrink handout-answers "$work/shot.png"
}

take_drill() {
    launch nine-problems.sgf
    # The dialog is not shown, because it names a folder of this computer.
    press ctrl+d Return
    # D1, which fails
    click 235 634
    rest
    # Yomi pauses before each move of the refutation, which looks like a still screen.
    for _ in 1 2 3; do
        sleep 1
        settle
    done
    shoot drill-wrong
    press F4
    shoot drill-hint
}

take_search() {
    make_games 12
    "$yomi" library add "$HOME/games" --name "Engine games" &> /dev/null
    launch
    play Q16
    press z shift+l
    run "Search for the corner"
    shoot search-explorer

    launch star-point-joseki.sgf
    press Right
    run "Compare my games with this tree"
    shoot search-my-games
}

start_display
cp "$samples"/*.sgf "$HOME"
for guide in "${guides[@]}"; do
    "take_${guide//-/_}"
done
