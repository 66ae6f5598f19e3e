#!/bin/sh
# Rebuilds menu.zip and game.zip: renders art/ and synthesises the sounds. Needs sox and zip.
set -eu
cd "$(dirname "$0")"
footlight=${FOOTLIGHT:-cargo run --quiet --package footlight-player --}
out=$(mktemp -d)
trap 'rm -r "$out"' EXIT
mkdir "$out/menu" "$out/game"

for art in art/*/*.xaml; do
    name=${art#art/}
    $footlight render "$art" --background Transparent --scale 1.5 -o "$out/${name%.xaml}.png"
done

# sound FILE EFFECT...
sound() { file=$1; shift; sox -R -n -r 22050 -c 1 -b 16 "$out/$file" "$@"; }
# tune FILE WAVE SECONDS GAIN NOTE...
tune() {
    song=$1 wave=$2 secs=$3 gain=$4; shift 4
    for note; do
        sox -R -n -r 22050 -c 1 -b 16 -t s16 - synth "$secs" "$wave" "$note" gain "$gain" fade t 0.005 "$secs" 0.08
    done | sox -R -t s16 -r 22050 -c 1 - "$out/$song"
}

tune menu/start.wav square 0.09 -20 C5 E5 G5 C6
tune game/star.wav triangle 0.09 -9 E5 G5 C6 E6 G6
tune game/over.wav square 0.25 -20 G4 E4 D4 C4 G3 C3
sound game/jump.wav synth 0.18 square 260:720 gain -22 fade t 0.005 0.18 0.1
sound game/trip.wav synth 0.14 triangle 240:60 gain -12 fade t 0.002 0.14 0.1
sound game/cheer.wav synth 1 pinknoise gain -6 bandpass 1300 900 tremolo 9 25 fade h 0.15 1 0.7

tune melody.wav square 0.2 -25 \
    E5 G5 C6 G5 E5 G5 C5 E5  F5 A5 C6 A5 F5 A5 G5 F5  E5 G5 C6 G5 E6 D6 C6 G5  D5 G5 B5 G5 D6 B5 A5 G5 \
    A5 E5 A5 C6 B5 A5 E5 C5  F5 C5 F5 A5 C6 A5 G5 F5  G5 B5 D6 B5 G5 F5 E5 D5  C5 E5 G5 E5 C6 G5 C6 C5
tune bass.wav triangle 0.4 -13 \
    C3 G3 C3 G3  F2 C3 F2 C3  C3 G3 C3 G3  G2 D3 G2 B2  A2 E3 A2 E3  F2 C3 F2 C3  G2 D3 G2 B2  C3 G2 C3 C3
sox -R -m -v 1 "$out/melody.wav" -v 1 "$out/bass.wav" "$out/game/music.ogg" lowpass 4000

for pack in menu game; do
    rm -f "$pack.zip"
    # With fixed dates, the same files give the same pack.
    touch -t 200001010000 "$out/$pack"/*
    (cd "$out" && zip -qX - "$pack"/*) > "$pack.zip"
done
