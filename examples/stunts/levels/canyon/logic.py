planks = [plank1, plank2, plank3, plank4, plank5, plank6, plank7, plank8]
# How many ticks ago each plank was first ridden on.
ages: dict[Entity, int] = {}


def creak(sender: Entity, args: Contact) -> None:
    ages.setdefault(sender, 0)


def init() -> None:
    for plank in planks:
        plank.onContact += creak


def tick(t: int, e: int) -> None:
    for plank in list(ages):
        ages[plank] += 1
        if ages[plank] == 20:
            Crate(plank.x, plank.y, plank.w - 4, plank.h, look="Plank")
            plank.Destroy()
            del ages[plank]
