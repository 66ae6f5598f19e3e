//! What the tools draw over the game. They describe all of it in each frame, and only what differs is rebuilt.

use footlight_scene::Scene;

use crate::{Canvas, Element, Matrix, Point, Rect, Result, Size, Template, Transform};

pub(super) const PANEL: &str = "#151826";
pub(super) const INSET: &str = "#0C0E18";
pub(super) const BUTTON_FACE: &str = "#272C45";
pub(super) const TEXT_BRIGHT: &str = "#EEF0FA";
pub(super) const TEXT_NORMAL: &str = "#B4BAD6";
pub(super) const TEXT_DIM: &str = "#767D9F";
pub(super) const BLUE: &str = "#5CCBF2";
pub(super) const AMBER: &str = "#FFC15A";
pub(super) const GREEN: &str = "#52DDA0";
pub(super) const RED: &str = "#FF6B7F";

/// The width of a character. The font is monospaced, so that the tools can lay text out by counting.
pub(super) const CHAR_WIDTH: f64 = 12.0 * 0.60205;
/// The height of a line of text.
pub(super) const LINE_HEIGHT: f64 = 18.0;

/// The tools' coordinates. They keep their size on the screen, however the game is scaled.
#[derive(Clone, Copy)]
pub(super) struct OverlaySpace {
    /// How many of their pixels make one of the scene's.
    pub scene_scale: f64,
}

impl Default for OverlaySpace {
    fn default() -> Self {
        Self { scene_scale: 1.0 }
    }
}

impl OverlaySpace {
    pub fn to_overlay(self, Point { x, y }: Point) -> Point {
        Point::new(x * self.scene_scale, y * self.scene_scale)
    }

    pub fn to_scene(self, Point { x, y }: Point) -> Point {
        Point::new(x / self.scene_scale, y / self.scene_scale)
    }

    pub fn viewport(self, scene: &Scene) -> Size {
        let Size { width, height } = scene.viewport();
        Size::new(width * self.scene_scale, height * self.scene_scale)
    }
}

#[derive(Default)]
pub(super) struct Overlay {
    pub space: OverlaySpace,
    canvas: Option<Element>,
    /// The canvas's children, with their markup.
    shown: Vec<(String, Element)>,
    wanted: Vec<String>,
}

/// How many characters fit in a width.
pub(super) fn columns(width: f64) -> usize {
    (width / CHAR_WIDTH).max(1.0) as usize
}

pub(super) fn width_of(text: &str) -> f64 {
    text.chars().count() as f64 * CHAR_WIDTH
}

/// Text that is cut to a width, if it must be.
pub(super) fn truncate(text: &str, width: f64) -> String {
    match text.char_indices().nth(columns(width)) {
        Some(_) => text.chars().take(columns(width) - 1).chain(['…']).collect(),
        None => text.to_owned(),
    }
}

impl Overlay {
    pub fn fill(&mut self, Rect { x, y, width, height }: Rect, radius: f64, color: &str) {
        let width = width.max(0.0);
        let height = height.max(0.0);
        self.wanted.push(format!(
            r#"<Rectangle Canvas.Left="{x:.1}" Canvas.Top="{y:.1}" Width="{width:.1}" Height="{height:.1}"
                RadiusX="{radius}" RadiusY="{radius}" Fill="{color}"/>"#
        ));
    }

    /// Fills path text that starts from a point.
    pub fn icon(&mut self, Point { x, y }: Point, data: &str, color: &str) {
        self.wanted.push(format!(r#"<Path Canvas.Left="{x:.0}" Canvas.Top="{y:.0}" Data="{data}" Fill="{color}"/>"#));
    }

    /// Outlines and tints a polygon.
    pub fn outline(&mut self, corners: &[Point], color: &str) {
        if corners.iter().all(|corner| corner.x.abs() + corner.y.abs() < 1e9) {
            let points: String = corners.iter().map(|corner| format!("{:.1},{:.1} ", corner.x, corner.y)).collect();
            let tint = color.replace('#', "#20");
            self.wanted.push(format!(
                r#"<Polygon Points="{points}" Fill="{tint}" Stroke="{color}" StrokeThickness="1.5" StrokeLineJoin="Round"/>"#
            ));
        }
    }

    /// Writes within the line whose top is `y`, and gives the x at which the text ends.
    pub fn text(&mut self, x: f64, y: f64, text: &str, color: &str) -> f64 {
        self.write(x, y, text, color, "Normal")
    }

    pub fn bold(&mut self, x: f64, y: f64, text: &str, color: &str) -> f64 {
        self.write(x, y, text, color, "Bold")
    }

    fn write(&mut self, x: f64, y: f64, text: &str, color: &str, weight: &str) -> f64 {
        let mut escaped = String::new();
        for character in text.chars() {
            match character {
                '&' => escaped.push_str("&amp;"),
                '<' => escaped.push_str("&lt;"),
                '"' => escaped.push_str("&quot;"),
                _ if character.is_control() || matches!(character, '\u{fffe}' | '\u{ffff}') => escaped.push(' '),
                _ => escaped.push(character),
            }
        }
        self.wanted.push(format!(
            r#"<TextBlock Canvas.Left="{x:.0}" Canvas.Top="{:.0}" Text="{{}}{escaped}" Foreground="{color}"
                FontFamily="DejaVu Sans Mono" FontSize="12" FontWeight="{weight}"/>"#,
            y + 2.0
        ));
        x + width_of(text)
    }

    /// Shows what has been described since the last call, and nothing else.
    pub fn show(&mut self, scene: &mut Scene) -> Result<()> {
        if self.wanted.is_empty() {
            self.shown.clear();
            if let Some(canvas) = self.canvas.take() {
                scene.remove_overlay(canvas)?;
            }
            return Ok(());
        }
        let canvas = match self.canvas {
            Some(canvas) => canvas,
            None => {
                let canvas = scene.create::<Canvas>()?;
                scene.add_overlay(canvas);
                *self.canvas.insert(canvas)
            }
        };
        let shrink = 1.0 / self.space.scene_scale;
        let to_scene = Transform::from(Matrix::scale(shrink, shrink));
        if scene.get(canvas.into(), Element::RENDER_TRANSFORM)? != to_scene {
            scene.set(canvas.into(), Element::RENDER_TRANSFORM, to_scene)?;
        }
        let mut old = std::mem::take(&mut self.shown);
        for (order, markup) in (0..).zip(self.wanted.drain(..)) {
            let element = match old.iter().position(|(known, _)| *known == markup) {
                Some(at) => old.remove(at).1,
                None => {
                    let object = scene.instantiate(&Template::parse(&markup)?, Some(canvas))?;
                    let element = scene.as_element(object)?;
                    scene.insert(canvas, element, None)?;
                    element
                }
            };
            scene.set(element.into(), crate::Panel::Z_INDEX, order)?;
            self.shown.push((markup, element));
        }
        for (_, element) in old {
            scene.remove(element.into())?;
        }
        scene.update_layout();
        Ok(())
    }
}
