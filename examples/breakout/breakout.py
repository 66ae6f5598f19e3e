"""The rules of the game. main.xaml names the class Breakout, and its handlers."""

import random
from dataclasses import dataclass
from enum import Enum, auto

from footlight import (
    BreakoutMarkup,
    CompositionTarget,
    EventArgs,
    Game,
    RenderingEventArgs,
    Settings,
    Sound,
    TextBlock,
    Visibility,
    Wait,
)

from ball import RADIUS, Ball
from effects import Bonus, Burst, Gift
from paddle import Paddle
from wall import Brick, Wall

# The size of the field on a wide screen.
WIDTH, HEIGHT = 800, 552
BELOW_BRICKS = 300
# Each brick of a rally rings a step further up this pentatonic scale, in semitones.
SCALE = (0, 2, 4, 7, 9, 12, 14, 16, 19)
BOUNCE, CRACK, LOST, CHIME = (Sound(f"sounds/{name}.wav") for name in ("bounce", "brick", "lost", "chime"))


def pan(x: float) -> float:
    return (x - 400) / 600


class Phase(Enum):
    TITLE = auto()
    SERVING = auto()
    PLAYING = auto()
    WAITING = auto()
    OVER = auto()


@dataclass
class Tally:
    """What main.xaml binds its top line to."""

    best: int
    score: int = 0
    lives: int = 3

    @property
    def hearts(self) -> str:
        return Bonus.LIFE * self.lives


