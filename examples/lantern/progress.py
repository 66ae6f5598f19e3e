"""The levels, and what is saved of them."""

from footlight import Settings

# Each is a map in levels/, a tune in sounds/ and a message in languages/.
NAMES = ("wood", "cave", "peak")


def save(**values: object) -> None:
    for name, value in values.items():
        Settings[name] = value
    try:
        Settings.Save()
    except ValueError as error:
        print(error)  # A full disk is no reason to stop playing.


class Record:
    """How far the player has come with one level. Markup binds to it."""

    def __init__(self, index: int) -> None:
        self.index = index
        self.name = NAMES[index]
        self.uri = f"screens/Stage.xaml?level={index}"
        self.is_open = index == 0 or NAMES[index - 1] in Settings
        self.is_cleared = self.name in Settings
        # The most fireflies that have been brought to its beacon.
        self.best = Settings.get(self.name, 0)

    def clear(self, fireflies: int) -> None:
        """Reads the best again, as another tab may have beaten it."""
        save(**{self.name: max(fireflies, Settings.get(self.name, 0))})
