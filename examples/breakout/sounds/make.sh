#!/bin/sh
# Synthesises the sounds, with sox.
set -e
cd "$(dirname "$0")"
synth() { file=$1; shift; sox -R -n -r 22050 -c 1 -b 16 "$file" synth "$@"; }
synth bounce.wav 0.09 triangle 330/262 fade l 0.002 0.09 0.08 norm -9
synth brick.wav 0.22 sine 523 synth 0.22 triangle mix 1046 fade l 0.002 0.22 0.21 norm -9
synth lost.wav 0.7 sawtooth 262/55 gain -6 lowpass 900 fade q 0.005 0.7 0.6 norm -9
synth chime.wav 0.3 triangle 659 synth 0.3 sine mix 988 fade l 0.004 0.3 0.29 norm -9
