//! The level editor, which runs within the game.

mod command;
mod console;
mod document;
mod edits;
mod gesture;
mod gizmos;
mod handles;
mod panel;
mod texts;
mod view;

use std::fmt;

use command::Command;
use console::Console;
use document::{Document, Draft};
use footlight::prelude::*;
use footlight_kit::Kit;
use gesture::Gesture;
use gizmos::Gizmos;
use panel::{Action, Panel};
use texts::Texts;
use view::View;

use crate::Level;
use crate::level::figure::{Figure, Kind};

/// The step of the grid.
const GRID: f64 = 10.0;
const HELP: &str =
    "Click or drag a box to select. Right-drag pans, the wheel zooms, Enter is for the console, and Space plays.";

/// An editor of a [`Level`], which Space opens and closes. While it is open it has the camera and the keys,
/// and the physics is frozen unless the author runs it.
pub struct Editor {
    camera: Element,
    panel: Panel,
    gizmos: Gizmos,
    console: Console,
    texts: Texts,
    session: Session,
    /// While it is open: the camera's own settings, and whether the physics was frozen before.
    suspended: Option<(Vec<Value>, bool)>,
}

/// What the author is in the middle of.
struct Session {
    document: Document,
    view: View,
    tool: Option<Kind>,
    gesture: Option<Gesture>,
    /// What is being drawn.
    sketch: Option<Figure>,
    /// The box that is being dragged out.
    band: Option<Rect>,
    /// In the view's pixels.
    pointer: Option<Point>,
    clipboard: Vec<Draft>,
    /// The look that each kind is drawn with.
    looks: [Option<String>; Kind::ALL.len()],
    has_grid: bool,
    has_names: bool,
    has_source: bool,
    status: String,
}

impl Editor {
    /// An editor, closed for now, over the `<Camera>` that shows a level.
    pub fn new<L>(cx: &mut Context, level: &Level<L>, camera: Element) -> Result<Self> {
        let parent = cx.parent(camera)?.filter(|_| cx.is_a(camera, "Camera"));
        let parent =
            parent.ok_or_else(|| Error::new("the editor needs a `Camera` that is within a `Grid` or `Canvas`"))?;
        let panel = Panel::new(cx, parent)?;
        // From now on, what scripts print is kept for the console.
        level.0.logic.take_output(cx)?;
        let session = Session {
            document: Document::new(Level::from_state(level.0.clone())),
            view: View { center: Point::ZERO, zoom: 1.0, size: Size::ZERO },
            tool: None,
            gesture: None,
            sketch: None,
            band: None,
            pointer: None,
            clipboard: Vec::new(),
            looks: Default::default(),
            has_grid: true,
            has_names: true,
            has_source: false,
            status: String::new(),
        };
        let console = Console::new(panel.part(cx, "output")?);
        Ok(Self {
            camera,
            panel,
            gizmos: Gizmos::default(),
            console,
            texts: Texts::default(),
            session,
            suspended: None,
        })
    }

    /// Whether it is open. The game should then leave the keys and the camera alone.
    pub fn is_open(&self) -> bool {
        self.suspended.is_some()
    }

    /// Opens or closes it, as Space does.
    pub fn set_open(&mut self, cx: &mut Context, is_open: bool) -> Result<()> {
        match self.suspended.take_if(|_| !is_open) {
            Some((camera, was_frozen)) => {
                self.session.abandon(cx)?;
                cx.focus(None)?;
                View::restore(cx, self.camera, camera)?;
                freeze(cx, |_| was_frozen)?;
            }
            None if is_open && !self.is_open() => {
                let size = self.panel.cover(cx, self.camera)?;
                let (view, camera) = View::borrow(cx, self.camera, size)?;
                (self.session.view, self.suspended) = (view, Some((camera, freeze(cx, |_| true)?)));
                self.session.document.keep_up();
                self.session.status.clear();
                self.texts.hurry();
            }
            None => return Ok(()),
        }
        cx.set(self.panel.root, Element::VISIBILITY, if is_open { Visibility::Visible } else { Visibility::Collapsed })
    }

