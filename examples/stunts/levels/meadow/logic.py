def init() -> None:
    pass


def tick(t: int, e: int) -> None:
    pass
