//! How a type from outside the scene measures, arranges, draws and is hit.

use std::rc::Rc;

use footlight_markup::{Color, Matrix, Point, Rect, Size};

use super::keywords::BlendMode;
use super::{Bitmap, Brush, Element, Geometry, Model, NodeId, ParticleBuffer, Property, PropertyType};

/// The layout, drawing and hit test of an element type. What is left out is done as the type's base does it.
///
/// One value serves every element of the type. A change of one of the type's own properties has the element laid
/// out and drawn again.
pub trait ElementHooks: 'static {
    /// The size that the element's content needs, given the room there is. A side of the room may be infinite.
    fn measure(&self, layout: &mut LayoutContext<'_>, available: Size) -> Size {
        layout.measure_as_base(available)
    }

    /// Places the element's children within its final size.
    fn arrange(&self, layout: &mut LayoutContext<'_>, size: Size) {
        layout.arrange_as_base(size);
    }

    /// Draws in the element's own space, over what its base draws and under its children. The drawing is kept.
    fn draw(&self, _element: ElementView<'_>, _drawing: &mut DrawingContext) {}

    /// Whether a point in the element's own space hits it. With `None`, what it has drawn decides.
    ///
    /// Only points within the bounds of its drawing and its box are asked about.
    fn hit_test(&self, _element: ElementView<'_>, _point: Point) -> Option<bool> {
        None
    }
}

impl std::fmt::Debug for dyn ElementHooks {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("ElementHooks")
    }
}

/// An element's values, for its [`ElementHooks`] to read.
#[derive(Clone, Copy)]
pub struct ElementView<'a> {
    pub(crate) model: &'a Model,
    pub(crate) node: NodeId,
}

impl ElementView<'_> {
    /// Which element it is.
    pub fn element(&self) -> Element {
        self.model.element(self.node)
    }

    /// The size that the last layout gave it.
    pub fn size(&self) -> Size {
        self.model.tree[self.node].size
    }

    /// A property's current value.
    pub fn get<T: PropertyType>(&self, property: Property<T>) -> T {
        self.model.current(self.model.tree[self.node].object, property.id).to().unwrap_or_else(T::fallback)
    }
}

/// What layout does on behalf of [`ElementHooks`].
pub(crate) trait LayoutHost {
    fn model(&self) -> &Model;
    fn measure_as_base(&mut self, node: NodeId, available: Size) -> Size;
    fn arrange_as_base(&mut self, node: NodeId, size: Size);
    fn measure_child(&mut self, child: NodeId, available: Size) -> Size;
    fn desired_size(&self, child: NodeId) -> Size;
    fn arrange_child(&mut self, child: NodeId, slot: Rect, scale: f64);
}

/// The element that is being laid out, and its children. A child is named by its place among them.
pub struct LayoutContext<'a> {
    host: &'a mut dyn LayoutHost,
    node: NodeId,
    children: Vec<NodeId>,
}

impl<'a> LayoutContext<'a> {
    pub(crate) fn new(host: &'a mut dyn LayoutHost, node: NodeId) -> Self {
        let children = host.model().tree.children(node).collect();
        Self { host, node, children }
    }

    /// The element's values.
    pub fn element(&self) -> ElementView<'_> {
        ElementView { model: self.host.model(), node: self.node }
    }

    /// How many children it has.
    pub fn child_count(&self) -> usize {
        self.children.len()
    }

    /// A child's values, such as the attached properties that place it.
    pub fn child(&self, child: usize) -> Option<ElementView<'_>> {
        self.children.get(child).map(|&node| ElementView { model: self.host.model(), node })
    }

    /// Finds the size that a child asks for, with its margin, given some room.
    pub fn measure_child(&mut self, child: usize, available: Size) -> Size {
        self.children.get(child).map_or(Size::ZERO, |&child| self.host.measure_child(child, available))
    }

    /// What a child asked for when it was last measured.
    pub fn desired_size(&self, child: usize) -> Size {
        self.children.get(child).map_or(Size::ZERO, |&child| self.host.desired_size(child))
    }

    /// Gives a child that has been measured its place. It aligns itself within that.
    pub fn arrange_child(&mut self, child: usize, slot: Rect) {
        self.arrange_child_scaled(child, slot, 1.0);
    }

    /// As [`arrange_child`](Self::arrange_child), and then scales the child and its place about the element's 0,0.
    pub fn arrange_child_scaled(&mut self, child: usize, slot: Rect, scale: f64) {
        if let Some(&child) = self.children.get(child) {
            self.host.arrange_child(child, slot, scale);
        }
    }

    /// Measures as the type's base does.
    pub fn measure_as_base(&mut self, available: Size) -> Size {
        self.host.measure_as_base(self.node, available)
    }

    /// Arranges as the type's base does.
    pub fn arrange_as_base(&mut self, size: Size) {
        self.host.arrange_as_base(self.node, size);
    }
}

