"""The rules of the game. main.xaml names the handlers at the end."""

import random
from collections.abc import Iterator
from typing import Any

from footlight import (
    Canvas,
    CompositionTarget,
    DependencyObject,
    EventArgs,
    Game,
    GamepadButton,
    Key,
    RenderingEventArgs,
    Settings,
    Sound,
    Template,
    Visibility,
)

import paddle
from ball import RADIUS, Ball
from wall import Brick, Wall

BOTTOM = 620
WIDEN, SPLIT, LIFE = "◀▶", "×3", "♥"
# Each brick of a rally rings a step further up this pentatonic scale, in semitones.
SCALE = (0, 2, 4, 7, 9, 12, 14, 16, 19)
BURST, GIFT = Template.Load("burst.xaml"), Template.Load("gift.xaml")
BOUNCE, CRACK, LOST, CHIME = (Sound(f"sounds/{name}.wav") for name in ("bounce", "brick", "lost", "chime"))
find = Game.Root.FindName


def pan(x: float) -> float:
    return (x - 400) / 600


class Tally:
    """What main.xaml binds its top line to."""

    def __init__(self) -> None:
        self.score, self.best, self.lives = 0, Settings.get("best", 0), 3

    @property
    def hearts(self) -> str:
        return LIFE * self.lives


