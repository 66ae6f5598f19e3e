"""Synthesises the music and the sounds beside this file. It runs in CPython, and needs `oggenc` from vorbis-tools."""

import math
import random
import subprocess
from array import array
from functools import cache
from pathlib import Path

RATE = 22050
SEMITONES = dict(zip(["C", "C#", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B"], range(12), strict=True))
# Each instrument's harmonics, and the seconds of its attack and its decay.
INSTRUMENTS = {
    "bell": ((1, 0.1, 0, 0.22), 0.003, 0.45),
    "flute": ((1, 0.18, 0.14, 0, 0.04), 0.03, 1.1),
    "harp": ((1, 0.4, 0.2, 0.08), 0.004, 0.2),
    "bass": ((1, 0.35, 0.12), 0.01, 0.7),
    "pad": ((1, 0.2), 0.4, 3.0),
}
# An instrument, the seconds of a step, and bars of eight steps: a chord, then notes. "-" holds a note, and "." is a rest.
TUNES = {
    "title": ("bell", 0.375, """
        F  A5 - - C6 G5 - F5 -   | C  E5 - - G5 C5 - - .  | Dm D5 - F5 A5 D6 - C6 - | Bb Bb5 - - A5 F5 - - . |
        F  A5 - - C6 F6 - E6 -   | Am C6 - - A5 E5 - - .  | Bb D5 - F5 Bb5 A5 - F5 - | C  G5 - - - - - . ."""),
    "wood": ("flute", 0.25, """
        G  D5 - G5 A5 B5 - A5 G5 | Em E5 - G5 - B4 - - .  | C  C5 - E5 G5 A5 - G5 E5 | D  F#5 - A5 - D5 - - . |
        G  D5 - G5 A5 B5 - D6 B5 | Em G5 - B5 - E5 - - G5 | C  A5 - G5 E5 C5 - E5 -  | D  D5 - - - - . D5 E5 |
        C  G5 - - E5 C6 - B5 A5  | G  B5 - - G5 D5 - - .  | Am A5 - - E5 C6 - B5 A5  | Bm F#5 - - B5 D6 - - . |
        C  E6 - D6 C6 G5 - A5 -  | G  B5 - A5 G5 D5 - E5 - | D  F#5 - E5 F#5 A5 - F#5 - | G G5 - - - - - . ."""),
    "cave": ("bell", 0.3125, """
        Dm A5 - - . D6 - E6 F6   | Dm E6 - D6 - A5 - - .  | Bb Bb5 - - . D6 - F6 -   | Am E6 - - - . . C6 -  |
        Gm D6 - - Bb5 G5 - A5 Bb5 | Dm A5 - - F5 D5 - - . | Bb F5 - G5 - Bb5 - D6 -  | A  C#6 - - - E6 - . . |
        F  F6 - - C6 A5 - C6 -   | C  E6 - - C6 G5 - - .  | Gm G5 - Bb5 D6 F6 - E6 D6 | A E6 - - - A5 - . ."""),
    "peak": ("flute", 0.21875, """
        Am E5 - A5 - B5 - C6 -   | F  C6 - - A5 F5 - - .  | C  E5 - G5 - C6 - E6 -   | G  D6 - - B5 G5 - - . |
        Am E5 - A5 - B5 - C6 D6  | F  F6 - E6 - C6 - A5 - | G  B5 - C6 - D6 - B5 -   | E  Ab5 - - - B5 - - . |
        F  A5 - - C6 F6 - - E6   | G  D6 - - B5 G5 - A5 B5 | Em G5 - - B5 E6 - - D6  | Am C6 - - B5 A5 - - . |
        Dm F5 - A5 - D6 - F6 -   | C  E6 - - C6 G5 - C6 - | E  B5 - - - Ab5 - B5 -   | Am A5 - - - - - . ."""),
}  # fmt: skip


def key_of(note: str) -> int:
    """The MIDI number of a note such as "F#5"."""
    return SEMITONES[note[:-1]] + 12 * (int(note[-1]) + 1)


@cache
def tone(instrument: str, key: int, seconds: float) -> list[float]:
    harmonics, attack, decay = INSTRUMENTS[instrument]
    radians_a_second = math.tau * 440 * 2 ** ((key - 69) / 12)
    release = 0.15
    samples = []
    for index in range(int((seconds + release) * RATE)):
        time = index / RATE
        envelope = min(time / attack, 1, (seconds + release - time) / release) * math.exp(-time / decay)
        vibrato = 0.0001 * min(time * 3, 1) * math.sin(time * 33)
        phase = radians_a_second * (time + vibrato)
        samples.append(envelope * sum(level * math.sin(n * phase) for n, level in enumerate(harmonics, 1)))
    return samples


def sweep(start_hz: float, end_hz: float, seconds: float, noise: float = 0) -> list[float]:
    """A fading triangle wave that slides in pitch, with a share of noise at that pitch."""
    count, phase, hiss = int(seconds * RATE), 0.0, 0.0
    samples = []
    for index in range(count):
        step = start_hz * (end_hz / start_hz) ** (index / count) / RATE
        phase += step
        hiss += (random.uniform(-3, 3) - hiss) * min(step * 12, 1)
        triangle = abs(phase % 1 * 4 - 2) - 1
        samples.append(min(index / 40, 1) * (1 - index / count) ** 1.5 * (triangle * (1 - noise) + hiss * noise))
    return samples


def add(track: list[float], samples: list[float], seconds: float, volume: float) -> None:
    """What passes the track's end wraps round to its start, so that a loop has no seam."""
    for index, sample in enumerate(samples, round(seconds * RATE)):
        track[index % len(track)] += sample * volume


def with_echo(track: list[float], seconds: float) -> list[float]:
    echoed = list(track)
    for repeat in (1, 2, 3):
        add(echoed, track, seconds * repeat, 0.33**repeat)
    return echoed


def music(instrument: str, step: float, score: str) -> list[float]:
    bars = [bar.split() for bar in score.split("|")]
    high = [0.0] * round(len(bars) * 8 * step * RATE)
    low = list(high)
    for number, (chord, *notes) in enumerate(bars):
        start = number * 8 * step
        root = 41 + (SEMITONES[chord.removesuffix("m")] - 5) % 12
        third = 3 if chord.endswith("m") else 4
        for beat, interval in ((0, 0), (3, 0), (4, 7)):
            add(low, tone("bass", root + interval, step * 2), start + beat * step, 0.5)
        for interval in (12 + third, 19):
            add(low, tone("pad", root + interval, step * 8), start, 0.1)
        for beat, interval in enumerate((12, 19, 24, 24 + third, 19, 24, 12 + third, 19)):
            add(high, tone("harp", root + interval, step), start + beat * step, 0.22)
            if instrument == "flute":
                add(low, sweep(3000, 2000, 0.04, noise=1), start + beat * step, 0.035 if beat % 4 == 2 else 0.012)
        for beat, note in enumerate(notes):
            if note not in "-.":
                held = next(n for n, later in enumerate([*notes[beat + 1 :], "."], 1) if later != "-")
                add(high, tone(instrument, key_of(note), held * step), start + beat * step, 0.36)
    add(low, with_echo(high, step * 1.5), 0, 1)
    return low


def jingle(notes: str, step: float) -> list[float]:
    keys = [key_of(note) for note in notes.split()]
    track = [0.0] * int((len(keys) * step + 0.9) * RATE)
    for number, key in enumerate(keys):
        add(track, tone("bell", key, 0.3), number * step, 1)
    return with_echo(track, 0.13)


def save(name: str, samples: list[float], peak: float) -> None:
    gain = 32767 * peak / max(map(abs, samples))
    raw = array("h", (round(sample * gain) for sample in samples)).tobytes()
    encode = ["oggenc", "--quiet", "--raw", "--raw-chan=1", f"--raw-rate={RATE}", "--quality=1", "--serial=1"]
    subprocess.run([*encode, "-o", Path(__file__).with_name(f"{name}.ogg"), "-"], input=raw, check=True)


if __name__ == "__main__":
    random.seed(1)
    for name, tune in TUNES.items():
        save(name, music(*tune), 0.7)
    save("jump", sweep(260, 620, 0.13), 0.35)
    save("land", sweep(150, 60, 0.08, noise=0.5), 0.3)
    save("stomp", sweep(420, 90, 0.16, noise=0.3), 0.55)
    save("spring", sweep(130, 900, 0.32), 0.45)
    save("hurt", sweep(700, 70, 0.5, noise=0.25), 0.55)
    save("tick", sweep(880, 990, 0.05), 0.2)
    save("firefly", jingle("E6 B6", 0.06), 0.3)
    save("lamp", jingle("G5 B5 D6", 0.08), 0.4)
    save("beacon", jingle("C5 E5 G5 C6 G5 C6 E6 G6", 0.11), 0.55)
