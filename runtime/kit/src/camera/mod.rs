//! A view of a world that is larger than the screen.

mod markup;

use footlight::prelude::*;
pub(crate) use markup::Cameras;

use crate::elements::{scale_and_move, set_scale_and_offset, size_of};
use crate::random_offset;

const MIN_ZOOM: f64 = 0.001;
const MAX_ZOOM: f64 = 1000.0;
/// A coordinate beyond this counts as not finite.
const MAX_COORDINATE: f64 = 1e12;

/// Scrolls and zooms a canvas, and clips it to its own box. The canvas's space is the world's, so
/// [`Context::point_in`] gives the place under the pointer. The camera owns its `RenderTransform` and `Clip`.
///
/// ```
/// # use footlight::prelude::*;
/// # use footlight_kit::Camera;
/// # fn each_frame(cx: &mut Context, camera: &mut Camera, hero: Point) -> Result<()> {
/// camera.follow(hero);
/// camera.update(cx, cx.frame().delta_secs())
/// # }
/// ```
#[derive(Debug)]
pub struct Camera {
    canvas: Element,
    size: Size,
    /// `None` leaves the world's 0,0 in the top left corner.
    position: Option<Point>,
    /// Where it is heading, which is within the dead zone of what it follows.
    target: Option<Point>,
    dead_zone: Size,
    zoom: f64,
    lag: f64,
    bounds: Option<Rect>,
    shake: Shake,
    snaps_to_pixels: bool,
    /// The corner of the sprite that it follows, which snaps to pixels too.
    sprite: Option<Point>,
    /// What keeps that sprite steady in the view: a pixel at most.
    nudge: Vector,
    layers: Vec<(Element, f64)>,
}

#[derive(Debug, Default)]
struct Shake {
    pixels: f64,
    secs_left: f64,
    /// A shake that does not fade.
    tremor: f64,
    offset: Vector,
}

impl Camera {
    /// A camera over a canvas, whose size is that of the view.
    pub fn new(canvas: Element) -> Self {
        Self {
            canvas,
            size: Size::ZERO,
            position: None,
            target: None,
            dead_zone: Size::ZERO,
            zoom: 1.0,
            lag: 0.0,
            bounds: None,
            shake: Shake::default(),
            snaps_to_pixels: false,
            sprite: None,
            nudge: Vector::ZERO,
            layers: Vec::new(),
        }
    }

    /// The point of the world in the middle of the view.
    pub fn position(&self) -> Point {
        self.position.unwrap_or(Point::new(self.size.width / 2.0, self.size.height / 2.0))
    }

    /// Jumps to a point, and stops following. A point that is not finite is ignored.
    pub fn look_at(&mut self, point: Point) {
        self.position = finite(point).or(self.position);
        self.target = None;
    }

    /// Heads for a point, as fast as the [lag](Self::set_lag) lets it. A point that is not finite is ignored.
    pub fn follow(&mut self, point: Point) {
        let Some(point) = finite(point) else { return };
        let old = self.target.unwrap_or(point);
        let within = |old: f64, middle: f64, length: f64| old.clamp(middle - length / 2.0, middle + length / 2.0);
        let Size { width, height } = self.dead_zone;
        self.target = Some(Point::new(within(old.x, point.x, width), within(old.y, point.y, height)));
    }

    /// Sets the box in which what it follows can move while it stays, in the world's pixels. The default has no size.
    pub fn set_dead_zone(&mut self, size: Size) {
        self.dead_zone = Size::new(size.width.max(0.0), size.height.max(0.0));
    }

    /// Sets the time in which it covers about two thirds of the way to what it follows. The default is 0.
    pub fn set_lag(&mut self, secs: f64) {
        self.lag = secs.max(0.0);
    }

    /// How many pixels of the view one of the world's takes.
    pub fn zoom(&self) -> f64 {
        self.zoom
    }

    /// Sets the zoom, which is kept from 0.001 to 1000.
    pub fn set_zoom(&mut self, zoom: f64) {
        if !zoom.is_nan() {
            self.zoom = zoom.clamp(MIN_ZOOM, MAX_ZOOM);
        }
    }

    /// Keeps the view within a part of the world. A part smaller than the view is shown in its middle.
    pub fn set_bounds(&mut self, bounds: impl Into<Option<Rect>>) {
        self.bounds = bounds.into().filter(|bounds| finite(bounds.center()).is_some());
    }

