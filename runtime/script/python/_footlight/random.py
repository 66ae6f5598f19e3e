"""`random`. Until it is given a seed of its own it draws from the game's numbers, which a replay repeats."""

from __future__ import annotations

import math

from . import host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, MutableSequence, Sequence
    from typing import Any

_MASK = (1 << 64) - 1


class Random:
    """A generator. With a seed it is SplitMix64, so its numbers are not those of CPython."""

    def __init__(self, seed: object = None) -> None:
        self.seed(seed)

    def seed(self, a: object = None) -> None:
        self._state = None if a is None else hash(a) & _MASK

    def getstate(self) -> int:
        if self._state is None:
            self._state = self.getrandbits(64)
        return self._state

    def setstate(self, state: int) -> None:
        self._state = state

    def random(self) -> float:
        if self._state is None:
            return float(host.random())
        z = self._state = (self._state + 0x9E3779B97F4A7C15) & _MASK
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        z = (z ^ z >> 27) * 0x94D049BB133111EB & _MASK
        return ((z ^ z >> 31) >> 11) / (1 << 53)

    def getrandbits(self, k: int) -> int:
        bits = 0
        for _ in range(0, k, 32):
            bits = bits << 32 | int(self.random() * (1 << 32))
        return bits >> -k % 32

    def _below(self, n: int) -> int:
        return int(self.random() * n) if n < 1 << 32 else self.getrandbits(n.bit_length() + 32) % n

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        numbers = range(start) if stop is None else range(start, stop, step)
        count = -((numbers.start - numbers.stop) // numbers.step)
        if count <= 0:
            raise ValueError(f"empty range for randrange(): {numbers}")
        return numbers.start + numbers.step * self._below(count)

    def randint(self, a: int, b: int) -> int:
        return self.randrange(a, b + 1)

    def uniform(self, a: float, b: float) -> float:
        return a + (b - a) * self.random()

    def triangular(self, low: float = 0.0, high: float = 1.0, mode: float | None = None) -> float:
        u, peak = self.random(), 0.5 if mode is None or high == low else (mode - low) / (high - low)
        share = math.sqrt(u * peak) if u <= peak else 1 - math.sqrt((1 - u) * (1 - peak))
        return low + (high - low) * share

    def gauss(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        return mu + sigma * math.sqrt(-2 * math.log(1 - self.random())) * math.cos(math.tau * self.random())

    normalvariate = gauss

    def expovariate(self, lambd: float = 1.0) -> float:
        return -math.log(1 - self.random()) / lambd

    def choice(self, seq: Sequence[Any]) -> Any:
        if not len(seq):
            raise IndexError("Cannot choose from an empty sequence")
        return seq[self._below(len(seq))]

    def choices(self, population: Sequence[Any], weights: Iterable[float] | None = None, *, k: int = 1) -> list[Any]:
        if weights is None:
            return [self.choice(population) for _ in range(k)]
        total, ends = 0.0, []
        for item, weight in zip(population, weights, strict=True):
            total += weight
            ends.append((total, item))
        if not total > 0:
            raise ValueError("Total of weights must be greater than zero")
        marks = [self.random() * total for _ in range(k)]
        return [next(item for end, item in ends if mark < end) for mark in marks]

    def shuffle(self, x: MutableSequence[Any]) -> None:
        for i in range(len(x) - 1, 0, -1):
            j = self._below(i + 1)
            x[i], x[j] = x[j], x[i]

    def sample(self, population: Sequence[Any], k: int) -> list[Any]:
        n = len(population)
        if not 0 <= k <= n:
            raise ValueError("Sample larger than population or is negative")
        moved: dict[int, int] = {}
        picked = []
        for i in range(k):
            j = i + self._below(n - i)
            picked.append(population[moved.get(j, j)])
            moved[j] = moved.get(i, i)
        return picked


_shared = Random()
globals().update({name: getattr(_shared, name) for name in vars(Random) if not name.startswith("_")})
