"""The dialog of MessageBox.Show."""

from __future__ import annotations

from . import host
from .game import Game
from .host import Event
from .objects import VisualTreeHelper, XamlReader
from .routines import Routine

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

# Escape presses the last.
BUTTONS = {"OK": ["OK"], "OKCancel": ["OK", "Cancel"], "YesNo": ["Yes", "No"], "YesNoCancel": ["Yes", "No", "Cancel"]}
DIALOG = """
<Popup>
  <Grid x:Name="shade" Background="#90000000">
    <Border HorizontalAlignment="Center" VerticalAlignment="Center" Margin="8" MinWidth="180" MaxWidth="480"
            Padding="18,14" CornerRadius="6" Background="White">
      <StackPanel>
        <TextBlock x:Name="caption" Margin="0,0,0,8" FontSize="16" FontWeight="Bold" Foreground="Black" TextWrapping="Wrap"/>
        <TextBlock x:Name="text" FontSize="14" Foreground="Black" TextWrapping="Wrap"/>
        <StackPanel x:Name="buttons" Margin="0,16,0,0" Orientation="Horizontal" HorizontalAlignment="Right"/>
      </StackPanel>
    </Border>
  </Grid>
</Popup>"""


class Answer(Routine):
    """Refuses the comparison that a port would make, which could only be false."""

    def __eq__(self, other: object) -> bool:
        if isinstance(other, str):
            raise TypeError("MessageBox.Show returns at once: use `await MessageBox.Show(...)` for the answer")
        return self is other

    __hash__ = Routine.__hash__


_latest: Routine | None = None


def show(text: str, caption: str, button: str) -> Routine:
    global _latest
    if button not in BUTTONS:
        raise ValueError(f"`{button}` is not a MessageBoxButton")
    _latest = Answer(_ask(text, caption, BUTTONS[button], _latest))
    return _latest


def _ask(text: str, caption: str, labels: list[str], earlier: Routine | None) -> Generator[Any, Any, str]:
    # One is shown at a time.
    if earlier is not None:
        yield earlier
    answered = Event()
    dialog = _build(text, caption, labels, answered)
    was_paused, focused = Game.IsPaused, host.focused()
    Game.IsPaused = True
    try:
        _outermost_panel().Children.Add(dialog)
        dialog.UpdateLayout()
        # It covers the viewport, wherever the panel is and however that is scaled.
        dialog.RenderTransform = host.transform_between(None, dialog)
        dialog.IsOpen = True
        dialog.FindName("buttons").Children[0].Focus()
        answer: str = yield answered
    finally:
        dialog.Destroy()
        Game.IsPaused = was_paused
        host.focus(focused if focused is not None and focused.Exists else None)
    return answer


def _outermost_panel() -> Any:
    elements = [Game.Root]
    for element in elements:
        if hasattr(type(element), "ChildrenProperty"):
            return element
        elements += [VisualTreeHelper.GetChild(element, at) for at in range(VisualTreeHelper.GetChildrenCount(element))]
    raise ValueError("a MessageBox needs markup with a Canvas, a Grid or another panel")


def _build(text: str, caption: str, labels: list[str], answered: Event) -> Any:
    dialog = XamlReader.Load(DIALOG)
    shade = dialog.FindName("shade")
    shade.Width, shade.Height = Game.Viewport
    dialog.FindName("text").Text = text
    dialog.FindName("caption").Text = caption
    dialog.FindName("caption").Visibility = "Visible" if caption else "Collapsed"
    for label in labels:
        button = XamlReader.Load('<Button Margin="8,0,0,0" MinWidth="72" FontSize="14"/>')
        button.Content = label
        button.Click += lambda sender, args: answered(sender, sender.Content)
        dialog.FindName("buttons").Children.Add(button)

    def on_key(sender: object, args: Any) -> None:
        args.Handled = True
        buttons = dialog.FindName("buttons").Children
        if args.Key == "Escape":
            answered(sender, labels[-1])
        elif args.Key in ("Left", "Right", "Tab"):
            step = -1 if args.Key == "Left" else 1
            buttons[(buttons.IndexOf(host.focused()) + step) % len(buttons)].Focus()

    def keep_from_game(sender: object, args: Any) -> None:
        args.Handled = True

    shade.KeyDown += on_key
    shade.MouseLeftButtonDown += keep_from_game
    shade.MouseLeftButtonUp += keep_from_game
    shade.MouseMove += keep_from_game
    return dialog