    /// Has the view and its layers move by whole pixels, so that pixel art does not shimmer.
    pub fn set_pixel_snapping(&mut self, snaps_to_pixels: bool) {
        self.snaps_to_pixels = snaps_to_pixels;
    }

    /// Jolts the view by up to some pixels, less and less for some seconds. A weaker shake does not end a stronger.
    pub fn shake(&mut self, pixels: f64, secs: f64) {
        if pixels.is_finite() && pixels >= self.shake.pixels && secs > 0.0 {
            self.shake = Shake { pixels, secs_left: secs, ..self.shake };
        }
    }

    /// Puts the world's 0,0 back in the top left corner, and stops following.
    fn reset_position(&mut self) {
        (self.position, self.target) = (None, None);
    }

    fn set_tremor(&mut self, pixels: f64) {
        self.shake.tremor = if pixels.is_finite() { pixels.max(0.0) } else { 0.0 };
    }

    /// Has an element within the canvas scroll and zoom by a share of what the world does: 0 stays with the view,
    /// 0.5 is far away, and 2 is close by. The camera owns its `RenderTransform`.
    pub fn set_parallax(&mut self, layer: Element, factor: f64) {
        let factor = if factor.is_finite() { factor.clamp(-10.0, 10.0) } else { 1.0 };
        match self.layers.iter_mut().find(|(known, _)| *known == layer) {
            Some(known) => known.1 = factor,
            None => self.layers.push((layer, factor)),
        }
    }

    /// The part of the world that is in view, as of the last update.
    pub fn view(&self) -> Rect {
        let (middle, width, height) = (self.view_center(), self.size.width / self.zoom, self.size.height / self.zoom);
        Rect::new(middle.x - width / 2.0, middle.y - height / 2.0, width, height)
    }

    /// Lets time pass, and moves the canvas and the layers. Call it from [`Game::rendering`].
    pub fn update(&mut self, cx: &mut Context, secs: f64) -> Result<()> {
        self.size = size_of(cx, self.canvas)?;
        let secs = secs.max(0.0);
        let before = self.position;
        if let Some(target) = self.target.map(|target| self.clamp_to_bounds(target)) {
            let share = if self.lag > 0.0 { 1.0 - libm::exp(-secs / self.lag) } else { 1.0 };
            let next = self.position.map_or(target, |position| position.lerp(target, share));
            // Coming to rest lets the window stop drawing.
            self.position = Some(if next.distance(target) * self.zoom < 0.01 { target } else { next });
        }
        if self.position.is_some() || self.bounds.is_some() {
            self.position = Some(self.clamp_to_bounds(self.position()));
        }
        self.nudge = self.steadying_nudge(before).unwrap_or(Vector::ZERO);
        let shake = &mut self.shake;
        shake.pixels *= if shake.secs_left > secs { 1.0 - secs / shake.secs_left } else { 0.0 };
        shake.secs_left = (shake.secs_left - secs).max(0.0);
        let pixels = shake.pixels.max(shake.tremor);
        if pixels == 0.0 {
            shake.offset = Vector::ZERO;
        } else if secs > 0.0 {
            shake.offset = random_offset(cx, pixels);
        }
        self.apply(cx)
    }

    /// Whether another update would change the view.
    fn is_moving(&self) -> bool {
        self.shake.pixels + self.shake.tremor > 0.0
            || self.target.is_some_and(|target| self.clamp_to_bounds(target) != self.position())
    }

    /// The middle of the view, with the shake.
    fn view_center(&self) -> Point {
        let center = self.position() + self.shake.offset / self.zoom;
        if !self.snaps_to_pixels {
            return center;
        }
        Point::ZERO + self.snapped(self.corner_at(center)) + self.nudge + self.half_view()
    }

    fn half_view(&self) -> Vector {
        Vector::new(self.size.width, self.size.height) / (2.0 * self.zoom)
    }

    fn corner_at(&self, center: Point) -> Vector {
        center - Point::ZERO - self.half_view()
    }

