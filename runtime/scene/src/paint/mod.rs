//! Walks the part of the tree that is damaged, and writes a display list.

mod batches;
mod effects;
mod layers;
mod leaves;
mod ops;
mod pictures;
mod raster;
mod sprite;

use std::cell::RefCell;

use footlight_display::{Bounds, DisplayList, Item, Paint, Region, Source, Style};
use footlight_markup::Color;
use kurbo::Affine;

use crate::assets::AssetLibrary;
use crate::drawing::{Op, premultiplied};
use crate::model::{Model, NodeId};
use crate::text::Fonts;
use crate::visual::{BLEED, DrawKind, PictureCache, VisualFlags, Visuals, fade};

/// With at most this many children, a group is checked for overlaps before it is given a layer.
const MAX_CHECKED: usize = 8;

/// Where and how the ops at hand are drawn.
#[derive(Clone, Copy)]
struct Context {
    /// To the device.
    matrix: Affine,
    opacity: f32,
    /// The [`kind`](footlight_display::kind) bits of the blend mode.
    blend: u32,
    /// Whether figures and sprites have hard edges.
    is_aliased: bool,
    level: usize,
    view: Option<u32>,
    /// A rectangular clip, in device pixels.
    clip: Bounds,
    /// What is outside this need not be drawn.
    cull: Bounds,
    /// The style that has this view and clip, and nothing else.
    style: u32,
}

/// Writes a display list of visuals. It reads the model for the order of children, and for what hooks draw.
pub(crate) struct Painter<'a> {
    model: &'a Model,
    assets: &'a AssetLibrary,
    fonts: &'a RefCell<Fonts>,
    visuals: &'a Visuals,
    list: &'a mut DisplayList,
    /// The children that are being drawn, for each ancestor in turn.
    stack: &'a mut Vec<NodeId>,
    gradient_styles: leaves::GradientStyles,
    /// With none, everything is drawn anew.
    pictures: Option<&'a mut PictureCache>,
    /// How many things with a blend mode have been drawn.
    blended_count: usize,
    /// The elements that are being drawn for VisualBrushes.
    brush_sources: Vec<NodeId>,
}

impl<'a> Painter<'a> {
    /// `stack` is an empty buffer.
    pub fn new(
        model: &'a Model,
        assets: &'a AssetLibrary,
        fonts: &'a RefCell<Fonts>,
        visuals: &'a Visuals,
        list: &'a mut DisplayList,
        stack: &'a mut Vec<NodeId>,
    ) -> Self {
        Self {
            model,
            assets,
            fonts,
            visuals,
            list,
            stack,
            gradient_styles: Default::default(),
            pictures: None,
            blended_count: 0,
            brush_sources: Vec::new(),
        }
    }

    /// Writes what must be drawn to bring the last picture up to date.
    pub fn paint_damage(&mut self, background: Color, pictures: &'a mut PictureCache) {
        pictures.frame += 1;
        self.pictures = Some(pictures);
        self.list.reset(self.visuals.viewport.pixels);
        for &rect in self.visuals.damage.regions() {
            self.region(rect, background);
        }
    }

    /// Writes a list that draws one element over nothing, on a target of `size`.
    pub fn paint_alone(&mut self, node: NodeId, size: [u32; 2], scale: f64) {
        self.list.reset(size);
        let rect = self.list.styles[0].clip;
        let context = self.top_context(scale, rect);
        self.composite(
            layers::Subject::Element(node),
            self.visuals.composite(node),
            self.visuals.current(self.model, node).opacity.max(0.0),
            &context,
        );
        self.list.regions.push(Region { rect, clear: 0, items: 0..self.list.levels[0].items.len() });
    }

    fn top_context(&self, scale: f64, cull: Bounds) -> Context {
        let clip = self.list.styles[0].clip;
        Context {
            matrix: Affine::scale(scale),
            opacity: 1.0,
            blend: 0,
            is_aliased: false,
            level: 0,
            view: None,
            clip,
            cull,
            style: 0,
        }
    }

