# How many ticks the bike has been on the lift.
aboard = 0


def flip(sender: Entity, args: Contact) -> None:
    bridge.active = True
    switch.xaml.FindName("lamp").Fill = "#4DFF9A"
    background.FindName("cable").Stroke = "#4DFF9A"
    switch.onContact -= flip


def board(sender: Entity, args: Contact) -> None:
    global aboard
    aboard = max(aboard, 1)


def init() -> None:
    bridge.active = False
    switch.onContact += flip
    lift.onContact += board


def tick(t: int, e: int) -> None:
    global aboard
    if bridge.active and gate.y > 300:
        gate.y -= 2
    if aboard:
        aboard += 1
    if aboard > 40 and lift.y > 306:
        lift.y -= 2
