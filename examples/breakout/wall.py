"""The bricks, on a grid. levels.txt draws each level with a letter for each brick."""

from footlight import BrickMarkup, Canvas, Game, Point, Visibility

LEFT, RIGHT, TOP = 36, 764, 56
FIRST_ROW = 92
WIDTH, HEIGHT = 56, 24
STEEL = "S"
COLORS = {
    "r": "#FF4F7B",
    "o": "#FF9447",
    "y": "#FFD75C",
    "g": "#4FE39A",
    "b": "#4FC3FF",
    "v": "#A77BFF",
    STEEL: "#B9C0DA",
}
LEVELS = Game.ReadText("levels.txt").split("\n\n")


class Brick(BrickMarkup):
    def __init__(self, column: int, row: int, letter: str) -> None:
        self.cell = column, row
        self.tint.Color = COLORS[letter]
        self.strength = 2 if letter == STEEL else 1
        self.center = Point(LEFT + (column + 0.5) * WIDTH, FIRST_ROW + (row + 0.5) * HEIGHT)
        Canvas.SetLeft(self, LEFT + column * WIDTH)
        Canvas.SetTop(self, FIRST_ROW + row * HEIGHT)
        self.arrive.BeginTime = 0.03 * (abs(column - 6) + row)
        self.arrive.Begin()


class Wall:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.bricks: dict[tuple[int, int], Brick] = {}

    def build(self, level: int) -> None:
        self.bricks = {
            (column, row): Brick(column, row, letter)
            for row, letters in enumerate(LEVELS[(level - 1) % len(LEVELS)].split())
            for column, letter in enumerate(letters)
            if letter in COLORS
        }
        self.canvas.Children = self.bricks.values()

    def brick_at(self, x: float, y: float) -> Brick | None:
        return self.bricks.get((int((x - LEFT) // WIDTH), int((y - FIRST_ROW) // HEIGHT)))

    def strike(self, brick: Brick) -> bool:
        """Says whether the brick broke."""
        brick.strength -= 1
        if brick.strength:
            brick.crack.Visibility = Visibility.Visible
            return False
        brick.Destroy()
        del self.bricks[brick.cell]
        return True
