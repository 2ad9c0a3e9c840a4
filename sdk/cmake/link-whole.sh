#!/bin/sh
# Runs a link command so that its output appears whole: a running game would otherwise find the
# library half written, and refuse it.
previous=
output=
for word; do
    shift
    if [ "$previous" = -o ]; then
        output=$word
        word=$word.part
    fi
    set -- "$@" "$word"
    previous=$word
done
"$@" && mv -f -- "$output.part" "$output"
