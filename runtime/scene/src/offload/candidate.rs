//! Whether the GPU can animate an element, and as what.

use std::rc::Rc;

use footlight_display::tracks::{AnimatedQuad, MAX_TRACKS, Target};
use footlight_display::{Bounds, MAX_BITMAP_SIDE, kind};
use smallvec::SmallVec;

use crate::animation::{Animations, TrackHandle};
use crate::model::builtins::{Panel, Shape, TransformGroup};
use crate::model::{Element, Model, NodeId, ObjectId};
use crate::visual::{BoxGradient, Fill, Visuals};

/// Beyond this many pixels or degrees, an `f32` is too coarse to interpolate in.
const MAX_MAGNITUDE: f32 = 1e5;

/// An element that the GPU can animate.
pub(super) struct Candidate {
    pub quad: AnimatedQuad,
    /// The tracks that the quad's stand for.
    pub handles: SmallVec<[TrackHandle; MAX_TRACKS]>,
    pub gradient: Option<Rc<BoxGradient>>,
    pub swept: Bounds,
    /// The fewest device pixels to each of its parent's at which its bitmap needs no smaller copy.
    pub min_scale: f32,
}

impl Candidate {
    /// A quick test that every candidate passes.
    pub fn may_be(model: &Model, animations: &Animations, visuals: &Visuals, node: NodeId) -> bool {
        let plays = |leaf| matches!(visuals.fill(leaf), Some(Fill::Bitmap(_, Some(sheet))) if sheet.is_playing());
        !visuals[node].is_offloaded
            && visuals.only_leaf(&model.tree, node).is_some_and(|leaf| !plays(leaf))
            && own_objects(model, node).any(|id| animations.is_animated(id))
    }

    pub fn of(model: &Model, animations: &Animations, visuals: &Visuals, node: NodeId) -> Option<Self> {
        Self::may_be(model, animations, visuals, node).then_some(())?;
        let leaf = visuals.only_leaf(&model.tree, node)?;
        if leaf != node && own_objects(model, leaf).any(|id| animations.is_animated(id)) {
            return None;
        }
        let values = &model.store.dense;
        let mut quad = visuals.still_quad(values, node, leaf);
        let mut handles = SmallVec::new();
        for track in own_objects(model, node).flat_map(|id| animations.deferrable_tracks(values, id)) {
            let (handle, track) = track.filter(|(handle, _)| values.routed_node(handle.slot) == Some(node))?;
            let (target, _) = visuals.animatable_slots(node).find(|&(_, slot)| slot == handle.slot)?;
            let is_modest = track.keys.iter().all(|key| key.value.abs() < MAX_MAGNITUDE.into());
            (handles.len() < MAX_TRACKS && (is_modest || target == Target::Color)).then_some(())?;
            handles.push(handle);
            quad.tracks.push((target, track));
        }

        let swept = quad.swept_bounds();
        let is_near = !swept.is_empty() && Bounds::around([0.0; 2], [MAX_MAGNITUDE; 2]).contains(swept);
        (is_near && quad.values.iter().all(|value| value.abs() < MAX_MAGNITUDE)).then_some(())?;
        let gradient = if let Some(Fill::Gradient(shared)) = visuals.fill(leaf) { Some(shared.clone()) } else { None };
        Some(Self { min_scale: min_scale(&quad)?, quad, handles, gradient, swept })
    }
}

/// An element, its transforms and its brush.
fn own_objects(model: &Model, node: NodeId) -> impl Iterator<Item = ObjectId> {
    let held = move |id: ObjectId, property| model.store[id].local(property).into_iter().flat_map(|it| model.live(it));
    let id = model.tree[node].object;
    let parts = [Element::RENDER_TRANSFORM.id, Shape::FILL.id, Panel::BACKGROUND.id];
    let parts = parts.into_iter().flat_map(move |property| held(id, property));
    let with_children = move |part| std::iter::once(part).chain(held(part, TransformGroup::CHILDREN.id));
    std::iter::once(id).chain(parts.flat_map(with_children))
}

/// `None` if no scale lets its bitmap be drawn whole.
fn min_scale(quad: &AnimatedQuad) -> Option<f32> {
    let Some(bitmap) = &quad.bitmap else { return Some(0.0) };
    (bitmap.width().max(bitmap.height()) <= MAX_BITMAP_SIDE).then_some(())?;
    if quad.kinds & kind::NEAREST != 0 {
        return Some(0.0);
    }
    let [scale_x, scale_y] = [Target::ScaleX, Target::ScaleY].map(|target| {
        let [low, high] = quad.range(target);
        low.max(-high).max(0.0)
    });
    let [a, b, c, d] = quad.skew;
    let length = |x: f32, y: f32| (a * x * scale_x + c * y * scale_y).hypot(b * x * scale_x + d * y * scale_y);
    let across = bitmap.width() as f32 / length(quad.shape[0], quad.shape[1]);
    let down = bitmap.height() as f32 / length(quad.shape[2], quad.shape[3]);
    // A bitmap is drawn whole down to half its size.
    Some(across.max(down) / 2.0).filter(|scale| scale.is_finite())
}
