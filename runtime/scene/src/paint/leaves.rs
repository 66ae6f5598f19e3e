//! Plain boxes, ellipses and sprites, each of which is one item: the inner loop of drawing particles.

use std::ops::Range;
use std::rc::Rc;

use footlight_display::{Bounds, Item, Paint, kind};
use kurbo::{Affine, Rect};

use super::ops::{is_drawn_whole, snapped};
use super::{Context, Painter, fade};
use crate::drawing::Sprite;
use crate::geometry::unit_to;
use crate::model::NodeId;
use crate::visual::{BoxGradient, DrawKind, Fill, VisualFlags};

/// The styles that have been made for the gradients of leaves, so that those which look alike share one.
#[derive(Default)]
pub(super) struct GradientStyles([Option<GradientStyle>; 32]);

#[derive(Clone, Copy)]
struct GradientStyle {
    address: usize,
    /// The style that has the view and the clip.
    base: u32,
    style: u32,
}

impl Painter<'_> {
    /// Draws the children that are on the stack from `start` on and meet `area`, and takes them off it.
    pub(super) fn stacked_children(&mut self, start: usize, area: Bounds, context: &Context) {
        /// How many children are fetched from memory at a time.
        const PRELOADED: usize = 64;
        let mut next = start;
        let mut preloaded = start;
        let end = self.stack.len();
        while next < end {
            next += self.leaf_run(next..end, area, context);
            if let Some(&child) = self.stack[..end].get(next) {
                if next >= preloaded {
                    preloaded = end.min(next + PRELOADED);
                    self.visuals.preload(&self.stack[next..preloaded]);
                }
                self.child(child, context);
                next += 1;
            }
        }
        self.stack.truncate(start);
    }

    /// Draws children from the stack for as long as they are leaves, sprite groups or out of sight. Says how many.
    fn leaf_run(&mut self, children: Range<usize>, area: Bounds, context: &Context) -> usize {
        let stack = std::mem::take(self.stack);
        let mut items = std::mem::take(&mut self.list.levels[context.level].items);
        let mut done = 0;
        for &child in &stack[children] {
            let visual = &self.visuals[child];
            let is_drawn = !visual.placed().meets(area) || {
                let matrix = context.matrix * visual.to_parent();
                let opacity = context.opacity * visual.opacity;
                if visual.is_leaf() {
                    self.push_leaf(child, matrix, opacity, context, &mut items)
                } else {
                    self.push_sprite_group(child, matrix, opacity, context, &mut items)
                }
            };
            if !is_drawn {
                break;
            }
            done += 1;
        }
        self.list.levels[context.level].items = items;
        *self.stack = stack;
        done
    }

    /// Adds the items of a node's children, if it is a sprite group that needs no layer.
    #[inline]
    fn push_sprite_group(
        &mut self,
        node: NodeId,
        matrix: Affine,
        opacity: f32,
        context: &Context,
        items: &mut Vec<Item>,
    ) -> bool {
        let visuals = self.visuals;
        let group = &visuals[node];
        let is_faded = group.opacity < 1.0;
        if !group.has(VisualFlags::SPRITE_GROUP) || (is_faded && !group.has(VisualFlags::DISJOINT)) {
            return false;
        }
        let start = items.len();
        for child in self.model.tree.children(node) {
            let visual = &visuals[child];
            let opacity = opacity.max(0.0) * visual.opacity;
            if !visual.has(VisualFlags::HIDDEN)
                && !self.push_leaf(child, matrix * visual.to_parent(), opacity, context, items)
            {
                items.truncate(start);
                return false;
            }
        }
        true
    }

    /// Adds the item for what a node draws in the space `matrix`. Returns false for a sprite that takes more than one.
    #[inline(always)]
    fn push_leaf(
        &mut self,
        node: NodeId,
        matrix: Affine,
        opacity: f32,
        context: &Context,
        items: &mut Vec<Item>,
    ) -> bool {
        let visuals = self.visuals;
        let visual = &visuals[node];
        let [a, b, c, d, x, y] = matrix.as_coeffs().map(|number| number as f32);
        let [width, height] = visual.size;
        let (round, radius) = if visual.kind == DrawKind::Ellipse { (kind::ROUND, 0.5_f32.to_bits()) } else { (0, 0) };
        let mut item = Item {
            matrix: [a * width, b * width, c * height, d * height, x, y],
            color: fade(visual.color, opacity),
            code: round | context.blend | context.style << 8,
            data: [radius, radius, 0, 0],
        };
        if item.color == 0 {
            return true;
        }
        if visual.kind == DrawKind::Sprite || visual.has(VisualFlags::GRADIENT) {
            match visuals.fill(node) {
                Some(Fill::Bitmap(bitmap, _)) => {
                    let is_smooth = !visual.has(VisualFlags::NEAREST);
                    if !is_drawn_whole(bitmap, &item.matrix, is_smooth) {
                        return false;
                    }
                    item.matrix = visual.mirrored(item.matrix);
                    item.code |= kind::SPRITE;
                    if !is_smooth {
                        item.code |= kind::NEAREST;
                        item.matrix = snapped(item.matrix);
                    }
                    item.data[0] = self.list.add_bitmap(bitmap);
                }
                Some(Fill::Gradient(gradient)) => {
                    item.code = round | context.blend | self.gradient_style(gradient, context) << 8;
                }
                _ => {}
            }
        }
        items.push(item);
        true
    }

    /// Draws the box, ellipse or sprite of a node whose space the context has.
    pub(super) fn leaf(&mut self, node: NodeId, context: &Context) {
        let mut items = std::mem::take(&mut self.list.levels[context.level].items);
        let is_drawn = self.push_leaf(node, context.matrix, context.opacity, context, &mut items);
        self.list.levels[context.level].items = items;

        let visuals = self.visuals;
        if !is_drawn && let Some(Fill::Bitmap(bitmap, _)) = visuals.fill(node) {
            let visual = &visuals[node];
            let frame = unit_to(Rect::new(0.0, 0.0, visual.size[0].into(), visual.size[1].into()));
            let flips = visual.mirrored([1.0, 0.0, 0.0, 1.0, 0.0, 0.0]);
            let sprite = Sprite {
                bitmap: bitmap.clone(),
                placement: frame * Affine::new(flips.map(f64::from)),
                smooth: !visual.has(VisualFlags::NEAREST),
                tint: visual.color,
                swaps: None,
            };
            self.sprite(&sprite, context);
        }
    }

    #[inline]
    pub(super) fn gradient_style(&mut self, gradient: &Rc<BoxGradient>, context: &Context) -> u32 {
        let address = Rc::as_ptr(gradient).addr();
        let place = address / size_of::<BoxGradient>() % self.gradient_styles.0.len();
        match self.gradient_styles.0[place] {
            Some(known) if known.address == address && known.base == context.style => known.style,
            _ => {
                let style =
                    self.new_style(context, Paint::ItemGradient(gradient.gradient.clone(), gradient.rows), None);
                self.gradient_styles.0[place] = Some(GradientStyle { address, base: context.style, style });
                style
            }
        }
    }
}
