//! Drawing the inspector.

use footlight_scene::Scene;
use footlight_scene::probe::{Driver, Reading};

use super::rows::{self, Row};
use super::{Action, Inspector};
use crate::dev::overlay::{
    AMBER, BLUE, BRIGHT, COLUMN, DIM, GREEN, LINE, Overlay, PANEL, PLAIN, RAISED, WELL, fit, width_of,
};
use crate::host::FrameDriver;
use crate::{ClockState, Element, Point, Rect, Value};

const WIDTH: f64 = 330.0;
const PADDING: f64 = 14.0;
const HEADER: f64 = 54.0;
const FOOTER: f64 = 28.0;
const BUTTON: f64 = 28.0;

// Each fills a square of 12 pixels.
const PAUSE: &str = "M1,0h3.5v12h-3.5z M7.5,0h3.5v12h-3.5z";
const PLAY: &str = "M2,0L12,6L2,12z";
const STEP: &str = "M0,0L8,6L0,12z M9,0h3v12h-3z";
const FLIP: &str = "M-1,6L5,1V11z M13,6L7,1V11z";
const CLOSE: &str = "M1,2.4L2.4,1L6,4.6L9.6,1L11,2.4L7.4,6L11,9.6L9.6,11L6,7.4L2.4,11L1,9.6L4.6,6z";

impl Row {
    fn height(&self) -> f64 {
        match self {
            Self::Heading(..) => LINE + 14.0,
            Self::Storyboard(_) => 2.0 * LINE + 18.0,
            _ => LINE,
        }
    }
}

impl Inspector {
    /// Gives the part of the viewport that the panel leaves.
    pub fn draw(&mut self, overlay: &mut Overlay, driver: &mut FrameDriver) -> Rect {
        self.picked.take_if(|picked| !driver.cx.exists(*picked));
        let (viewport, control) = (driver.cx.viewport(), self.control_under_pointer());
        let width = WIDTH.min(viewport.width);
        self.panel = Rect::new(if self.is_on_left { 0.0 } else { viewport.width - width }, 0.0, width, viewport.height);
        let room = Rect::new(if self.is_on_left { width } else { 0.0 }, 0.0, viewport.width - width, viewport.height);

        let listed = control.and_then(|(_, action)| if let Action::Pick(it) = action { Some(it) } else { None });
        let hovered = listed.or(self.under_pointer(driver).first().copied()).filter(|&it| Some(it) != self.picked);
        for (element, color) in [(hovered, BLUE), (self.picked, AMBER)] {
            element.into_iter().for_each(|element| highlight(overlay, driver.scene(), element, color, room));
        }

        self.controls.clear();
        overlay.fill(self.panel, 0.0, PANEL);
        overlay.fill(
            Rect::new(if self.is_on_left { width - 1.0 } else { self.panel.x }, 0.0, 1.0, viewport.height),
            0.0,
            RAISED,
        );
        self.header(overlay, driver);
        // A recording holds no seeks, so one would spoil it.
        let can_scrub = !driver.frame_inputs.is_recording() && !driver.follows_recording();
        self.body(overlay, driver.scene(), can_scrub);
        let mut x = self.panel.x + PADDING;
        overlay.fill(Rect::new(self.panel.x, viewport.height - FOOTER, width, 1.0), 0.0, RAISED);
        for (key, meaning) in
            [("F8", if self.is_paused { "play " } else { "pause" }), ("F10", "step"), ("F12", "close")]
        {
            let y = viewport.height - FOOTER + 5.0;
            x = overlay.text(x, y, key, PLAIN) + COLUMN;
            x = overlay.text(x, y, meaning, DIM) + 3.0 * COLUMN;
        }
        room
    }

    /// Makes a rectangle a control, and says whether the pointer is over it.
    fn control(&mut self, rect: Rect, action: Action) -> bool {
        self.controls.push((rect, action));
        self.pointer.is_some_and(|pointer| rect.contains(pointer))
    }

