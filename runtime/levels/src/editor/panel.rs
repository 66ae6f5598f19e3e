//! The editor's elements, and the queue of what is done to them.

use std::cell::RefCell;
use std::rc::Rc;

use footlight::prelude::*;

use super::command::{BUTTONS, Command, Modifiers};

const BUTTON: &str = r#"<Border Padding="8,4" Margin="1" CornerRadius="4" Cursor="Hand"><TextBlock/></Border>"#;
const IDLE: Color = Color::rgb(0x2B, 0x34, 0x4A);
const LIT: Color = Color::rgb(0x2F, 0x74, 0xD0);

/// Handlers cannot reach the editor, so they queue these. Points are in the view's pixels.
#[derive(Clone, Debug)]
pub(super) enum Action {
    Command(Command),
    Hint(&'static str),
    Press(Point, PointerButton, Modifiers),
    Move(Point, Modifiers),
    Release(Point, Modifiers),
    Wheel(Point, f64),
    /// A line was entered at the prompt.
    Enter(String),
    /// Steps back or forth through the lines that were.
    Recall(isize),
}

type Queue = Rc<RefCell<Vec<Action>>>;

pub(super) struct Panel {
    pub root: Element,
    pub prompt: Element,
    pub source: Element,
    buttons: Vec<(Command, Element)>,
    queue: Queue,
}

fn modifiers(cx: &Context) -> Modifiers {
    let keys = cx.keyboard();
    let meta = keys.is_down(Key::LeftMeta) || keys.is_down(Key::RightMeta);
    Modifiers { ctrl: keys.is_ctrl_down() || meta, shift: keys.is_shift_down(), alt: keys.is_alt_down() }
}

fn part(cx: &Context, root: Element, name: &str) -> Result<Element> {
    cx.element(cx.find_in(root, name)?.ok_or_else(|| Error::new(format!("the editor has no `{name}`")))?)
}

impl Panel {
    pub fn new(cx: &mut Context, parent: Element) -> Result<Self> {
        let root = cx.spawn(&Template::parse(include_str!("editor.xaml"))?, parent)?;
        let (prompt, source) = (part(cx, root, "prompt")?, part(cx, root, "source")?);
        let mut panel = Self { root, prompt, source, buttons: Vec::new(), queue: Queue::default() };
        panel.add_buttons(cx)?;
        panel.hear_pointer(cx)?;
        panel.hear_keys(cx)?;
        Ok(panel)
    }

    pub fn part(&self, cx: &Context, name: &str) -> Result<Element> {
        part(cx, self.root, name)
    }

    pub fn take_actions(&self) -> Vec<Action> {
        self.queue.take()
    }

    /// Sets a text, if that changes it.
    pub fn write(&self, cx: &mut Context, name: &str, text: &str) -> Result<()> {
        let element = self.part(cx, name)?;
        if text_of(cx, element)? == text { Ok(()) } else { cx.set_by_name(element, "Text", text) }
    }

    pub fn light_buttons(&self, cx: &mut Context, is_lit: impl Fn(Command) -> bool) -> Result<()> {
        for &(command, button) in &self.buttons {
            let brush = Brush::from(if is_lit(command) { LIT } else { IDLE });
            if cx.get(button, footlight::Panel::BACKGROUND)? != brush {
                cx.set(button, footlight::Panel::BACKGROUND, brush)?;
            }
        }
        Ok(())
    }

    /// Lays the editor over an element, and returns the size of both.
    pub fn cover(&self, cx: &mut Context, camera: Element) -> Result<Size> {
        let size = Size::new(cx.get(camera, Element::ACTUAL_WIDTH)?, cx.get(camera, Element::ACTUAL_HEIGHT)?);
        let sides =
            ["Width", "Height", "Margin", "HorizontalAlignment", "VerticalAlignment", "(Canvas.Left)", "(Canvas.Top)"];
        for path in sides.into_iter().chain(["(Grid.Row)", "(Grid.Column)", "(Grid.RowSpan)", "(Grid.ColumnSpan)"]) {
            let value = cx.get_by_name(camera, path)?;
            if cx.get_by_name(self.root, path)?.to_string() != value.to_string() {
                cx.set_by_name(self.root, path, value)?;
            }
        }
        Ok(size)
    }