/// How [`DrawingContext::sprite`] draws a bitmap.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SpriteOptions {
    /// The whole pixels of the bitmap to show. `None` shows all.
    pub source: Option<Rect>,
    /// From the pixels that are shown, with 0,0 at their top left, to the element's space.
    pub transform: Matrix,
    /// Multiplies the bitmap's colours.
    pub tint: Color,
    /// How it combines with what is behind it.
    pub blend_mode: BlendMode,
}

impl Default for SpriteOptions {
    fn default() -> Self {
        Self { source: None, transform: Matrix::IDENTITY, tint: Color::WHITE, blend_mode: BlendMode::Normal }
    }
}

/// Draws the part of something that lies in a rectangle.
pub(crate) type DrawVisible = Rc<dyn Fn(&mut DrawingContext, Rect)>;

pub(crate) enum DrawCommand {
    Box { rect: Rect, radii: Size, brush: Brush },
    Geometry { geometry: Geometry, fill: Brush, stroke: Brush, thickness: f64 },
    Sprite(Bitmap, SpriteOptions),
    Visible(Rect, DrawVisible),
    Particles(footlight_display::ParticleRun),
}

/// Records what an element draws, from the bottom up.
#[derive(Default)]
pub struct DrawingContext {
    pub(crate) commands: Vec<DrawCommand>,
    pub(crate) is_aliased: bool,
}

impl DrawingContext {
    /// Gives all that it draws hard edges, so that no seam shows between things that touch.
    pub fn set_aliased(&mut self, is_aliased: bool) {
        self.is_aliased = is_aliased;
    }

    /// Fills a rectangle.
    pub fn rectangle(&mut self, rect: Rect, brush: impl Into<Brush>) {
        self.rounded_rectangle(rect, Size::ZERO, brush);
    }

    /// Fills a rectangle whose corners have these radii.
    pub fn rounded_rectangle(&mut self, rect: Rect, radii: Size, brush: impl Into<Brush>) {
        self.commands.push(DrawCommand::Box { rect, radii, brush: brush.into() });
    }

    /// Fills the ellipse in a rectangle.
    pub fn ellipse(&mut self, rect: Rect, brush: impl Into<Brush>) {
        self.rounded_rectangle(rect, Size::new(rect.width / 2.0, rect.height / 2.0), brush);
    }

    /// Fills and strokes a geometry, such as `"M0,0 L10,0 5,8z"`. Either brush may be [`Brush::NONE`].
    pub fn geometry(
        &mut self,
        geometry: impl Into<Geometry>,
        fill: impl Into<Brush>,
        stroke: impl Into<Brush>,
        thickness: f64,
    ) {
        self.commands.push(DrawCommand::Geometry {
            geometry: geometry.into(),
            fill: fill.into(),
            stroke: stroke.into(),
            thickness,
        });
    }

    /// Stretches a bitmap over a rectangle. The element's `RenderOptions.BitmapScalingMode` applies.
    pub fn image(&mut self, bitmap: &Bitmap, rect: Rect) {
        let across = rect.width / f64::from(bitmap.width());
        let down = rect.height / f64::from(bitmap.height());
        let transform = Matrix::new([across, 0.0, 0.0, down, rect.x, rect.y]);
        self.sprite(bitmap, SpriteOptions { transform, ..SpriteOptions::default() });
    }

    /// Draws a bitmap, or a part of one, mirrored, turned or tinted.
    pub fn sprite(&mut self, bitmap: &Bitmap, options: SpriteOptions) {
        self.commands.push(DrawCommand::Sprite(bitmap.clone(), options));
    }

    /// Draws the particles that a buffer has now, where they are now. They are not hit.
    pub fn particles(&mut self, buffer: &ParticleBuffer) {
        self.commands.extend(buffer.0.runs().map(DrawCommand::Particles));
    }

    /// Draws something too large to keep a drawing of, which lies within `bounds`.
    ///
    /// Whenever part of it is painted, `draw` gets that part. So a frame costs what is in view.
    pub fn draw_visible(&mut self, bounds: Rect, draw: impl Fn(&mut Self, Rect) + 'static) {
        self.commands.push(DrawCommand::Visible(bounds, Rc::new(draw)));
    }
}
