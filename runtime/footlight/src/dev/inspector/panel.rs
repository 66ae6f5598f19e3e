//! Drawing the inspector.

use footlight_scene::Scene;
use footlight_scene::probe::{Driver, Reading};

use super::rows::{self, Row};
use super::{Action, Inspector};
use crate::dev::overlay::{
    AMBER, BLUE, BUTTON_FACE, CHAR_WIDTH, GREEN, INSET, LINE_HEIGHT, Overlay, PANEL, TEXT_BRIGHT, TEXT_DIM,
    TEXT_NORMAL, truncate, width_of,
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
const SWITCH_SIDES: &str = "M-1,6L5,1V11z M13,6L7,1V11z";
const CLOSE: &str = "M1,2.4L2.4,1L6,4.6L9.6,1L11,2.4L7.4,6L11,9.6L9.6,11L6,7.4L2.4,11L1,9.6L4.6,6z";

impl Row {
    fn height(&self) -> f64 {
        match self {
            Self::Heading(..) => LINE_HEIGHT + 14.0,
            Self::Storyboard(_) => 2.0 * LINE_HEIGHT + 18.0,
            _ => LINE_HEIGHT,
        }
    }
}

impl Inspector {
    /// Gives the part of the viewport that the panel leaves.
    pub fn draw(&mut self, overlay: &mut Overlay, driver: &mut FrameDriver) -> Rect {
        self.picked.take_if(|picked| !driver.cx.exists(*picked));
        self.space = overlay.space;
        let viewport = self.space.viewport(driver.scene());
        let control = self.control_under_pointer();
        let width = WIDTH.min(viewport.width);
        self.panel = Rect::new(if self.is_on_left { 0.0 } else { viewport.width - width }, 0.0, width, viewport.height);
        let free_area =
            Rect::new(if self.is_on_left { width } else { 0.0 }, 0.0, viewport.width - width, viewport.height);

        let listed = control.and_then(|(_, action)| if let Action::Pick(it) = action { Some(it) } else { None });
        let hovered = listed.or(self.under_pointer(driver).first().copied()).filter(|&it| Some(it) != self.picked);
        for (element, color) in [(hovered, BLUE), (self.picked, AMBER)] {
            if let Some(element) = element {
                highlight(overlay, driver.scene(), element, color, free_area);
            }
        }

        self.controls.clear();
        overlay.fill(self.panel, 0.0, PANEL);
        overlay.fill(
            Rect::new(if self.is_on_left { width - 1.0 } else { self.panel.x }, 0.0, 1.0, viewport.height),
            0.0,
            BUTTON_FACE,
        );
        self.draw_header(overlay, driver);
        // A recording holds no seeks, so it would not repeat the run.
        let can_scrub = !driver.frame_inputs.is_recording() && !driver.follows_recording();
        self.draw_rows(overlay, driver.scene(), can_scrub);
        self.draw_footer(overlay);
        free_area
    }

    fn draw_footer(&self, overlay: &mut Overlay) {
        let mut x = self.panel.x + PADDING;
        overlay.fill(Rect::new(self.panel.x, self.panel.height - FOOTER, self.panel.width, 1.0), 0.0, BUTTON_FACE);
        for (key, meaning) in
            [("F8", if self.is_paused { "play " } else { "pause" }), ("F10", "step"), ("F12", "close")]
        {
            let y = self.panel.height - FOOTER + 5.0;
            x = overlay.text(x, y, key, TEXT_NORMAL) + CHAR_WIDTH;
            x = overlay.text(x, y, meaning, TEXT_DIM) + 3.0 * CHAR_WIDTH;
        }
    }

    /// Makes a rectangle a control, and says whether the pointer is over it.
    fn add_control(&mut self, rect: Rect, action: Action) -> bool {
        self.controls.push((rect, action));
        self.pointer.is_some_and(|pointer| rect.contains(pointer))
    }

    fn draw_header(&mut self, overlay: &mut Overlay, driver: &FrameDriver) {
        let left = self.panel.x + PADDING;
        let frame = driver.cx.frame();
        let (state, color) = if self.is_paused { ("Paused", AMBER) } else { ("Playing", GREEN) };
        overlay.fill(Rect::new(left, 14.0, 8.0, 8.0), 4.0, color);
        overlay.bold(left + 14.0, 9.0, state, TEXT_BRIGHT);
        overlay.text(left, 27.0, &format!("{:.2} s  frame {}", frame.total_secs(), frame.number()), TEXT_DIM);
        let pause = if self.is_paused { PLAY } else { PAUSE };
        let buttons =
            [(CLOSE, Action::Close), (SWITCH_SIDES, Action::SwitchSides), (STEP, Action::Step), (pause, Action::Pause)];
        for (number, (icon, action)) in (1..).zip(buttons) {
            let x = self.panel.right() - PADDING + 4.0 - f64::from(number) * (BUTTON + 4.0);
            let rect = Rect::new(x, 13.0, BUTTON, BUTTON);
            let (background, foreground) = match (self.add_control(rect, action), action) {
                (_, Action::Pause) if self.is_paused => (AMBER, INSET),
                (true, _) => ("#3A4166", TEXT_BRIGHT),
                (false, _) => (BUTTON_FACE, TEXT_NORMAL),
            };
            overlay.fill(rect, 6.0, background);
            overlay.icon(Point::new(x + 8.0, 21.0), icon, foreground);
        }
        overlay.fill(Rect::new(self.panel.x, HEADER - 1.0, self.panel.width, 1.0), 0.0, BUTTON_FACE);
    }

    fn draw_rows(&mut self, overlay: &mut Overlay, scene: &Scene, can_scrub: bool) {
        let rows = rows::list(scene, self.picked);
        let space = self.panel.height - HEADER - FOOTER - 4.0;
        let hidden = rows.len() - rows_in_last_page(&rows, space);
        self.scroll = self.scroll.clamp(0.0, hidden as f64);
        if hidden > 0 {
            let length = space * (1.0 - hidden as f64 / rows.len() as f64);
            let top = space * self.scroll / rows.len() as f64;
            overlay.fill(Rect::new(self.panel.right() - 6.0, HEADER + 2.0 + top, 3.0, length), 1.5, "#3A4166");
        }
        let mut line = Rect::new(self.panel.x + PADDING, HEADER, self.panel.width - 2.0 * PADDING, LINE_HEIGHT);
        for row in rows.iter().skip(self.scroll as usize) {
            if line.y + row.height() > HEADER + space {
                break;
            }
            match row {
                Row::Heading(name, remark) => {
                    let end = overlay.bold(line.x, line.y + 11.0, name, TEXT_DIM);
                    let remark = truncate(remark, line.right() - end - CHAR_WIDTH);
                    overlay.text(line.right() - width_of(&remark), line.y + 11.0, &remark, BLUE);
                }
                Row::Hint(text) => _ = overlay.text(line.x, line.y, &truncate(text, line.width), TEXT_DIM),
                Row::Element(element, depth) => self.draw_element(overlay, scene, line, *element, *depth),
                Row::Source(number, text, is_own) => {
                    overlay.fill(line, 0.0, INSET);
                    let x =
                        overlay.text(line.x, line.y, &format!("{number:4} "), if *is_own { AMBER } else { TEXT_DIM });
                    overlay.text(
                        x,
                        line.y,
                        &truncate(text, line.right() - x),
                        if *is_own { TEXT_BRIGHT } else { TEXT_DIM },
                    );
                }
                Row::Value(reading) => draw_value(overlay, scene, line, reading),
                Row::Storyboard(driver) => self.draw_storyboard(overlay, scene, line, driver, can_scrub),
            }
            line.y += row.height();
        }
    }

    fn draw_element(&mut self, overlay: &mut Overlay, scene: &Scene, line: Rect, element: Element, depth: usize) {
        let is_picked = self.picked == Some(element);
        if self.add_control(line, Action::Pick(element)) || is_picked {
            overlay.fill(Rect::new(line.x - 5.0, line.y, line.width + 10.0, LINE_HEIGHT), 4.0, BUTTON_FACE);
        }
        let (kind, name) = rows::title(scene, element.into());
        let mut x = line.x;
        if depth > 0 {
            x = overlay.text(x + (depth - 1) as f64 * 2.0 * CHAR_WIDTH, line.y, "└ ", TEXT_DIM);
        }
        x = overlay.text(
            x,
            line.y,
            &truncate(&kind, line.right() - x),
            if is_picked { TEXT_BRIGHT } else { TEXT_NORMAL },
        ) + CHAR_WIDTH;
        overlay.text(x, line.y, &truncate(&name, line.right() - x), if is_picked { AMBER } else { BLUE });
    }

    fn draw_storyboard(&mut self, overlay: &mut Overlay, scene: &Scene, line: Rect, driver: &Driver, can_scrub: bool) {
        let name = rows::title(scene, driver.storyboard).1;
        let place = rows::place(scene, driver.storyboard);
        let place = truncate(if place.is_empty() { "from code" } else { &place }, line.width / 2.0);
        let name = if name.is_empty() { "Storyboard" } else { &name };
        overlay.text(line.x, line.y, &truncate(name, line.width - width_of(&place) - CHAR_WIDTH), TEXT_BRIGHT);
        overlay.text(line.right() - width_of(&place), line.y, &place, BLUE);

        let state = match driver.state {
            _ if driver.is_paused => "paused ",
            ClockState::Filling => "ended ",
            _ => "",
        };
        let time =
            format!("{state}{:.2} / {:.2} s{}", driver.secs, driver.span_secs, if driver.loops { " ∞" } else { "" });
        let properties = truncate(&driver.properties.join(", "), line.width - width_of(&time) - CHAR_WIDTH);
        overlay.text(line.x, line.y + LINE_HEIGHT, &properties, GREEN);
        overlay.text(line.right() - width_of(&time), line.y + LINE_HEIGHT, &time, TEXT_DIM);

        let bar = Rect::new(line.x, line.y + 2.0 * LINE_HEIGHT, line.width, 14.0);
        let action = Action::Scrub(driver.storyboard, driver.span_secs);
        let done = bar.width * if driver.span_secs > 0.0 { (driver.secs / driver.span_secs).min(1.0) } else { 1.0 };
        overlay.fill(Rect::new(bar.x, bar.y + 5.0, bar.width, 4.0), 2.0, BUTTON_FACE);
        overlay.fill(Rect::new(bar.x, bar.y + 5.0, done, 4.0), 2.0, GREEN);
        if can_scrub {
            let is_active = self.add_control(bar, action) || self.dragged.is_some_and(|(_, dragged)| dragged == action);
            let radius = if is_active { 7.0 } else { 5.0 };
            overlay.fill(
                Rect::new(bar.x + done - radius, bar.y + 7.0 - radius, 2.0 * radius, 2.0 * radius),
                radius,
                TEXT_BRIGHT,
            );
        }
    }
}

/// How many of the last rows fit in a height.
fn rows_in_last_page(rows: &[Row], mut height: f64) -> usize {
    let mut count = 0;
    for row in rows.iter().rev() {
        height -= row.height();
        if height < 0.0 {
            break;
        }
        count += 1;
    }
    count
}

fn draw_value(overlay: &mut Overlay, scene: &Scene, line: Rect, reading: &Reading) {
    let left = line.x + reading.depth.min(4) as f64 * 2.0 * CHAR_WIDTH;
    let end = overlay.text(left, line.y, &truncate(&reading.name, line.width * 0.6 - (left - line.x)), TEXT_NORMAL);
    let text = truncate(&rows::format_value(scene, &reading.value), line.right() - end - 3.0 * CHAR_WIDTH);
    let color = match reading.value {
        _ if reading.is_animated => GREEN,
        Value::Object(_) => TEXT_DIM,
        _ => TEXT_BRIGHT,
    };
    let x = line.right() - width_of(&text);
    overlay.text(x, line.y, &text, color);
    if let Value::Color(color) = reading.value {
        overlay.fill(Rect::new(x - 18.0, line.y + 3.0, 12.0, 12.0), 3.0, TEXT_DIM);
        overlay.fill(Rect::new(x - 17.0, line.y + 4.0, 10.0, 10.0), 2.0, &color.to_string());
    }
}

/// Outlines an element, with a tag that names it.
fn highlight(overlay: &mut Overlay, scene: &mut Scene, element: Element, color: &str, free_area: Rect) {
    let Some(corners) = scene.corners(element) else { return };
    let corners = corners.map(|corner| overlay.space.to_overlay(corner));
    overlay.outline(&corners, color);
    let (kind, name) = rows::title(scene, element.into());
    let text = truncate(if name.is_empty() { &kind } else { &name }, 240.0);
    let least = |of: fn(&Point) -> f64| corners.iter().map(of).fold(f64::INFINITY, f64::min);
    let width = width_of(&text) + 12.0;
    let x = least(|corner| corner.x).min(free_area.right() - width - 2.0).max(free_area.x + 2.0);
    let y = (least(|corner| corner.y) - LINE_HEIGHT - 4.0).min(free_area.bottom() - LINE_HEIGHT - 2.0).max(2.0);
    overlay.fill(Rect::new(x, y, width, LINE_HEIGHT), 4.0, color);
    overlay.bold(x + 6.0, y, &text, INSET);
}