    fn header(&mut self, overlay: &mut Overlay, driver: &FrameDriver) {
        let (left, frame) = (self.panel.x + PADDING, driver.cx.frame());
        let (state, color) = if self.is_paused { ("Paused", AMBER) } else { ("Playing", GREEN) };
        overlay.fill(Rect::new(left, 14.0, 8.0, 8.0), 4.0, color);
        overlay.bold(left + 14.0, 9.0, state, BRIGHT);
        overlay.text(left, 27.0, &format!("{:.2} s  frame {}", frame.total_secs(), frame.number()), DIM);
        let pause = if self.is_paused { PLAY } else { PAUSE };
        let buttons = [(CLOSE, Action::Close), (FLIP, Action::Flip), (STEP, Action::Step), (pause, Action::Pause)];
        for (number, (icon, action)) in (1..).zip(buttons) {
            let x = self.panel.right() - PADDING + 4.0 - f64::from(number) * (BUTTON + 4.0);
            let rect = Rect::new(x, 13.0, BUTTON, BUTTON);
            let (back, fore) = match (self.control(rect, action), action) {
                (_, Action::Pause) if self.is_paused => (AMBER, WELL),
                (true, _) => ("#3A4166", BRIGHT),
                (false, _) => (RAISED, PLAIN),
            };
            overlay.fill(rect, 6.0, back);
            overlay.icon(Point::new(x + 8.0, 21.0), icon, fore);
        }
        overlay.fill(Rect::new(self.panel.x, HEADER - 1.0, self.panel.width, 1.0), 0.0, RAISED);
    }

    fn body(&mut self, overlay: &mut Overlay, scene: &Scene, can_scrub: bool) {
        let (rows, space) = (rows::list(scene, self.picked), self.panel.height - HEADER - FOOTER - 4.0);
        let heights = rows.iter().rev().scan(0.0, |sum, row| Some(*sum + row.height()).inspect(|&next| *sum = next));
        let hidden = rows.len() - heights.take_while(|&sum| sum <= space).count();
        self.scroll = self.scroll.clamp(0.0, hidden as f64);
        if hidden > 0 {
            let (length, top) =
                (space * (1.0 - hidden as f64 / rows.len() as f64), space * self.scroll / rows.len() as f64);
            overlay.fill(Rect::new(self.panel.right() - 6.0, HEADER + 2.0 + top, 3.0, length), 1.5, "#3A4166");
        }
        let mut line = Rect::new(self.panel.x + PADDING, HEADER, self.panel.width - 2.0 * PADDING, LINE);
        for row in rows.iter().skip(self.scroll as usize) {
            if line.y + row.height() > HEADER + space {
                break;
            }
            match row {
                Row::Heading(name, remark) => {
                    let end = overlay.bold(line.x, line.y + 11.0, name, DIM);
                    let remark = fit(remark, line.right() - end - COLUMN);
                    overlay.text(line.right() - width_of(&remark), line.y + 11.0, &remark, BLUE);
                }
                Row::Hint(text) => _ = overlay.text(line.x, line.y, &fit(text, line.width), DIM),
                Row::Element(element, depth) => self.element(overlay, scene, line, *element, *depth),
                Row::Source(number, text, is_own) => {
                    overlay.fill(line, 0.0, WELL);
                    let x = overlay.text(line.x, line.y, &format!("{number:4} "), if *is_own { AMBER } else { DIM });
                    overlay.text(x, line.y, &fit(text, line.right() - x), if *is_own { BRIGHT } else { DIM });
                }
                Row::Value(reading) => value(overlay, scene, line, reading),
                Row::Storyboard(driver) => self.storyboard(overlay, scene, line, driver, can_scrub),
            }
            line.y += row.height();
        }
    }

    fn element(&mut self, overlay: &mut Overlay, scene: &Scene, line: Rect, element: Element, depth: usize) {
        let is_picked = self.picked == Some(element);
        if self.control(line, Action::Pick(element)) || is_picked {
            overlay.fill(Rect::new(line.x - 5.0, line.y, line.width + 10.0, LINE), 4.0, RAISED);
        }
        let ((kind, name), mut x) = (rows::title(scene, element.into()), line.x);
        if depth > 0 {
            x = overlay.text(x + (depth - 1) as f64 * 2.0 * COLUMN, line.y, "└ ", DIM);
        }
        x = overlay.text(x, line.y, &fit(&kind, line.right() - x), if is_picked { BRIGHT } else { PLAIN }) + COLUMN;
        overlay.text(x, line.y, &fit(&name, line.right() - x), if is_picked { AMBER } else { BLUE });
    }