    fn region(&mut self, rect: Bounds, background: Color) {
        let model = self.model;
        let visuals = self.visuals;
        let context = self.top_context(visuals.viewport.scale, rect);
        let mut clear = premultiplied(background, 1.0);
        let mut start = self.list.levels[0].items.len();
        let mut roots = visuals.drawn_roots(model);
        if let Some(root) = roots.next() {
            self.element(root, &context);
        }
        for (child, popup) in visuals.popup_children(model) {
            self.element(child, &Context { matrix: context.matrix * popup, ..context });
        }
        for overlay in roots {
            self.element(overlay, &context);
        }

        let items = &self.list.levels[0].items;
        // Backgrounds that cover the region become its clear colour.
        while let Some(&Item { matrix: [width, 0.0, 0.0, height, x, y], color: color @ 0xFF00_0000.., code: 0, .. }) =
            items.get(start)
            && Bounds::new(x, y, x + width, y + height).contains(rect)
        {
            clear = color;
            start += 1;
        }
        self.list.regions.push(Region { rect, clear, items: start..items.len() });
    }

    fn element(&mut self, node: NodeId, parent: &Context) {
        let visuals = self.visuals;
        let visual = &visuals[node];
        let opacity = visual.opacity;
        if visual.has(VisualFlags::HIDDEN) || opacity <= 0.0 {
            return;
        }
        let context = Context { matrix: parent.matrix * visual.to_parent(), ..*parent };
        let composite = if visual.has(VisualFlags::COMPOSITE) { visuals.composite(node) } else { None };
        if composite.is_none() && opacity == 1.0 {
            return self.cached_content(node, &context);
        }
        self.composite(layers::Subject::Element(node), composite, opacity, &context);
    }

    /// An element that is in sight. A path or text that needs no layer goes straight to its ops.
    #[inline]
    fn child(&mut self, node: NodeId, parent: &Context) {
        let visuals = self.visuals;
        let visual = &visuals[node];
        let opacity = visual.opacity;
        let ops = visuals.ops(node);
        if visual.kind != DrawKind::Drawing
            || visual.has(VisualFlags::HAS_CHILDREN | VisualFlags::COMPOSITE)
            || !matches!(ops, [Op::Fill(..) | Op::Sprite(_) | Op::Glyphs(..)] | [Op::Fill(..), _])
            || !(opacity == 1.0 || (opacity > 0.0 && are_flat(ops)))
        {
            return self.element(node, parent);
        }
        self.ops(
            ops,
            &Context { matrix: parent.matrix * visual.to_parent(), opacity: parent.opacity * opacity, ..*parent },
        );
    }

    /// An element's own ops, then its children.
    fn content(&mut self, node: NodeId, context: &Context) {
        let visuals = self.visuals;
        let visual = &visuals[node];
        match visual.kind {
            DrawKind::Nothing => {}
            DrawKind::Drawing => self.ops(visuals.ops(node), context),
            DrawKind::Box | DrawKind::Ellipse | DrawKind::Sprite => self.leaf(node, context),
        }
        let inverse = || Some(context.matrix.inverse()).filter(Affine::is_finite);
        let Some(inverse) = visual.has(VisualFlags::HAS_CHILDREN).then(inverse).flatten() else { return };
        let area = context.cull.inflate(BLEED).transform(inverse);
        if let Some(parent) = visuals.batches.parent(node) {
            return self.steps(&parent.steps, area, context);
        }
        let start = self.stack.len();
        visuals.children_near(&self.model.tree, node, area, self.stack);
        self.stacked_children(start, area, context);
    }

    /// Whether no two of the shapes in a subtree overlap, so that each can be faded on its own.
    fn is_flat(&self, node: NodeId) -> bool {
        let tree = &self.model.tree;
        let kind = self.visuals[node].kind;
        if tree.child_count(node) == 0 {
            return kind != DrawKind::Drawing || are_flat(self.visuals.ops(node));
        }
        kind == DrawKind::Nothing
            && tree.child_count(node) <= MAX_CHECKED
            && self.visuals.batches.parent(node).is_none()
            && self.visuals.are_disjoint(tree, node)
            && tree.children(node).all(|child| !self.visuals[child].has(VisualFlags::COMPOSITE) && self.is_flat(child))
    }

    fn add_style(&mut self, context: &Context, paint: Paint, source: Option<Source>) -> u32 {
        if matches!((&paint, &source), (Paint::Plain, None)) {
            return context.style;
        }
        self.new_style(context, paint, source)
    }

    fn new_style(&mut self, context: &Context, paint: Paint, source: Option<Source>) -> u32 {
        self.list.styles.push(Style { view: context.view, clip: context.clip, paint, source });
        self.list.styles.len() as u32 - 1
    }
}

fn are_flat(ops: &[Op]) -> bool {
    match ops {
        [Op::Group(_) | Op::Particles(_) | Op::Shared(_)] => false,
        _ => ops.len() <= 1,
    }
}