    /// Queues what `action` makes of an event, if anything. That event goes no further.
    fn hear(
        &self,
        cx: &mut Context,
        element: Element,
        kind: EventKind,
        action: impl Fn(&mut Context, &Event) -> Result<Option<Action>> + 'static,
    ) -> Result<()> {
        let queue = Rc::downgrade(&self.queue);
        let handler = move |_: &mut (), cx: &mut Context, event: &mut Event| {
            if let Some(queue) = queue.upgrade()
                && let Some(action) = action(cx, event)?
            {
                queue.borrow_mut().push(action);
                event.set_handled(true);
            }
            Ok(())
        };
        cx.on(element, kind, handler).map(drop)
    }

    fn add_buttons(&mut self, cx: &mut Context) -> Result<()> {
        let (toolbar, template) = (self.part(cx, "toolbar")?, Template::parse(BUTTON)?);
        for group in BUTTONS {
            for (at, &(command, label, hint)) in group.iter().enumerate() {
                let button = cx.spawn(&template, toolbar)?;
                let text = cx.children(button)?.next();
                text.map_or(Ok(()), |text| cx.set(text, TextBlock::TEXT, label))?;
                if at + 1 == group.len() {
                    cx.set_by_name(button, "Margin", "1,1,12,1")?;
                }
                self.hear(cx, button, Element::MOUSE_LEFT_BUTTON_DOWN, move |_, _| Ok(Some(Action::Command(command))))?;
                self.hear(cx, button, Element::MOUSE_ENTER, move |_, _| Ok(Some(Action::Hint(hint))))?;
                self.buttons.push((command, button));
            }
        }
        Ok(())
    }

    fn hear_pointer(&self, cx: &mut Context) -> Result<()> {
        let (root, surface) = (self.root, self.part(cx, "surface")?);
        let place = move |cx: &mut Context, event: &Event| cx.point_in(root, event.position().unwrap_or_default());
        self.hear(cx, surface, Element::MOUSE_DOWN, move |cx, event| {
            cx.focus(None)?;
            cx.capture_pointer(surface)?;
            Ok(Some(Action::Press(place(cx, event)?, event.button().unwrap_or(PointerButton::Left), modifiers(cx))))
        })?;
        self.hear(cx, root, Element::MOUSE_MOVE, move |cx, event| {
            Ok(Some(Action::Move(place(cx, event)?, modifiers(cx))))
        })?;
        self.hear(cx, root, Element::MOUSE_UP, move |cx, event| {
            Ok(Some(Action::Release(place(cx, event)?, modifiers(cx))))
        })?;
        self.hear(cx, surface, Element::MOUSE_WHEEL, move |cx, event| {
            Ok(Some(Action::Wheel(place(cx, event)?, event.wheel().y)))
        })
    }

    fn hear_keys(&self, cx: &mut Context) -> Result<()> {
        let (root, prompt) = (self.root, self.prompt);
        let action = move |cx: &mut Context, event: &Event| {
            let Some(key) = event.logical_key().filter(|_| cx.exists(root)) else { return Ok(None) };
            let command = Command::of_key(key, modifiers(cx)).filter(|command| command.repeats() || !event.is_repeat());
            let is_open = cx.get(root, Element::VISIBILITY)? == Visibility::Visible;
            let is_typing = cx.focused().is_some_and(|focused| cx.is_a(focused, "TextBox"));
            Ok(match (command, key) {
                (Some(Command::Toggle), _) if !is_typing => Some(Action::Command(Command::Toggle)),
                _ if !is_open => None,
                (_, Key::Up | Key::Down) if cx.focused() == Some(prompt) => {
                    Some(Action::Recall(if key == Key::Up { -1 } else { 1 }))
                }
                (Some(Command::Console), _) if cx.focused() == Some(prompt) => {
                    let line = text_of(cx, prompt)?;
                    cx.set_by_name(prompt, "Text", "")?;
                    Some(Action::Enter(line))
                }
                // The focus moves at once, for the next keys may come within this frame.
                (Some(Command::Console), _) if !is_typing => cx.focus(prompt).map(|()| None)?,
                (Some(Command::Cancel), _) if is_typing => cx.focus(None).map(|()| None)?,
                (Some(command), _) if !is_typing || command == Command::Save => Some(Action::Command(command)),
                _ => None,
            })
        };
        // A text box keeps the keys that it uses from the root.
        [cx.root(), prompt, self.source]
            .into_iter()
            .try_for_each(|element| self.hear(cx, element, Element::KEY_DOWN, action))
    }
}

pub(super) fn text_of(cx: &mut Context, element: Element) -> Result<String> {
    Ok(cx.get_by_name(element, "Text")?.to().unwrap_or_default())
}
