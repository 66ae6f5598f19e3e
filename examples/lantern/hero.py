"""How the hero runs and jumps. Under `footlight run --watch`, change a number here and save."""

import math

from footlight import Canvas, DependencyProperty, Event, Game, HeroMarkup, Physics, Point, actions

import audio

# Speeds are in pixels a second. Gravity is 900, so a full jump rises a little over three tiles.
RUN_SPEED, JUMP_SPEED, MAX_FALL_SPEED = 120, 305, 330
GROUND_ACCELERATION, AIR_ACCELERATION = 1200, 850
# A jump still counts this long after leaving a ledge, and is remembered this long before landing.
COYOTE_SECONDS, BUFFER_SECONDS = 0.1, 0.12
# Shares of gravity: letting go cuts a jump short, its top floats, and the fall is brisk.
CUT_GRAVITY, APEX_GRAVITY, FALL_GRAVITY = 3.0, 0.6, 1.4
APEX_SPEED = 40


class Hero(HeroMarkup):
    Fireflies = DependencyProperty.Register(int, 0)
    Hint = DependencyProperty.Register(str, "hint-run")
    HasHint = DependencyProperty.Register(bool, False)

    def __init__(self) -> None:
        self.was_hurt, self.arrived = Event(), Event()
        self.checkpoint = Point(0, 0)
        self.is_playing = True
        self.can_cut_jump = False
        self.fall_speed = 0.0
        self.grounded_at = self.pressed_at = -math.inf

    def update(self, seconds: float) -> None:
        across, down = Physics.GetVelocity(self)
        is_on_floor = Physics.GetIsOnFloor(self)
        if is_on_floor:
            self.grounded_at = Game.Time
            if self.fall_speed > 150:
                self.land()
        self.fall_speed = down

        push = actions.Axis("Left", "Right") if self.is_playing else 0
        step = (GROUND_ACCELERATION if is_on_floor else AIR_ACCELERATION) * seconds
        across += min(max(push * RUN_SPEED - across, -step), step)
        Physics.SetVelocity(self, (across, min(down, MAX_FALL_SPEED)))
        self.dust.IsEmitting = is_on_floor and push != 0
        if self.is_playing:
            self.jump_or_drop()
            self.animate(push, is_on_floor)

    def jump_or_drop(self) -> None:
        if actions.WasPressed("Jump"):
            self.pressed_at = Game.Time
        if Game.Time - self.pressed_at < BUFFER_SECONDS and Game.Time - self.grounded_at < COYOTE_SECONDS:
            self.launch(JUMP_SPEED, can_cut=True)
            self.dust.Emit(4)
            audio.play("jump")
        elif actions.WasPressed("Drop"):
            Physics.DropThrough(self)

        down, is_held = Physics.GetVelocity(self).Y, actions.IsDown("Jump")
        if is_held and abs(down) < APEX_SPEED:
            Physics.SetGravityScale(self, APEX_GRAVITY)
        elif down >= 0:
            Physics.SetGravityScale(self, FALL_GRAVITY)
        else:
            Physics.SetGravityScale(self, CUT_GRAVITY if self.can_cut_jump and not is_held else 1)

    def animate(self, push: float, is_on_floor: bool) -> None:
        if push:
            self.facing.ScaleX = math.copysign(1, push)
        if is_on_floor:
            self.sprite.Animation = "run" if push else "idle"
        else:
            self.sprite.Animation = "jump" if self.fall_speed < 0 else "fall"

    def launch(self, speed: float, can_cut: bool = False) -> None:
        Physics.SetVelocity(self, (Physics.GetVelocity(self).X, -speed))
        self.can_cut_jump = can_cut
        self.grounded_at = self.pressed_at = -math.inf
        self.stretch.Begin()

    def land(self) -> None:
        self.squash.Begin()
        self.dust.Emit(6)
        audio.play("land")

    def respawn(self) -> None:
        """Stands on the checkpoint."""
        Canvas.SetLeft(self, self.checkpoint.X - self.Width / 2)
        Canvas.SetTop(self, self.checkpoint.Y - self.Height)
        Physics.SetVelocity(self, (0, 0))
        Physics.SetIsActive(self, True)
        self.is_playing, self.fall_speed = True, 0

    def hurt(self) -> None:
        if self.is_playing:
            self.is_playing = False
            Game.Run(self.die())

    async def die(self) -> None:
        Physics.SetIsActive(self, False)
        self.sprite.Animation = "hurt"
        self.embers.Emit(24)
        audio.play("hurt")
        self.was_hurt()
        await self.vanish
        self.respawn()

    def cheer(self) -> None:
        self.is_playing = self.HasHint = False
        self.sprite.Animation = "cheer"
        self.arrived()
