#!/bin/sh
# Synthesises the sounds, with sox.
set -e
cd "$(dirname "$0")"
synth() { file=$1; shift; sox -R -n -r 22050 -c 1 -b 16 "$file" synth "$@"; }
# The engine is a whole number of cycles, taken once the filter has settled, so that it loops with no click.
synth engine.wav 0.8 sawtooth 50 gain -9 tremolo 25 45 lowpass 600 trim 0.4 norm -12
synth crash.wav 0.45 brownnoise gain -6 lowpass 1800 fade l 0.002 0.45 0.44 norm -6
for note in C5 E5 G5 C6; do
    sox -R -n -r 22050 -c 1 -b 16 -t s16 - synth 0.13 triangle $note gain -10 fade t 0.005 0.13 0.08
done | sox -R -t s16 -r 22050 -c 1 - finish.wav
