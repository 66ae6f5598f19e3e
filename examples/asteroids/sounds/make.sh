#!/bin/sh
# Synthesises the sounds, with sox.
set -e
cd "$(dirname "$0")"
synth() { file=$1; shift; sox -R -n -r 22050 -c 1 -b 16 "$file" synth "$@"; }
synth shot.wav 0.16 square 1400/220 gain -6 lowpass 3500 fade l 0.002 0.16 0.15 norm -12
synth blast.wav 0.7 brownnoise gain -6 lowpass 1200 fade q 0.004 0.7 0.68 norm -6
synth engine.wav 0.6 brownnoise gain -6 lowpass 320 highpass 50 fade 0.004 0.6 0.004 norm -12
