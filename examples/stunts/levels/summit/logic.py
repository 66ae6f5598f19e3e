way_up = [rise1, rise2, rise3, rise4, rise5, rise6]
way_down = [fall1, fall2, fall3, fall4, fall5, fall6]


def open_loop(is_past_top: bool) -> None:
    for line in way_up:
        line.active = not is_past_top
    for line in way_down:
        line.active = is_past_top


def init() -> None:
    open_loop(False)
    for line in (arch6, arch7, arch8):
        line.onContact += lambda sender, args: open_loop(True)


def tick(t: int, e: int) -> None:
    pass
