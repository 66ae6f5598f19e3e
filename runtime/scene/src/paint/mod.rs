//! Walks the part of the tree that is damaged, and writes a display list.

mod layers;
mod ops;
mod snapshot;
mod sprite;

use footlight_markup::Color;
use kurbo::Affine;

use crate::Scene;
use crate::art::{Ink, Op};
use crate::display_list::{DisplayList, Item, Paint, Region, Source, Style, kind};
use crate::visual::{Bounds, Look, Visual, bit};

/// How many device pixels art can reach beyond its bounds, by smoothing, widened hairlines and snapped glyphs.
pub(crate) const BLEED: f32 = 3.0;
/// With at most this many children, a group is checked for overlaps before it is given a layer.
const MAX_CHECKED: usize = 8;
/// How many children are fetched from memory at a time.
const PRELOADED: usize = 64;

/// Where and how the art at hand is drawn.
#[derive(Clone, Copy)]
struct Context {
    /// To the device.
    matrix: Affine,
    opacity: f32,
    /// The [`kind`] bits of the blend mode.
    blend: u32,
    level: usize,
    view: Option<u32>,
    /// A rectangular clip, in device pixels.
    clip: Bounds,
    /// What is outside this need not be drawn.
    cull: Bounds,
    /// The style that has this view and clip, and nothing else.
    style: u32,
}

struct Painter<'a> {
    scene: &'a Scene,
    list: &'a mut DisplayList,
    /// The children that are being drawn, for each ancestor in turn.
    stack: &'a mut Vec<u32>,
}

/// Multiplies four bytes by a factor from 0 to 1.
#[inline]
fn fade(color: u32, opacity: f32) -> u32 {
    let factor = (opacity * 256.0 + 0.5) as u8 as u32 + u32::from(opacity >= 255.5 / 256.0);
    let scale = |pair: u32| ((pair & 0x00FF_00FF) * factor + 0x0080_0080) >> 8 & 0x00FF_00FF;
    scale(color) | scale(color >> 8) << 8
}

impl Scene {
    /// Writes what must be drawn to bring the last picture up to date, and forgets the damage.
    pub fn paint(&mut self, list: &mut DisplayList) {
        self.refresh();
        list.reset(self.viewport.pixels);
        let mut stack = std::mem::take(&mut self.child_stack);
        let mut painter = Painter { scene: self, list, stack: &mut stack };
        self.damage.regions().iter().for_each(|&rect| painter.region(rect, self.background));
        self.child_stack = stack;
        self.damage.clear();
    }
}