class Breakout(BreakoutMarkup):
    def __init__(self) -> None:
        self.wall, self.paddle = Wall(self.bricks), Paddle(self.bat)
        self.balls: list[Ball] = []
        self.gifts: list[Gift] = []
        self.phase = Phase.TITLE
        self.tally = self.DataContext = Tally(best=Settings.get("best", 0))
        self.level, self.rally, self.speed = 1, 0, 0.0
        self.bottom = 620.0
        # The last of them steers.
        self.fingers: list[int] = []
        self.was_pressed_on_card = False
        self.wall.build(self.level)
        # At this rate the fastest ball goes less than its radius in a step.
        Game.SetUpdateRate(120)
        Game.Update += self.update
        CompositionTarget.Rendering += self.draw
        Game.Deactivated += self.onLeave

    def onResize(self, sender: object, args: EventArgs) -> None:
        """An upright phone gets a taller field, with room for a thumb below the paddle."""
        width, height = max(args.NewSize.Width, 1), max(args.NewSize.Height, 1)
        extra = min(max(WIDTH * height / width - HEIGHT, 0), HEIGHT * 2)
        self.screen.Height = HEIGHT + extra
        self.bottom = 620 + extra
        old_y, self.paddle.y = self.paddle.y, 548 + 0.75 * extra
        # A ball between the bricks and the paddle keeps its share of the way.
        stretch = (self.paddle.y - BELOW_BRICKS) / (old_y - BELOW_BRICKS)
        for ball in self.balls:
            ball.y += max(ball.y - BELOW_BRICKS, 0) * (stretch - 1)
        scale = min(width / WIDTH, height / self.screen.Height)
        TextBlock.SetFontSize(self.field, max(14, 12.5 / scale))

    def onServe(self, sender: object, args: EventArgs) -> None:
        self.act()

    def onPause(self, sender: object, args: EventArgs) -> None:
        self.toggle_pause()

    def onMute(self, sender: object, args: EventArgs) -> None:
        Game.IsMuted = not Game.IsMuted
        self.waves.Opacity = 0 if Game.IsMuted else 1

    def onPoint(self, sender: object, args: EventArgs) -> None:
        """The first finger is the pointer too, but fingers have their own handlers."""
        if not self.fingers:
            self.steer(args)

    def onPress(self, sender: object, args: EventArgs) -> None:
        self.was_pressed_on_card = self.shows_card

    def onRelease(self, sender: object, args: EventArgs) -> None:
        if not (self.shows_card or self.was_pressed_on_card):
            self.act()

    def onTap(self, sender: object, args: EventArgs) -> None:
        """A finger that was steering when the game ended does not start the next."""
        if self.shows_card and self.was_pressed_on_card:
            self.act()

    def onFingerDown(self, sender: object, args: EventArgs) -> None:
        self.fingers.append(args.TouchId)
        self.steer(args)

    def onFingerMove(self, sender: object, args: EventArgs) -> None:
        if args.TouchId == self.fingers[-1]:
            self.steer(args)

    def onFingerUp(self, sender: object, args: EventArgs) -> None:
        self.fingers.remove(args.TouchId)
        if not self.shows_card:
            self.act()

    def steer(self, args: EventArgs) -> None:
        if not Game.IsPaused:
            self.paddle.move_to(args.GetPosition(self.screen).X)

    @property
    def shows_card(self) -> bool:
        return self.card.Visibility == Visibility.Visible

    def onLeave(self, sender: object, args: EventArgs) -> None:
        if self.phase is Phase.PLAYING and not Game.IsPaused:
            self.toggle_pause()

    def act(self) -> None:
        """What Space, a click, a tap and the gamepad's button all do."""
        if Game.IsPaused:
            self.toggle_pause()
        elif self.phase is Phase.SERVING:
            self.phase = Phase.PLAYING
            self.balls[0].aim(random.choice((-1, 1)) * random.uniform(12, 30))
            BOUNCE.Play(pitch=1.5)
        elif self.phase in (Phase.TITLE, Phase.OVER):
            if self.phase is Phase.OVER:
                self.tally.score, self.tally.lives, self.level = 0, 3, 1
                self.wall.build(self.level)
            self.card.Visibility = Visibility.Collapsed
            self.serve()

    def toggle_pause(self) -> None:
        if self.phase in (Phase.SERVING, Phase.PLAYING):
            Game.IsPaused = not Game.IsPaused
            self.heading.Text = "PAUSED"
            self.card.Visibility = Visibility.Visible if Game.IsPaused else Visibility.Collapsed

    def serve(self) -> None:
        self.phase, self.rally, self.speed = Phase.SERVING, 0, 330.0 + 30 * min(self.level, 6)
        self.add_ball(self.paddle.x, self.paddle.y - RADIUS)

    def add_ball(self, x: float, y: float) -> Ball:
        ball = Ball(x, y)
        self.balls.append(ball)
        self.flight.Children.Add(ball)
        return ball

    def update(self, sender: object, args: RenderingEventArgs) -> None:
        self.paddle.update(args.Delta, self.actions.Axis("Left", "Right"))
        if self.phase is Phase.SERVING:
            self.balls[0].x, self.balls[0].y = self.paddle.x, self.paddle.y - RADIUS
        elif self.phase is Phase.PLAYING:
            self.speed = min(self.speed + 4 * args.Delta, 660)
            for ball in list(self.balls):
                self.fly(ball, self.speed * args.Delta)
            self.move_gifts(args.Delta)
            if not (self.wall.bricks and self.balls):
                self.phase = Phase.WAITING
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
            self.recoil.Begin()
            BOUNCE.Play(pan=pan(ball.x))
        elif ball.y > self.bottom:
            self.balls.remove(ball)
            ball.Destroy()

    def strike(self, brick: Brick) -> None:
        x, y = brick.center
        if not self.wall.strike(brick):
            BOUNCE.Play(pan=pan(x), pitch=3)
            return
        self.rally = min(self.rally + 1, len(SCALE))
        self.tally.score += 10 * self.rally
        self.save_best()
        CRACK.Play(pan=pan(x), pitch=2 ** (SCALE[self.rally - 1] / 12))
        self.effects.Children.Add(Burst(brick, 10 * self.rally))
        if random.random() < 0.13:
            self.drop(Gift(x, y))

    def drop(self, gift: Gift) -> None:
        self.gifts.append(gift)
        self.effects.Children.Add(gift)

    def move_gifts(self, delta: float) -> None:
        for gift in list(self.gifts):
            gift.fall(delta)
            is_caught = self.paddle.touches(gift.x, gift.y, 16)
            if is_caught:
                self.receive(gift.bonus)
            if is_caught or gift.y > self.bottom:
                self.gifts.remove(gift)
                gift.Destroy()

    def receive(self, bonus: Bonus) -> None:
        CHIME.Play()
        if bonus is Bonus.WIDEN:
            self.paddle.secs_wide = 12
        elif bonus is Bonus.LIFE:
            self.tally.lives = min(self.tally.lives + 1, 6)
        elif self.balls:
            for angle in (-35, 35):
                self.add_ball(self.balls[0].x, self.balls[0].y).aim(angle)

    def clear_field(self) -> None:
        for piece in (*self.gifts, *self.balls):
            piece.Destroy()
        self.balls, self.gifts, self.paddle.secs_wide = [], [], 0

    def save_best(self) -> None:
        """At once, because a phone closes a page without warning. Another tab may have saved a better one."""
        saved = Settings.get("best", 0)
        self.tally.best = max(saved, self.tally.score)
        if self.tally.best > saved:
            Settings["best"] = self.tally.best
            try:
                Settings.Save()
            except ValueError as error:
                print(error)

    async def lose_life(self) -> None:
        self.tally.lives -= 1
        self.clear_field()
        LOST.Play()
        await self.shake
        if self.tally.lives:
            self.serve()
        else:
            self.phase = Phase.OVER
            self.heading.Text = "GAME OVER"
            self.card.Visibility = Visibility.Visible

    async def next_level(self) -> None:
        self.level += 1
        self.clear_field()
        for semitones in (0, 4, 7, 12):
            CHIME.Play(pitch=2 ** (semitones / 12))
            await Wait(0.12)
        self.wall.build(self.level)
        self.banner.Text = f"LEVEL {self.level}"
        await self.announce
        self.serve()

    def draw(self, sender: object, args: RenderingEventArgs) -> None:
        self.paddle.draw()
        for ball in self.balls:
            ball.draw()
