"""The part of `math` that works on whole numbers and iterables. It runs in the globals of the native part."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from collections.abc import Iterable
    from math import hypot, inf  # noqa: TC004 (they are in these globals already)


def floor(x: Any) -> int:
    return int(x.__floor__())


def ceil(x: Any) -> int:
    return int(x.__ceil__())


def trunc(x: Any) -> int:
    return int(x.__trunc__())


def isinf(x: float) -> bool:
    return abs(x) == inf


def isnan(x: float) -> bool:
    return not abs(x) <= inf


def isfinite(x: float) -> bool:
    return abs(x) < inf


def isclose(a: float, b: float, *, rel_tol: float = 1e-09, abs_tol: float = 0.0) -> bool:
    return a == b or (isfinite(a - b) and abs(a - b) <= max(rel_tol * max(abs(a), abs(b)), abs_tol))


def dist(p: "Iterable[float]", q: "Iterable[float]") -> float:
    return hypot(*(a - b for a, b in zip(p, q, strict=True)))


def fsum(numbers: "Iterable[float]") -> float:
    """Neumaier's compensated sum."""
    total = lost = 0.0
    for x in numbers:
        after = total + x
        lost += (total - after) + x if abs(total) >= abs(x) else (x - after) + total
        total = after
    return total + lost if isfinite(total) else total


def prod(numbers: "Iterable[Any]", *, start: Any = 1) -> Any:
    for x in numbers:
        start = start * x
    return start


def gcd(*numbers: int) -> int:
    a = 0
    for b in numbers:
        while b:
            a, b = b, a % b
    return abs(a)


def lcm(*numbers: int) -> int:
    a = 1
    for b in numbers:
        a = abs(a * b) // gcd(a, b) if a and b else 0
    return a


def perm(n: int, k: int | None = None) -> int:
    if n < 0 or (k or 0) < 0:
        raise ValueError("not defined for negative values")
    k = n if k is None else k
    return int(prod(range(n - k + 1, n + 1))) if k <= n else 0


def factorial(n: int) -> int:
    return perm(n)


def comb(n: int, k: int) -> int:
    return perm(n, k) // factorial(min(k, n))


def isqrt(n: int) -> int:
    if n < 0:
        raise ValueError("isqrt() argument must be nonnegative")
    root = 1 << (n.bit_length() + 1) // 2
    while root * root > n:
        root = (root + n // root) // 2
    return root
