"""The screen that plays a level."""

from footlight import EventArgs, Game, Point, RenderingEventArgs, StageMarkup, Wait

import audio
from hero import Hero
from progress import Record

# How far the camera looks ahead of the hero and above, in pixels, and how eagerly it swings round.
LOOK_AHEAD, LOOK_UP, LOOK_RATE = 34, 12, 2.5


class Stage(StageMarkup):
    hero: Hero

    def __init__(self) -> None:
        self.record = self.DataContext = Record(int(self.NavigationContext.QueryString["level"]))
        self.ground.Source = f"levels/{self.record.name}.tmx"
        self.ambient.Fill = self.ground.GetProperty("Ambient")
        self.weather.Style = self.Resources[self.ground.GetProperty("Weather")]
        self.total = len(self.things.GetObjects("Firefly"))
        self.goal.Text = f"/{self.total}"
        audio.play_music(self.record.name)

        start = self.things.FindObject("start").Bounds
        self.hero.checkpoint = Point(start.X + start.Width / 2, start.Bottom)
        self.hero.respawn()
        self.hero.was_hurt += lambda sender, args: self.camera.Shake(3, 0.3)
        self.hero.arrived += self.finish
        self.lead = 0.0
        Game.Update += self.update
        Game.Deactivated += self.pause

    def update(self, sender: object, args: RenderingEventArgs) -> None:
        self.hero.update(args.Delta)
        self.lead += (self.hero.facing.ScaleX * LOOK_AHEAD - self.lead) * LOOK_RATE * args.Delta
        self.camera.TargetOffset = Point(round(self.lead), -LOOK_UP)

    def on_hazard(self, sender: object, args: EventArgs) -> None:
        self.hero.hurt()

    def pause(self, sender: object, args: EventArgs) -> None:
        if self.hero.is_playing and not Game.IsPaused:
            self.NavigationService.Navigate("screens/Pause.xaml")

    async def finish(self, sender: object, args: object) -> None:
        self.record.clear(self.hero.Fireflies)
        await Wait(1.2)
        result = f"level={self.record.index}&caught={self.hero.Fireflies}&total={self.total}"
        self.NavigationService.Navigate(f"screens/Cleared.xaml?{result}")
