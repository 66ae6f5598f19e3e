//! The editor's own pan and zoom, for which it borrows the game's camera.

use footlight::prelude::*;

const ZOOMS: (f64, f64) = (0.05, 16.0);
/// What one notch of the wheel multiplies the zoom by.
const NOTCH: f64 = 1.25;
/// The camera's properties that the editor changes, and gives back.
const BORROWED: [&str; 5] = ["X", "Y", "Zoom", "Target", "Bounds"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct View {
    pub center: Point,
    pub zoom: f64,
    pub size: Size,
}

impl View {
    /// Takes over a camera as it looks now. Returns what [`restore`](Self::restore) needs.
    pub fn borrow(cx: &mut Context, camera: Element, size: Size) -> Result<(Self, Vec<Value>)> {
        let kept = BORROWED.iter().map(|name| cx.get_by_name(camera, name)).collect::<Result<_>>()?;
        let matrix = cx.matrix_of(cx.get(camera, Element::RENDER_TRANSFORM)?)?;
        let middle = Point::new(size.width / 2.0, size.height / 2.0);
        let center = matrix.inverse().map_or(middle, |inverse| inverse.transform_point(middle));
        cx.set_by_name(camera, "Target", Value::Null)?;
        cx.set_by_name(camera, "Bounds", Rect::default())?;
        Ok((Self { center, zoom: matrix.coefficients()[0].clamp(ZOOMS.0, ZOOMS.1), size }, kept))
    }

    pub fn restore(cx: &mut Context, camera: Element, kept: Vec<Value>) -> Result<()> {
        BORROWED.iter().zip(kept).try_for_each(|(name, value)| cx.set_by_name(camera, name, value))
    }

    pub fn aim(&self, cx: &mut Context, camera: Element) -> Result<()> {
        let values = [self.center.x, self.center.y, self.zoom];
        BORROWED.iter().zip(values).try_for_each(|(name, value)| cx.set_by_name(camera, name, value))
    }

    pub fn middle(&self) -> Point {
        Point::new(self.size.width / 2.0, self.size.height / 2.0)
    }

    pub fn to_screen(self, point: Point) -> Point {
        self.middle() + (point - self.center) * self.zoom
    }

    pub fn to_world(self, point: Point) -> Point {
        self.center + (point - self.middle()) / self.zoom
    }

    /// The part of the world that is in view.
    pub fn seen(&self) -> Rect {
        let corner = self.to_world(Point::ZERO);
        Rect::new(corner.x, corner.y, self.size.width / self.zoom, self.size.height / self.zoom)
    }

    /// Zooms, and keeps what is at a point of the screen there.
    pub fn zoom_at(&mut self, point: Point, notches: f64) {
        let held = self.to_world(point);
        self.zoom = (self.zoom * libm::pow(NOTCH, notches)).clamp(ZOOMS.0, ZOOMS.1);
        self.center += held - self.to_world(point);
    }

    /// Shows a part of the world, with room round it for the panels.
    pub fn fit(&mut self, part: Rect) {
        let zoom = (0.9 * self.size.width / part.width.max(1.0)).min(0.7 * self.size.height / part.height.max(1.0));
        (self.center, self.zoom) = (part.center(), zoom.clamp(ZOOMS.0, 2.0));
    }
}
