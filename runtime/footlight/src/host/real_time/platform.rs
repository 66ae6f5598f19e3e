//! What a window or a page does for a game.

use footlight_scene::Scene;
use image::RgbaImage;

use crate::host::fit::{Area, Fit};
use crate::{Bitmap, Context, Cursor, Element, Point, Rect, Result};

/// No system shows a window's icon larger.
const MAX_ICON_SIDE: u32 = 256;

pub(in crate::host) trait Platform {
    /// Whether [`request_size`](Self::request_size) has an effect.
    const CAN_RESIZE: bool;

    fn area(&self) -> Area;

    /// Asks for an area of this many device pixels.
    fn request_size(&mut self, pixels: [u32; 2]);

    /// Whether there is a graphics device.
    fn can_draw(&self) -> bool;

    /// Draws what has changed, and gives the number of draw calls. There is no fit while the area is empty.
    fn draw(&mut self, scene: &mut Scene, fit: Option<Fit>) -> Result<Option<usize>>;

    fn set_title(&mut self, title: &str);

    fn set_icon(&mut self, icon: RgbaImage);

    fn set_cursor(&mut self, cursor: Cursor);

    fn set_full_screen(&mut self, is_full_screen: bool);

    /// Has an input method or an on-screen keyboard open for a field, or close.
    fn set_text_field(&mut self, field: Option<TextField>);

    /// Puts text on the system's clipboard.
    fn copy(&mut self, text: String);
}

/// The text box that has the focus.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::host) struct TextField {
    pub is_password: bool,
    /// Within the area, in device pixels.
    pub bounds: Rect,
}

/// What the platform was last told.
#[derive(Default)]
pub(super) struct AppliedRequests {
    pub is_full_screen: bool,
    cursor: Option<Cursor>,
    text_field: Option<TextField>,
}

impl AppliedRequests {
    /// Tells the platform of each request of the game's that has changed.
    pub fn apply(&mut self, cx: &mut Context, platform: &mut impl Platform, fit: Option<Fit>) {
        if let Some(title) = cx.0.requests.title.take() {
            platform.set_title(&title);
        }
        if let Some(icon) = cx.0.requests.icon.take() {
            platform.set_icon(icon_pixels(&icon));
        }
        if self.is_full_screen != cx.is_full_screen() {
            self.is_full_screen = cx.is_full_screen();
            platform.set_full_screen(self.is_full_screen);
        }
        let cursor = cx.0.scene.cursor();
        if self.cursor.replace(cursor) != Some(cursor) {
            platform.set_cursor(cursor);
        }
        let text_field = fit.and_then(|fit| focused_text_field(cx, fit));
        if self.text_field != text_field {
            self.text_field = text_field;
            platform.set_text_field(text_field);
        }
    }
}

fn focused_text_field(cx: &mut Context, fit: Fit) -> Option<TextField> {
    let text_box = cx.focused().filter(|&element| cx.is_a(element, "TextBox"))?;
    let to_viewport = cx.transform_between(text_box, None).ok()?;
    let width = cx.get(text_box, Element::ACTUAL_WIDTH).ok()?;
    let height = cx.get(text_box, Element::ACTUAL_HEIGHT).ok()?;
    let [start, end] = [Point::ZERO, Point::new(width, height)].map(|it| fit.to_area(to_viewport.transform_point(it)));
    let bounds = Rect::new(start.x.min(end.x), start.y.min(end.y), (end.x - start.x).abs(), (end.y - start.y).abs());
    Some(TextField { is_password: cx.is_a(text_box, "PasswordBox"), bounds })
}

/// With straight alpha, and no larger than is of use.
fn icon_pixels(icon: &Bitmap) -> RgbaImage {
    let pixels = RgbaImage::from_fn(icon.width(), icon.height(), |x, y| {
        let color = icon.pixel(x, y).unwrap_or_default();
        image::Rgba([color.r, color.g, color.b, color.a])
    });
    let longest = icon.width().max(icon.height());
    if longest <= MAX_ICON_SIDE {
        return pixels;
    }
    let [width, height] = [icon.width(), icon.height()].map(|side| (side * MAX_ICON_SIDE / longest).max(1));
    image::imageops::thumbnail(&pixels, width, height)
}