    /// Takes the frame's input, and draws. Call it from [`Game::rendering`]. What goes wrong in an edit is shown
    /// to the author, and is no error.
    pub fn update(&mut self, cx: &mut Context) -> Result<()> {
        if self.is_open() {
            self.session.document.keep_up();
        }
        for action in self.panel.take_actions() {
            if let Action::Command(Command::Toggle) = action {
                self.set_open(cx, !self.is_open())?;
            } else if self.is_open() {
                self.act(cx, action).or_else(|error| self.complain(cx, &error))?;
            }
        }
        cx.set_unsaved_edits(!self.session.document.level.is_saved());
        if !self.is_open() {
            return Ok(());
        }
        let buttons = [PointerButton::Left, PointerButton::Right, PointerButton::Middle];
        if !buttons.iter().any(|&button| cx.pointer().is_down(button)) {
            // The button came up where the editor could not hear it.
            self.session.abandon(cx)?;
        }
        if let Err(error) = self.texts.update(cx, &self.panel, &mut self.session) {
            self.session.status = console::brief(&error);
        }
        self.console.show_output(cx, &self.session.document)?;
        self.draw(cx)
    }

    fn act(&mut self, cx: &mut Context, action: Action) -> Result<()> {
        let session = &mut self.session;
        match action {
            Action::Hint(hint) => session.status = hint.into(),
            Action::Press(at, button, held) => {
                session.status.clear();
                self.texts.take_typing(cx, &self.panel, session, true)?;
                session.press(cx, at, button, held)?;
            }
            Action::Move(at, held) => {
                session.pointer = Some(at);
                session.drag(cx, at, held)?;
            }
            Action::Release(at, held) => session.release(cx, at, held)?,
            Action::Wheel(at, notches) => session.view.zoom_at(at, notches),
            Action::Enter(line) => self.console.enter(cx, &mut session.document, line)?,
            Action::Recall(step) => {
                let line = self.console.recall(step);
                cx.set_by_name(self.panel.prompt, "Text", line)?;
                cx.set_by_name(self.panel.prompt, "SelectionStart", line.chars().count() as i32)?;
            }
            Action::Command(command) => {
                session.status.clear();
                match command {
                    _ if session.abandon(cx)? && command == Command::Cancel => {}
                    Command::Run => _ = freeze(cx, |is_frozen| !is_frozen)?,
                    Command::Save => self.texts.save(cx, &self.panel, session)?,
                    _ => session.obey(cx, command)?,
                }
            }
        }
        if let [(_, only)] = &session.document.selected()[..] {
            session.looks[only.figure.kind as usize].clone_from(&only.look);
        }
        Ok(())
    }

    fn complain(&mut self, cx: &mut Context, error: &Error) -> Result<()> {
        self.session.status = console::brief(error);
        self.console.show_error(cx, error)
    }

    fn draw(&mut self, cx: &mut Context) -> Result<()> {
        self.session.view.size = self.panel.cover(cx, self.camera)?;
        let (session, panel) = (&self.session, &self.panel);
        session.view.aim(cx, self.camera)?;
        self.gizmos.draw(cx, panel, session)?;

        let (is_frozen, is_saved) = (freeze(cx, |is_frozen| is_frozen)?, session.document.level.is_saved());
        panel.light_buttons(cx, |command| match command {
            Command::Tool(tool) => tool == session.tool,
            Command::Grid => session.has_grid,
            Command::Names => session.has_names,
            Command::Source => session.has_source,
            Command::Run => !is_frozen,
            Command::Save => !is_saved,
            _ => false,
        })?;
        let pane = (
            panel.part(cx, "sourcePane")?,
            if session.has_source { Visibility::Visible } else { Visibility::Collapsed },
        );
        if cx.get(pane.0, Element::VISIBILITY)? != pane.1 {
            cx.set(pane.0, Element::VISIBILITY, pane.1)?;
        }
        let status = match &session.document.selected()[..] {
            _ if !session.status.is_empty() => session.status.clone(),
            [] => HELP.into(),
            [(_, only)] => crate::level::declaration::write(&only.name, &only.figure, only.look.as_deref()),
            many => format!("{} entities", many.len()),
        };
        panel.write(cx, "status", &status)?;
        let Point { x, y } = session.view.to_world(session.pointer.unwrap_or(session.view.middle()));
        let unsaved = if is_saved { "" } else { "Not saved    " };
        panel.write(cx, "place", &format!("{unsaved}{x:.0}, {y:.0}    {:.0}%", session.view.zoom * 100.0))
    }
}

/// Freezes or runs the physics, and says whether it was frozen.
fn freeze(cx: &mut Context, choose: impl FnOnce(bool) -> bool) -> Result<bool> {
    Kit::physics(cx, |physics, _| {
        let was_frozen = physics.is_frozen();
        physics.set_frozen(choose(was_frozen));
        Ok(was_frozen)
    })
}

impl fmt::Debug for Editor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Editor").field("is_open", &self.is_open()).finish_non_exhaustive()
    }
}
