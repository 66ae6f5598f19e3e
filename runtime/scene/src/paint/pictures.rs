//! Draws effects and costly drawings from cached pictures, and captures those.

use footlight_display::{Bounds, Paint, Pattern, Texture, Tiling, kind};
use kurbo::Affine;

use super::ops::quad;
use super::{Context, Painter};
use crate::drawing::Figure;
use crate::geometry::Homography;
use crate::model::NodeId;
use crate::visual::{BLEED, PictureKind, Resampling, Tile, VisualFlags};

/// A drawing with fewer outlines in view is as quick to draw as its picture.
const MIN_OUTLINES: usize = 200;
/// So is one that has more pixels than this to each of them.
const MAX_PIXELS_AN_OUTLINE: f32 = 2000.0;
/// A drawing is captured once this many frames have found it costly and unchanged.
const COSTLY_FRAMES: u32 = 2;

/// A picture that a frame would like to draw from.
#[derive(Clone, Copy)]
pub(super) struct Request {
    pub node: NodeId,
    pub kind: PictureKind,
    /// The node's drawing and children, in its space.
    pub content: Bounds,
    /// Those with any effect.
    pub bounds: Bounds,
    pub resampling: Resampling,
}

impl Painter<'_> {
    /// An element's own drawing and its children, from a picture if they are costly or ask for one.
    pub(super) fn cached_content(&mut self, node: NodeId, context: &Context) {
        let visuals = self.visuals;
        let asks = visuals[node].has(VisualFlags::COMPOSITE) && visuals.composite(node).is_some_and(|it| it.is_cached);
        let resampling = if asks { Resampling::InAnyChange } else { Resampling::InMotion };
        let request = || {
            let bounds = visuals.content_bounds(node);
            Request { node, kind: PictureKind::Content, content: bounds, bounds, resampling }
        };
        let picture = self.pictures.as_mut().and_then(|pictures| pictures.get_mut(node, PictureKind::Content));
        let is_due = picture.is_some_and(|picture| asks || picture.age + 1 >= COSTLY_FRAMES);
        if is_due && self.draw_picture(request(), context, |painter, inner| painter.content(node, inner)) {
            return;
        }

        let first_outline = self.list.outlines.len();
        let first_item = self.list.levels[context.level].items.len();
        let blended_before = self.blended_count;
        self.content(node, context);
        let outlines = self.list.outlines.len() - first_outline;
        let items = self.list.levels[context.level].items.len() - first_item;
        // Text and sprites would blur as they moved, so it must be mostly outlines.
        let is_costly = outlines >= MIN_OUTLINES
            && 4 * outlines >= 3 * items
            && request().bounds.transform(context.matrix).intersect(context.cull).area()
                <= outlines as f32 * MAX_PIXELS_AN_OUTLINE;
        // What has a blend mode must meet what is behind the element.
        if (asks || is_costly)
            && self.blended_count == blended_before
            && let Some(pictures) = &mut self.pictures
        {
            pictures.want(node, PictureKind::Content, context.matrix, resampling);
        }
    }

    /// Draws from a picture, into which `draw` draws where that is needed. Returns false if there is to be none yet.
    pub(super) fn draw_picture(
        &mut self,
        request: Request,
        context: &Context,
        draw: impl Fn(&mut Self, &Context),
    ) -> bool {
        // While the cache is taken, what is captured is drawn from no other picture.
        let Some(pictures) = self.pictures.take() else { return false };
        let Request { node, kind, content, bounds, resampling } = request;
        let frame = pictures.frame;
        let picture = pictures.want(node, kind, context.matrix, resampling);
        let is_exact = picture.is_exact(context.matrix);
        let to_device = match is_exact {
            true => Affine::translate((context.matrix.translation() - picture.matrix.translation()).round()),
            false => context.matrix * picture.matrix.inverse(),
        };
        let bounds =
            bounds.transform(picture.matrix).union(content.transform(picture.matrix).inflate(BLEED)).round_out();
        let needed = context.cull.inflate(1.0).transform(to_device.inverse()).intersect(bounds);

        let is_drawn = picture.age > 0 && needed.area() > 0.0 && pictures.add_tiles((node, kind), bounds, needed);
        if is_drawn && let Some(picture) = pictures.get_mut(node, kind) {
            for tile in picture.tiles.iter_mut().filter(|tile| tile.own.intersect(needed).area() > 0.0) {
                let bitmap = self.list.add_bitmap(&tile.bitmap);
                if !tile.bitmap.is_captured() && std::mem::replace(&mut tile.drawn_in, frame) != frame {
                    let source = self.layer(tile.held(), &Context { matrix: picture.matrix, ..*context }, &draw);
                    if let Some(source) = source {
                        self.list.views[source.view as usize].capture = Some(bitmap);
                    }
                }
                if tile.own == bounds {
                    let code = kind::SPRITE | if is_exact { kind::NEAREST } else { 0 } | context.style << 8;
                    self.push(quad(tile.held().rect(), to_device), u32::MAX, code, [bitmap, 0, 0, 0], context);
                } else {
                    self.tile(tile, bitmap, to_device, is_exact, context);
                }
            }

            if !is_exact {
                pictures.resampled.push(node);
            }
        }
        self.pictures = Some(pictures);
        is_drawn
    }

    /// Draws one of several tiles. A pattern's hard cut lets them meet with no seam.
    fn tile(&mut self, tile: &Tile, bitmap: u32, to_device: Affine, is_exact: bool, context: &Context) {
        let pattern = Pattern {
            rows: Homography::from(to_device.inverse()).rows(),
            texture: Texture::Bitmap(bitmap),
            placed: tile.held(),
            cut: tile.own,
            hard: true,
            tiling: Tiling::Once { cropped: false },
            smooth: !is_exact,
        };
        let style = self.new_style(context, Paint::Pattern(pattern), None);
        self.figure(&Figure::rectangle(tile.own.inflate(2.0).rect()), to_device, u32::MAX, style, context);
    }
}
