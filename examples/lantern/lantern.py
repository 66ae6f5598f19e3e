"""The root of the game, and its menus."""

from footlight import (
    ClearedMarkup,
    EventArgs,
    FocusManager,
    LanternMarkup,
    LevelCardMarkup,
    LevelsMarkup,
    Settings,
    Slider,
    TitleMarkup,
    languages,
    screens,
)

import audio
from progress import NAMES, Record, save


class Lantern(LanternMarkup):
    def __init__(self) -> None:
        self.Music.Volume = Settings.get("music", 0.7)
        self.Effects.Volume = Settings.get("sounds", 0.8)
        self.Master.IsMuted = Settings.get("muted", False)

    def on_mute(self, sender: object, args: EventArgs) -> None:
        self.Master.IsMuted = not self.Master.IsMuted
        save(muted=self.Master.IsMuted)


def on_any_click(sender: object, args: EventArgs) -> None:
    audio.play("tick")


def on_volume(sender: Slider, args: EventArgs) -> None:
    save(**{sender.Name: sender.Value})


def on_language(sender: object, args: EventArgs) -> None:
    languages.Next()


def on_resume(sender: object, args: EventArgs) -> None:
    screens.GoBack()


class Title(TitleMarkup):
    def __init__(self) -> None:
        audio.play_music("title")


class LevelCard(LevelCardMarkup):
    def __init__(self, record: Record) -> None:
        self.DataContext = record
        self.picture.Source = f"levels/{record.name}/card.png"


class Levels(LevelsMarkup):
    def __init__(self) -> None:
        records = [Record(index) for index in range(len(NAMES))]
        self.cards.Children = [LevelCard(record) for record in records]
        furthest = max(record.index for record in records if record.is_open)
        FocusManager.SetFocusedElement(self, self.cards.Children[furthest])


class Cleared(ClearedMarkup):
    def __init__(self) -> None:
        query = self.NavigationContext.QueryString
        following = int(query["level"]) + 1
        is_last = following == len(NAMES)
        self.DataContext = {
            "verdict": "finished" if is_last else "cleared",
            "caught": int(query["caught"]),
            "total": int(query["total"]),
            "next_uri": "screens/Title.xaml" if is_last else Record(following).uri,
        }