impl Painter<'_> {
    fn region(&mut self, rect: Bounds, background: Color) {
        let (matrix, clip) = (Affine::scale(self.scene.viewport.scale), self.list.styles[0].clip);
        let context = Context { matrix, opacity: 1.0, blend: 0, level: 0, view: None, clip, cull: rect, style: 0 };
        let Ink::Solid(mut clear) = Ink::solid(background, 1.0) else { return };
        let mut start = self.list.levels[0].items.len();
        let (scene, mut roots) = (self.scene, self.scene.drawn_roots());
        roots.next().into_iter().for_each(|root| self.element(root, &context));
        scene
            .popup_children()
            .for_each(|(child, popup)| self.element(child, &Context { matrix: matrix * popup, ..context }));
        roots.for_each(|overlay| self.element(overlay, &context));
        let items = &self.list.levels[0].items;
        // Backgrounds that cover the region become its clear colour.
        while let Some(&Item { matrix: [width, 0.0, 0.0, height, x, y], color: color @ 0xFF00_0000.., code: 0, .. }) =
            items.get(start)
            && Bounds::new(x, y, x + width, y + height).contains(rect)
        {
            (clear, start) = (color, start + 1);
        }
        self.list.regions.push(Region { rect, clear, items: start..items.len() });
    }

    fn element(&mut self, node: u32, parent: &Context) {
        let nodes = &self.scene.nodes;
        let (visual, opacity) = (nodes.visual(node), nodes.placement(node).opacity());
        if visual.has(bit::HIDDEN) || opacity <= 0.0 {
            return;
        }
        let context = Context { matrix: parent.matrix * visual.to_parent(), ..*parent };
        let composite = if visual.has(bit::COMPOSITE) { nodes.composite(node) } else { None };
        if composite.is_none() && opacity == 1.0 {
            return self.content(node, &context);
        }
        self.composite(layers::Subject::Element(node), composite, opacity, &context);
    }

    /// An element that is in sight. A path or text that needs no layer goes straight to its art.
    #[inline]
    fn child(&mut self, node: u32, parent: &Context) {
        let nodes = &self.scene.nodes;
        let (visual, opacity, art) = (nodes.visual(node), nodes.placement(node).opacity(), nodes.art(node));
        if visual.look != Look::Art
            || visual.has(bit::BRANCH | bit::COMPOSITE)
            || !(opacity == 1.0 || (opacity > 0.0 && are_flat(art)))
        {
            return self.element(node, parent);
        }
        self.ops(
            art,
            &Context { matrix: parent.matrix * visual.to_parent(), opacity: parent.opacity * opacity, ..*parent },
        );
    }

    /// An element's own art, then its children.
    fn content(&mut self, node: u32, context: &Context) {
        let nodes = &self.scene.nodes;
        let visual = nodes.visual(node);
        match visual.look {
            Look::Nothing => {}
            Look::Art => self.ops(nodes.art(node), context),
            Look::Sprite => self.whole_image(visual, context),
            _ => {
                self.list.levels[context.level].items.push(plain_item(visual, context.matrix, context.opacity, context))
            }
        }
        let inverse = || Some(context.matrix.inverse()).filter(Affine::is_finite);
        let Some(inverse) = visual.has(bit::BRANCH).then(inverse).flatten() else { return };
        let area = context.cull.inflate(BLEED).transform(inverse);
        let start = self.stack.len();
        nodes.children_near(node, area, self.stack);
        let (mut next, mut preloaded, end) = (start, start, self.stack.len());
        while next < end {
            next += self.plain_run(next..end, area, context);
            if let Some(&child) = self.stack[..end].get(next) {
                if next >= preloaded {
                    preloaded = end.min(next + PRELOADED);
                    nodes.preload(&self.stack[next..preloaded]);
                }
                self.child(child, context);
                next += 1;
            }
        }
        self.stack.truncate(start);
    }

    /// Draws children from the stack for as long as they are plain or out of sight: the inner loop of drawing particles.
    fn plain_run(&mut self, children: std::ops::Range<usize>, area: Bounds, context: &Context) -> usize {
        let (nodes, DisplayList { levels, bitmaps, .. }) = (&self.scene.nodes, &mut *self.list);
        let items = &mut levels[context.level].items;
        for (done, &child) in self.stack[children.clone()].iter().enumerate() {
            let visual = nodes.visual(child);
            if !visual.placed().meets(area) {
                continue;
            } else if visual.has(bit::BRANCH | bit::COMPOSITE) || matches!(visual.look, Look::Nothing | Look::Art) {
                return done;
            }
            let opacity = context.opacity * nodes.placement(child).opacity();
            let mut item = plain_item(visual, context.matrix * visual.to_parent(), opacity, context);
            if visual.look == Look::Sprite {
                let Some(bitmap) = nodes.sprite(visual).filter(|bitmap| ops::is_drawn_whole(bitmap, &item.matrix))
                else {
                    return done;
                };
                (item.color, item.code) = (fade(u32::MAX, opacity), item.code | kind::SPRITE);
                item.data[0] = ops::place_of(bitmap, bitmaps);
            }
            if item.color != 0 {
                items.push(item);
            }
        }
        children.len()
    }

    /// Whether no two of the shapes in a subtree overlap, so that each can be faded on its own.
    fn is_flat(&self, node: u32) -> bool {
        let nodes = &self.scene.nodes;
        let (visual, count) = (nodes.visual(node), nodes.child_count(node));
        if count == 0 {
            return visual.look != Look::Art || are_flat(nodes.art(node));
        }
        let apart = |a: u32, b: u32| nodes.visual(a).placed().intersect(nodes.visual(b).placed()).is_empty();
        let stands_alone = |(at, child): (usize, u32)| {
            !nodes.visual(child).has(bit::COMPOSITE)
                && nodes.children(node).take(at).all(|other| apart(child, other))
                && self.is_flat(child)
        };
        visual.look == Look::Nothing && count <= MAX_CHECKED && nodes.children(node).enumerate().all(stands_alone)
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
        [Op::Group(_)] => false,
        _ => ops.len() <= 1,
    }
}

/// The item for a plain box or ellipse whose space is `matrix`.
#[inline(always)]
fn plain_item(visual: &Visual, matrix: Affine, opacity: f32, context: &Context) -> Item {
    let ([a, b, c, d, x, y], [width, height]) = (matrix.as_coeffs().map(|number| number as f32), visual.size);
    let (round, radius) = if visual.look == Look::Ellipse { (kind::ROUND, 0.5_f32.to_bits()) } else { (0, 0) };
    Item {
        matrix: [a * width, b * width, c * height, d * height, x, y],
        color: fade(visual.color, opacity),
        code: round | context.blend | context.style << 8,
        data: [radius, radius, 0, 0],
    }
}
