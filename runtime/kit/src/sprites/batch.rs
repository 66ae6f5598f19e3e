//! Many like sprites that move in straight lines or arcs, all in one call.

use std::collections::HashMap;

use footlight::prelude::*;

use crate::Circle;

/// Names a sprite of a [`SpriteBatch`], and never another of that batch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SpriteId(u64);

impl SpriteId {
    /// It as a number, for a language that has no such type.
    pub fn to_bits(self) -> u64 {
        self.0
    }

    /// Undoes [`to_bits`](Self::to_bits).
    pub fn from_bits(bits: u64) -> Self {
        Self(bits)
    }
}

/// Bullets, rain or coins: sprites on a `Canvas` that each have a position, a velocity and a lifetime.
///
/// A sprite's position is its middle. For collisions it is a circle. Asking about a sprite that is gone gives `None`,
/// and changing one does nothing.
///
/// ```
/// # use footlight::prelude::*;
/// # use footlight_kit::{Circle, SpriteBatch};
/// # let mut host = App::from_markup("<Canvas/>").headless(|_| Ok(()))?;
/// # let cx = host.context();
/// let look = Template::parse(r#"<Ellipse Width="6" Height="6" Fill="Gold"/>"#)?;
/// let mut bullets = SpriteBatch::new(cx.root(), look).radius(3.0);
/// let bullet = bullets.add(cx, Point::ZERO, Vector::new(100.0, 0.0), 2.0)?;
///
/// // In each frame:
/// bullets.step(cx, 0.5)?;
/// let ship = Circle::new(Point::new(60.0, 0.0), 10.0);
/// assert!(bullets.touching_circle(ship).eq([bullet]));
/// # Ok::<(), Error>(())
/// ```
pub struct SpriteBatch {
    canvas: Element,
    look: Look,
    /// From a sprite's top left to its middle, once one has been measured.
    half_size: Option<Vector>,
    radius: f64,
    acceleration: Vector,
    bounds: Option<Rect>,
    /// In the order of their ids. Those that have been removed stay until the next step.
    sprites: Vec<Moving>,
    removed: usize,
    next_id: u64,
}

enum Look {
    Template(Template),
    Image(ImageSource),
}

struct Moving {
    id: SpriteId,
    /// `None` once it has been removed.
    element: Option<Element>,
    position: Point,
    velocity: Vector,
    secs_left: f64,
}

impl SpriteBatch {
    /// An empty batch whose sprites are copies of a template. One with no size of its own is drawn about its origin.
    pub fn new(canvas: Element, template: Template) -> Self {
        Self::with_look(canvas, Look::Template(template))
    }

    /// An empty batch whose sprites are a picture.
    pub fn of_image(canvas: Element, source: impl Into<ImageSource>) -> Self {
        Self::with_look(canvas, Look::Image(source.into()))
    }

    fn with_look(canvas: Element, look: Look) -> Self {
        Self {
            canvas,
            look,
            half_size: None,
            radius: 0.0,
            acceleration: Vector::ZERO,
            bounds: None,
            sprites: Vec::new(),
            removed: 0,
            next_id: 1,
        }
    }

    /// Sets the radius of every sprite, for collisions. It starts at 0.
    #[must_use]
    pub fn radius(self, radius: f64) -> Self {
        Self { radius: radius.max(0.0), ..self }
    }

    /// Sets what is added to every velocity in a second, as gravity is.
    pub fn set_acceleration(&mut self, acceleration: Vector) {
        self.acceleration = acceleration;
    }

    /// Has each step remove the sprites that are outside a rectangle.
    pub fn set_bounds(&mut self, bounds: Option<Rect>) {
        self.bounds = bounds;
    }

    /// Adds a sprite that lasts for some seconds, which may be infinite.
    pub fn add(&mut self, cx: &mut Context, position: Point, velocity: Vector, lifetime_secs: f64) -> Result<SpriteId> {
        let element = self.spawn(cx)?;
        if self.half_size.is_none() {
            cx.update_layout();
            let size = Vector::new(cx.get(element, Element::ACTUAL_WIDTH)?, cx.get(element, Element::ACTUAL_HEIGHT)?);
            // Outside the live tree, nothing is laid out yet.
            self.half_size = Some(size / 2.0).filter(|_| size != Vector::ZERO || cx.is_a(element, "Canvas"));
        }
        cx.set_position(element, position - self.half_size.unwrap_or_default())?;
        let id = SpriteId(self.next_id);
        self.next_id += 1;
        self.sprites.push(Moving { id, element: Some(element), position, velocity, secs_left: lifetime_secs });
        Ok(id)
    }

    fn spawn(&self, cx: &mut Context) -> Result<Element> {
        match &self.look {
            Look::Template(template) => cx.spawn(template, self.canvas),
            Look::Image(source) => {
                let image = cx.create(Image)?;
                let added = cx.set(image, Image::SOURCE, source.clone()).and_then(|()| cx.add(self.canvas, image));
                added.map(|()| image).or_else(|error| cx.remove(image).and(Err(error)))
            }
        }
    }

    /// Moves every sprite. It removes those whose time is up, and those that have left the bounds.
    pub fn step(&mut self, cx: &mut Context, secs: f64) -> Result<()> {
        let half_size = self.half_size.unwrap_or_default();
        let gain = self.acceleration * secs;
        let bounds = self.bounds;
        let mut outcome = Ok(());
        self.sprites.retain_mut(|sprite| {
            let Some(element) = sprite.element else { return false };
            // The mean velocity makes the arc the same at any frame rate.
            sprite.position += (sprite.velocity + gain / 2.0) * secs;
            sprite.velocity += gain;
            sprite.secs_left -= secs;
            if sprite.secs_left > 0.0 && bounds.is_none_or(|bounds| bounds.contains(sprite.position)) {
                // This fails only if the game has removed the element.
                return cx.set_position(element, sprite.position - half_size).is_ok();
            }
            if cx.exists(element)
                && let Err(error) = cx.remove(element)
            {
                outcome = Err(error);
            }
            false
        });
        self.removed = 0;
        outcome
    }

