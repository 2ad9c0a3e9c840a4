#!/usr/bin/env bash
# Edits a new project while `graft dev` plays it. Run in the project, with a display and $GRAFT.
set -euo pipefail

"$GRAFT" dev --dump ../dump.json --screenshot ../last.png 2>../dev.log &
game=$!
trap 'kill "$game" 2>/dev/null || true; cat ../dev.log >&2' EXIT

await() {
    for _ in {1..2400}; do
        "$@" && return
        kill -0 "$game"
        sleep 0.05
    done
    echo "never true: $*" >&2
    return 1
}

await xdotool search --name '^Graft' >/dev/null

sed -i 's/++turns;/++turns/' snail.hpp
await grep -q 'the build failed: snail.hpp:[0-9]*:[0-9]*: error: expected' ../dev.log

sed -i 's/++turns/++turns;/; s/"turns"/"laps"/' snail.hpp
await grep -q "plugin 'demo' is reloaded" ../dev.log

convert -size 16x12 xc:'#fe01dc' art/snail.png
await cmp -s art/snail.png build/art/snail.png

sed -i 's/speed = 30/speed = 7/' levels/demo.toml
await grep -q "level 'demo' is reloaded" ../dev.log

kill "$game"
wait "$game"
