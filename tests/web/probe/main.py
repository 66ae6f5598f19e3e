import random

from footlight import CompositionTarget, Game, Gamepad, Settings, WriteableBitmap


def loaded(sender, args):
    print("visits", Settings.get("visits", 0))
    print("luck", random.random())


def save():
    Settings["visits"] = Settings.get("visits", 0) + 1
    Settings.Save()
    print("saved")


def loop():
    while True:
        pass


def recurse():
    recurse()


def photograph():
    bitmap = WriteableBitmap.Render(Game.Root.FindName("sitter"))
    print("photograph", bitmap.PixelWidth, bitmap.GetPixel(5, 5), bitmap.GetPixel(5, 15))


def watch_pad():
    def look(sender, args):
        if Gamepad(0).WasPressed("South"):
            print("pad", Gamepad(0).Axis("LeftY"))

    CompositionTarget.Rendering += look


ACTIONS = {"D1": save, "D2": loop, "D3": recurse, "D4": photograph, "D5": watch_pad, "D6": Game.Exit}


def key_down(sender, args):
    print("down", args.Key)
    if args.Key in ACTIONS:
        ACTIONS[args.Key]()


def key_up(sender, args):
    print("up", args.Key)


def text(sender, args):
    print("text", args.Text)


def text_changed(sender, args):
    print("box", sender.Text)


def place(args):
    return f"{args.Position.X:.0f},{args.Position.Y:.0f}"


def mouse_down(sender, args):
    print("press", args.Button, place(args))


def mouse_up(sender, args):
    print("release", args.Button, place(args))


def wheel(sender, args):
    print("wheel", "away" if args.Delta > 0 else "towards")


def touch_down(sender, args):
    print("touch", place(args))


def touch_up(sender, args):
    print("lift", place(args))
