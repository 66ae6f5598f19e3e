"""A hero runs and jumps to a beacon. Under `footlight run --watch`, change a number here and save."""

import math

from footlight import (
    Canvas,
    EventArgs,
    Game,
    HeroMarkup,
    Image,
    InputMap,
    Physics,
    PlatformerMarkup,
    RenderingEventArgs,
    Sound,
    Wait,
)

START = (68, 306)
# In pixels and seconds. Gravity is 900, so a full jump rises a little over three tiles.
RUN_SPEED, ACCELERATION, JUMP_SPEED = 120, 1000, 305
# A jump still counts this long after leaving a ledge, and is remembered this long before landing.
COYOTE_SECONDS, BUFFER_SECONDS = 0.1, 0.12
# Shares of gravity: letting go cuts a jump short, and the fall is brisk.
CUT_GRAVITY, FALL_GRAVITY = 3.0, 1.4
JUMP, CHIME, HURT = (Sound(f"sounds/{name}.ogg") for name in ("jump", "firefly", "hurt"))


class Hero(HeroMarkup):
    """Hero.xaml names this class."""

    def respawn(self) -> None:
        Canvas.SetLeft(self, START[0])
        Canvas.SetTop(self, START[1])
        Physics.SetVelocity(self, (0, 0))
        self.grounded_at = self.pressed_at = -math.inf

    def update(self, actions: InputMap, seconds: float) -> None:
        across, down = Physics.GetVelocity(self)
        push, is_on_floor = actions.Axis("Left", "Right"), Physics.GetIsOnFloor(self)
        across += min(max(push * RUN_SPEED - across, -ACCELERATION * seconds), ACCELERATION * seconds)

        if is_on_floor:
            self.grounded_at = Game.Time
        if actions.WasPressed("Jump"):
            self.pressed_at = Game.Time
        if Game.Time - self.pressed_at < BUFFER_SECONDS and Game.Time - self.grounded_at < COYOTE_SECONDS:
            self.grounded_at = self.pressed_at = -math.inf
            down = -JUMP_SPEED
            JUMP.Play()
        rising_gravity = 1 if actions.IsDown("Jump") else CUT_GRAVITY
        Physics.SetGravityScale(self, rising_gravity if down < 0 else FALL_GRAVITY)
        Physics.SetVelocity(self, (across, down))

        if push:
            self.sprite.FlipX = push < 0
        if is_on_floor:
            self.sprite.Animation = "run" if push else "idle"
        else:
            self.sprite.Animation = "jump" if down < 0 else "fall"


class Platformer(PlatformerMarkup):
    """The root of main.xaml. Whatever has an x:Name there is an attribute here, and its handlers are methods."""

    def __init__(self) -> None:
        self.start()
        Game.Update += self.update

    def start(self) -> None:
        self.hero.respawn()
        self.banner.Text = ""
        self.set_score(0)

    def set_score(self, caught: int) -> None:
        self.caught = caught
        self.score.Text = f"Fireflies: {caught}"

    def update(self, sender: object, args: RenderingEventArgs) -> None:
        self.hero.update(self.actions, args.Delta)

    def on_firefly(self, firefly: Image, args: EventArgs) -> None:
        firefly.Destroy()
        self.set_score(self.caught + 1)
        self.hero.sparks.Emit(10)
        CHIME.Play()

    def on_beetle(self, beetle: Canvas, args: EventArgs) -> None:
        across, down = Physics.GetVelocity(self.hero)
        if down > 0:
            beetle.Destroy()
            self.hero.sparks.Emit(10)
            Physics.SetVelocity(self.hero, (across, -JUMP_SPEED))
        else:
            self.on_hazard(beetle, args)

    def on_hazard(self, sender: object, args: EventArgs) -> None:
        HURT.Play()
        self.hero.respawn()

    async def on_beacon(self, beacon: Image, args: EventArgs) -> None:
        if beacon.Animation == "dark":
            beacon.Animation = "lit"
            self.banner.Text = "Well done!"
            await Wait(3)
            # Opening the map again makes its objects anew.
            self.things.Source = ""
            self.things.Source = "level.tmx"
            self.start()

    def on_pause(self, sender: object, args: EventArgs) -> None:
        Game.IsPaused = not Game.IsPaused
        self.banner.Text = "Paused" if Game.IsPaused else ""

    def on_mute(self, sender: object, args: EventArgs) -> None:
        Game.IsMuted = not Game.IsMuted
        self.speaker.Animation = "muted" if Game.IsMuted else "sound"