    fn storyboard(&mut self, overlay: &mut Overlay, scene: &Scene, line: Rect, driver: &Driver, can_scrub: bool) {
        let (name, place) = (rows::title(scene, driver.storyboard).1, rows::place(scene, driver.storyboard));
        let place = fit(if place.is_empty() { "from code" } else { &place }, line.width / 2.0);
        let name = if name.is_empty() { "Storyboard" } else { &name };
        overlay.text(line.x, line.y, &fit(name, line.width - width_of(&place) - COLUMN), BRIGHT);
        overlay.text(line.right() - width_of(&place), line.y, &place, BLUE);

        let state = match driver.state {
            _ if driver.is_paused => "paused ",
            ClockState::Filling => "ended ",
            _ => "",
        };
        let time =
            format!("{state}{:.2} / {:.2} s{}", driver.secs, driver.span_secs, if driver.loops { " ∞" } else { "" });
        let properties = fit(&driver.properties.join(", "), line.width - width_of(&time) - COLUMN);
        overlay.text(line.x, line.y + LINE, &properties, GREEN);
        overlay.text(line.right() - width_of(&time), line.y + LINE, &time, DIM);

        let (bar, action) = (
            Rect::new(line.x, line.y + 2.0 * LINE, line.width, 14.0),
            Action::Scrub(driver.storyboard, driver.span_secs),
        );
        let done = bar.width * if driver.span_secs > 0.0 { (driver.secs / driver.span_secs).min(1.0) } else { 1.0 };
        overlay.fill(Rect::new(bar.x, bar.y + 5.0, bar.width, 4.0), 2.0, RAISED);
        overlay.fill(Rect::new(bar.x, bar.y + 5.0, done, 4.0), 2.0, GREEN);
        if can_scrub {
            let is_hot = self.control(bar, action) || self.dragged.is_some_and(|(_, dragged)| dragged == action);
            let radius = if is_hot { 7.0 } else { 5.0 };
            overlay.fill(
                Rect::new(bar.x + done - radius, bar.y + 7.0 - radius, 2.0 * radius, 2.0 * radius),
                radius,
                BRIGHT,
            );
        }
    }
}

fn value(overlay: &mut Overlay, scene: &Scene, line: Rect, reading: &Reading) {
    let left = line.x + reading.depth.min(4) as f64 * 2.0 * COLUMN;
    let end = overlay.text(left, line.y, &fit(&reading.name, line.width * 0.6 - (left - line.x)), PLAIN);
    let text = fit(&rows::spell(scene, &reading.value), line.right() - end - 3.0 * COLUMN);
    let color = match reading.value {
        _ if reading.is_animated => GREEN,
        Value::Object(_) => DIM,
        _ => BRIGHT,
    };
    let x = line.right() - width_of(&text);
    overlay.text(x, line.y, &text, color);
    if let Value::Color(color) = reading.value {
        overlay.fill(Rect::new(x - 18.0, line.y + 3.0, 12.0, 12.0), 3.0, DIM);
        overlay.fill(Rect::new(x - 17.0, line.y + 4.0, 10.0, 10.0), 2.0, &color.to_string());
    }
}

/// Outlines an element, with a tag that names it.
fn highlight(overlay: &mut Overlay, scene: &mut Scene, element: Element, color: &str, room: Rect) {
    let Some(corners) = scene.corners(element) else { return };
    overlay.outline(&corners, color);
    let (kind, name) = rows::title(scene, element.into());
    let text = fit(if name.is_empty() { &kind } else { &name }, 240.0);
    let least = |of: fn(&Point) -> f64| corners.iter().map(of).fold(f64::INFINITY, f64::min);
    let width = width_of(&text) + 12.0;
    let x = least(|corner| corner.x).min(room.right() - width - 2.0).max(room.x + 2.0);
    let y = (least(|corner| corner.y) - LINE - 4.0).min(room.bottom() - LINE - 2.0).max(2.0);
    overlay.fill(Rect::new(x, y, width, LINE), 4.0, color);
    overlay.bold(x + 6.0, y, &text, WELL);
}