    /// A sprite and a view that are each rounded to pixels step at different moments, so the sprite would quiver.
    /// This has the view step when the sprite does. `before` is the last update's position.
    fn steadying_nudge(&self, before: Option<Point>) -> Option<Vector> {
        let sprite = self.sprite.filter(|_| self.snaps_to_pixels)? - Point::ZERO;
        let (corner, old_corner) = (self.corner_at(self.position?), self.corner_at(before?));
        let shown = self.snapped(old_corner) + self.nudge;
        let steady = self.snapped(sprite) - self.snapped(sprite - corner);
        // The scenery never steps against the camera's motion.
        let along = |motion: f64, shown: f64, steady: f64| if (steady - shown) * motion > 0.0 { steady } else { shown };
        let motion = corner - old_corner;
        let next = Vector::new(along(motion.x, shown.x, steady.x), along(motion.y, shown.y, steady.y));
        let center = self.clamp_to_bounds(Point::ZERO + next + self.half_view());
        Some(self.snapped(self.corner_at(center)) - self.snapped(corner))
    }

    /// A vector of the world, to the nearest pixel of the view if it snaps to those.
    fn snapped(&self, vector: Vector) -> Vector {
        let snap = |length: f64| if self.snaps_to_pixels { (length * self.zoom).round() / self.zoom } else { length };
        Vector::new(snap(vector.x), snap(vector.y))
    }

    fn clamp_to_bounds(&self, point: Point) -> Point {
        let Some(bounds) = self.bounds else { return point };
        let along = |value: f64, middle: f64, bounds: f64, view: f64| {
            let slack = ((bounds - view / self.zoom) / 2.0).max(0.0);
            value.max(middle - slack).min(middle + slack)
        };
        let middle = bounds.center();
        Point::new(
            along(point.x, middle.x, bounds.width, self.size.width),
            along(point.y, middle.y, bounds.height, self.size.height),
        )
    }

    /// Writes the transforms of the canvas and the parallax layers.
    fn apply(&mut self, cx: &mut Context) -> Result<()> {
        let (view, half) = (self.view(), Vector::new(self.size.width, self.size.height) / 2.0);
        set_scale_and_offset(cx, self.canvas, self.zoom, Vector::new(-view.x, -view.y) * self.zoom)?;
        self.clip(cx, view)?;

        self.layers.retain(|&(layer, _)| cx.exists(layer));
        let view_center = self.view_center() - Point::ZERO;
        for &(layer, factor) in &self.layers {
            // The layer is seen by a camera that has moved and zoomed `factor` times as far as this one.
            let (layer_center, scale) = (half + (view_center - half) * factor, libm::pow(self.zoom, factor - 1.0));
            let corner = cx.position(layer)? - Point::ZERO;
            let offset = view_center + (corner - layer_center) * scale - corner;
            set_scale_and_offset(cx, layer, scale, self.snapped(offset))?;
        }
        Ok(())
    }

    fn clip(&self, cx: &mut Context, view: Rect) -> Result<()> {
        if view.width <= 0.0 || view.height <= 0.0 {
            return cx.clear(self.canvas, Element::CLIP);
        }
        let clip = cx.get(self.canvas, Element::CLIP)?.object();
        let clip = match clip.filter(|&clip| cx.type_name(clip).is_ok_and(|name| name == "RectangleGeometry")) {
            Some(clip) => clip,
            None => cx.create(RectangleGeometry)?,
        };
        // A fixed rectangle under a transform, because setting a rectangle allocates.
        let unit = Rect::new(0.0, 0.0, self.size.width, self.size.height);
        if cx.get(clip, RectangleGeometry::RECT)? != unit || cx.get(self.canvas, Element::CLIP)?.object() != Some(clip)
        {
            let clip_transform = cx.create(CompositeTransform)?;
            cx.set(clip, RectangleGeometry::RECT, unit)?;
            cx.set(clip, Geometry::TRANSFORM, clip_transform)?;
            cx.set(self.canvas, Element::CLIP, clip)?;
        }
        let clip_transform = cx.get(clip, Geometry::TRANSFORM)?.object();
        clip_transform.map_or(Ok(()), |clip_transform| {
            scale_and_move(cx, clip_transform, 1.0 / self.zoom, Vector::new(view.x, view.y))
        })
    }
}

fn finite(point: Point) -> Option<Point> {
    (point.x.abs() <= MAX_COORDINATE && point.y.abs() <= MAX_COORDINATE).then_some(point)
}
