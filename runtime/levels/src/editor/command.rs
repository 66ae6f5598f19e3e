//! What the editor can be told to do, and the keys and buttons that tell it.

use footlight::{Key, Vector};

use crate::level::figure::Kind;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Command {
    /// Draws that kind or, with none, selects.
    Tool(Option<Kind>),
    Undo,
    Redo,
    Copy,
    Cut,
    Paste,
    Duplicate,
    Delete,
    SelectAll,
    /// Makes a line's other side the solid one.
    Flip,
    /// Moves the selection or, with none, the view.
    Nudge(Vector),
    Zoom(f64),
    Fit,
    Grid,
    Names,
    Run,
    Source,
    Console,
    Save,
    Cancel,
    Toggle,
}

/// The toolbar, in groups. Each button has its label and what the status line says of it.
pub(super) const BUTTONS: [&[(Command, &str, &str)]; 4] = [
    &[
        (Command::Tool(None), "Select", "1: click, Ctrl-click or drag a box to select"),
        (Command::Tool(Some(Kind::Line)), "Line", "2: drag out a line. Left to right, its top is solid. F flips it."),
        (Command::Tool(Some(Kind::Rectangle)), "Rectangle", "3: drag out a fixed box"),
        (Command::Tool(Some(Kind::Circle)), "Circle", "4: drag out a fixed disc"),
        (Command::Tool(Some(Kind::Crate)), "Crate", "5: drag out a box that falls"),
        (Command::Tool(Some(Kind::Ball)), "Ball", "6: drag out a disc that falls"),
        (Command::Tool(Some(Kind::Start)), "Start", "7: click where the player starts"),
        (Command::Tool(Some(Kind::Goal)), "Goal", "8: click where the goal is"),
    ],
    &[
        (Command::Undo, "Undo", "Ctrl+Z"),
        (Command::Redo, "Redo", "Ctrl+Y"),
        (Command::Duplicate, "Duplicate", "Ctrl+D. Ctrl+C copies, and Ctrl+V pastes at the pointer."),
        (Command::Delete, "Delete", "Del"),
    ],
    &[
        (Command::Grid, "Grid", "G: show the 10 px grid, and snap to it. Alt passes over it."),
        (Command::Names, "Names", "N: show the entities' names"),
        (Command::Run, "Run", "P: run or freeze the physics"),
        (Command::Source, "Source", "E: show entities.py. What is typed there changes the level."),
    ],
    &[(Command::Save, "Save", "Ctrl+S: write the edits to entities.py"), (Command::Toggle, "Play", "Space")],
];

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Modifiers {
    pub ctrl: bool,
    pub shift: bool,
    pub alt: bool,
}

impl Command {
    pub fn of_key(key: Key, held: Modifiers) -> Option<Self> {
        let digits = [Key::D1, Key::D2, Key::D3, Key::D4, Key::D5, Key::D6, Key::D7, Key::D8];
        let step = if held.shift { 1.0 } else { super::GRID };
        Some(match (held.ctrl, key) {
            (true, Key::Z) if held.shift => Self::Redo,
            (true, Key::Z) => Self::Undo,
            (true, Key::Y) => Self::Redo,
            (true, Key::C) => Self::Copy,
            (true, Key::X) => Self::Cut,
            (true, Key::V) => Self::Paste,
            (true, Key::D) => Self::Duplicate,
            (true, Key::A) => Self::SelectAll,
            (true, Key::S) => Self::Save,
            (true, _) => return None,
            (_, Key::Delete | Key::Back) => Self::Delete,
            (_, Key::Left) => Self::Nudge(Vector::new(-step, 0.0)),
            (_, Key::Right) => Self::Nudge(Vector::new(step, 0.0)),
            (_, Key::Up) => Self::Nudge(Vector::new(0.0, -step)),
            (_, Key::Down) => Self::Nudge(Vector::new(0.0, step)),
            (_, Key::Equal | Key::Add) => Self::Zoom(1.0),
            (_, Key::Minus | Key::Subtract) => Self::Zoom(-1.0),
            (_, Key::Home) => Self::Fit,
            (_, Key::F) => Self::Flip,
            (_, Key::G) => Self::Grid,
            (_, Key::N) => Self::Names,
            (_, Key::P) => Self::Run,
            (_, Key::E) => Self::Source,
            (_, Key::Enter | Key::NumPadEnter) => Self::Console,
            (_, Key::Escape) => Self::Cancel,
            (_, Key::Space) => Self::Toggle,
            _ => BUTTONS[0][digits.iter().position(|&digit| digit == key)?].0,
        })
    }

    /// Whether holding its key does it again and again.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Nudge(_) | Self::Zoom(_) | Self::Undo | Self::Redo)
    }
}