class Breakout:
    def __init__(self) -> None:
        self.wall, self.paddle = Wall(find("bricks")), paddle.Paddle(find("paddle"))
        self.balls: list[Ball] = []
        self.gifts: list[Any] = []
        # One of title, serving, playing, waiting and over.
        self.phase = "title"
        self.tally = Game.Root.DataContext = Tally()
        self.level, self.rally, self.speed = 1, 0, 0.0
        self.wall.build(self.level)

    def act(self) -> None:
        """What Space, a click, a tap and the gamepad's button all do."""
        if Game.IsPaused:
            self.toggle_pause()
        elif self.phase == "serving":
            self.phase = "playing"
            self.balls[0].aim(random.choice((-1, 1)) * random.uniform(12, 30))
            BOUNCE.Play(pitch=1.5)
        elif self.phase in ("title", "over"):
            if self.phase == "over":
                self.tally.score, self.tally.lives, self.level = 0, 3, 1
                self.wall.build(self.level)
            find("card").Visibility = Visibility.Collapsed
            self.serve()

    def toggle_pause(self) -> None:
        if self.phase in ("serving", "playing"):
            Game.IsPaused = not Game.IsPaused
            find("heading").Text = "PAUSED"
            find("card").Visibility = Visibility.Visible if Game.IsPaused else Visibility.Collapsed

    def serve(self) -> None:
        self.phase, self.rally, self.speed = "serving", 0, 330.0 + 30 * min(self.level, 6)
        self.balls = [Ball(find("balls"), self.paddle.x, paddle.Y - RADIUS)]

    def update(self, sender: object, args: RenderingEventArgs) -> None:
        self.paddle.update(args.Delta)
        if self.phase == "serving":
            self.balls[0].x = self.paddle.x
        elif self.phase == "playing":
            self.speed = min(self.speed + 4 * args.Delta, 660)
            for ball in list(self.balls):
                self.fly(ball, self.speed * args.Delta)
            self.drop_gifts(args.Delta)
            if not (self.wall.bricks and self.balls):
                self.phase = "waiting"
                Game.Run(self.lose_life() if self.wall.bricks else self.next_level())

    def fly(self, ball: Ball, distance: float) -> None:
        if brick := ball.move(distance, self.wall):
            self.strike(brick)
        elif ball.bounce_off_rails():
            BOUNCE.Play(volume=0.5, pan=pan(ball.x), pitch=1.33)
        elif ball.dy > 0 and self.paddle.touches(ball.x, ball.y, RADIUS):
            # The further from the paddle's middle, the flatter it leaves.
            ball.aim(62 * (ball.x - self.paddle.x) / (self.paddle.width / 2 + RADIUS))
            self.rally = 0
            find("recoil").Begin()
            BOUNCE.Play(pan=pan(ball.x))
        elif ball.y > BOTTOM:
            self.balls.remove(ball)
            ball.visual.Destroy()

    def strike(self, brick: Brick) -> None:
        x, y = brick.center
        if not self.wall.strike(brick):
            BOUNCE.Play(pan=pan(x), pitch=3)
            return
        self.rally = min(self.rally + 1, len(SCALE))
        self.tally.score += 10 * self.rally
        self.tally.best = max(self.tally.best, self.tally.score)
        CRACK.Play(pan=pan(x), pitch=2 ** (SCALE[self.rally - 1] / 12))
        burst = place(BURST, x, y)
        burst.FindName("tint").Color = brick.color
        burst.FindName("points").Text = f"+{10 * self.rally}"
        if random.random() < 0.13:
            self.gifts.append(place(GIFT, x, y))
            self.gifts[-1].FindName("sign").Text = random.choices((WIDEN, SPLIT, LIFE), (4, 4, 1))[0]

    def drop_gifts(self, delta: float) -> None:
        for gift in list(self.gifts):
            y = Canvas.GetTop(gift) + 170 * delta
            Canvas.SetTop(gift, y)
            is_caught = self.paddle.touches(Canvas.GetLeft(gift), y, 16)
            if is_caught:
                self.receive(gift.FindName("sign").Text)
            if is_caught or y > BOTTOM:
                self.gifts.remove(gift)
                gift.Destroy()

    def receive(self, gift: str) -> None:
        CHIME.Play()
        if gift == WIDEN:
            self.paddle.secs_wide = 12
        elif gift == LIFE:
            self.tally.lives = min(self.tally.lives + 1, 6)
        elif self.balls:
            for angle in (-35, 35):
                self.balls.append(Ball(find("balls"), self.balls[0].x, self.balls[0].y))
                self.balls[-1].aim(angle)

    def clear_field(self) -> None:
        for visual in self.gifts + [ball.visual for ball in self.balls]:
            visual.Destroy()
        self.balls, self.gifts, self.paddle.secs_wide = [], [], 0
        if self.tally.best > Settings.get("best", 0):
            Settings["best"] = self.tally.best
            try:
                Settings.Save()
            except ValueError as error:
                print(error)

    def lose_life(self) -> Iterator[Any]:
        self.tally.lives -= 1
        self.clear_field()
        LOST.Play()
        yield find("shake")
        if self.tally.lives:
            self.serve()
        else:
            self.phase = "over"
            find("heading").Text = "GAME OVER"
            find("card").Visibility = Visibility.Visible

    def next_level(self) -> Iterator[Any]:
        self.level += 1
        self.clear_field()
        for semitones in (0, 4, 7, 12):
            CHIME.Play(pitch=2 ** (semitones / 12))
            yield 0.12
        self.wall.build(self.level)
        find("banner").Text = f"LEVEL {self.level}"
        yield find("announce")
        self.serve()

    def draw(self, sender: object, args: RenderingEventArgs) -> None:
        if paddle.PAD.WasPressed(GamepadButton.South):
            self.act()
        elif paddle.PAD.WasPressed(GamepadButton.Start):
            self.toggle_pause()
        self.paddle.draw()
        for ball in self.balls:
            ball.draw()


def place(template: Template, x: float, y: float) -> Any:
    visual = template.Spawn(find("effects"))
    Canvas.SetLeft(visual, x)
    Canvas.SetTop(visual, y)
    return visual


game = Breakout()


def onLoaded(sender: object, args: EventArgs) -> None:
    # At this rate the fastest ball goes less than its radius in a step.
    Game.SetUpdateRate(120)
    Game.Update += game.update
    CompositionTarget.Rendering += game.draw


def onKey(sender: object, args: EventArgs) -> None:
    if args.IsRepeat:
        return
    if args.Key in (Key.Space, Key.Enter):
        game.act()
    elif args.Key in (Key.P, Key.Escape):
        game.toggle_pause()
    elif args.Key == Key.M:
        Game.IsMuted = not Game.IsMuted


def onPoint(sender: object, args: EventArgs) -> None:
    """The first finger is the pointer too."""
    if not Game.IsPaused:
        game.paddle.move_to(args.GetPosition(find("screen")).X)


def onTap(sender: object, args: EventArgs) -> None:
    game.act()


def onBurstEnded(sender: DependencyObject, args: EventArgs) -> None:
    sender.FindName("burst").Destroy()