    /// Takes a sprite away, and says whether it was there.
    pub fn remove(&mut self, cx: &mut Context, id: SpriteId) -> Result<bool> {
        let Some(element) = self.find_mut(id).and_then(|sprite| sprite.element.take()) else { return Ok(false) };
        self.removed += 1;
        if self.removed > self.sprites.len() / 2 {
            self.sprites.retain(|sprite| sprite.element.is_some());
            self.removed = 0;
        }
        if cx.exists(element) {
            cx.remove(element)?;
        }
        Ok(true)
    }

    /// Takes every sprite away.
    pub fn clear(&mut self, cx: &mut Context) -> Result<()> {
        self.removed = 0;
        for element in self.sprites.drain(..).filter_map(|sprite| sprite.element) {
            if cx.exists(element) {
                cx.remove(element)?;
            }
        }
        Ok(())
    }

    /// How many sprites there are.
    pub fn len(&self) -> usize {
        self.sprites.len() - self.removed
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    fn present(&self) -> impl Iterator<Item = &Moving> {
        self.sprites.iter().filter(|sprite| sprite.element.is_some())
    }

    fn index_of(&self, id: SpriteId) -> Option<usize> {
        let index = self.sprites.binary_search_by_key(&id, |sprite| sprite.id).ok()?;
        self.sprites[index].element.map(|_| index)
    }

    fn find(&self, id: SpriteId) -> Option<&Moving> {
        self.index_of(id).map(|index| &self.sprites[index])
    }

    fn find_mut(&mut self, id: SpriteId) -> Option<&mut Moving> {
        self.index_of(id).map(|index| &mut self.sprites[index])
    }

    /// Every sprite, oldest first.
    pub fn ids(&self) -> impl Iterator<Item = SpriteId> {
        self.present().map(|sprite| sprite.id)
    }

    /// The element that shows a sprite.
    pub fn element(&self, id: SpriteId) -> Option<Element> {
        self.find(id)?.element
    }

    /// Where a sprite's middle is on the canvas.
    pub fn position(&self, id: SpriteId) -> Option<Point> {
        self.find(id).map(|sprite| sprite.position)
    }

    /// Moves a sprite at once.
    pub fn set_position(&mut self, cx: &mut Context, id: SpriteId, position: Point) -> Result<()> {
        let top_left = position - self.half_size.unwrap_or_default();
        let Some(sprite) = self.find_mut(id) else { return Ok(()) };
        sprite.position = position;
        sprite.element.map_or(Ok(()), |element| cx.set_position(element, top_left))
    }

    /// A sprite's velocity, in pixels a second.
    pub fn velocity(&self, id: SpriteId) -> Option<Vector> {
        self.find(id).map(|sprite| sprite.velocity)
    }

    /// Sets a sprite's velocity.
    pub fn set_velocity(&mut self, id: SpriteId, velocity: Vector) {
        if let Some(sprite) = self.find_mut(id) {
            sprite.velocity = velocity;
        }
    }

    /// The sprites that overlap a circle, oldest first.
    pub fn touching_circle(&self, circle: Circle) -> impl Iterator<Item = SpriteId> {
        let reach = circle.radius() + self.radius;
        self.present().filter(move |sprite| is_within(sprite.position, circle.center(), reach)).map(|sprite| sprite.id)
    }

    /// The sprites that overlap a rectangle, oldest first.
    pub fn touching_rect(&self, rect: Rect) -> impl Iterator<Item = SpriteId> {
        let touches = move |Point { x, y }| {
            let nearest = Point::new(x.max(rect.x).min(rect.right()), y.max(rect.y).min(rect.bottom()));
            rect.contains(Point::new(x, y)) || is_within(Point::new(x, y), nearest, self.radius)
        };
        self.present().filter(move |sprite| touches(sprite.position)).map(|sprite| sprite.id)
    }

    /// Each pair of one of its sprites and one of another batch's that overlap, in order. With itself as the other
    /// batch, each pair is given once.
    pub fn collisions(&self, other: &Self) -> Vec<(SpriteId, SpriteId)> {
        let reach = self.radius + other.radius;
        if reach <= 0.0 {
            return Vec::new();
        }
        // With cells this large, what overlaps a sprite is in the nine about it.
        let cell_of = |point: Point| [point.x, point.y].map(|along| (along / reach).floor() as i32);
        let mut cells: HashMap<[i32; 2], Vec<&Moving>> = HashMap::new();
        for sprite in other.present() {
            cells.entry(cell_of(sprite.position)).or_default().push(sprite);
        }
        let is_same_batch = std::ptr::eq(self, other);
        let mut pairs = Vec::new();
        for own in self.present() {
            let [column, row] = cell_of(own.position);
            let around = (0..9).map(|at| [column.wrapping_add(at % 3 - 1), row.wrapping_add(at / 3 - 1)]);
            for near in around.filter_map(|cell| cells.get(&cell)).flatten() {
                if is_within(own.position, near.position, reach) && !(is_same_batch && near.id <= own.id) {
                    pairs.push((own.id, near.id));
                }
            }
        }
        pairs.sort_unstable();
        pairs
    }
}

fn is_within(a: Point, b: Point, distance: f64) -> bool {
    (a - b).dot(a - b) < distance * distance
}

impl std::fmt::Debug for SpriteBatch {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("SpriteBatch").field("canvas", &self.canvas).field("len", &self.len()).finish_non_exhaustive()
    }
}
