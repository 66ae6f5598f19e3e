//! Whether the GPU can animate an element, and as what.

use std::rc::Rc;

use footlight_display::tracks::{AnimatedQuad, Flipbook, FlipbookTrack, MAX_TRACKS, Target};
use footlight_display::{Bounds, MAX_BATCH_BITMAPS, MAX_BITMAP_SIDE, kind};
use smallvec::SmallVec;

use crate::animation::{Animations, TrackHandle};
use crate::layout::Layout;
use crate::model::builtins::{Panel, Shape, TransformGroup};
use crate::model::{Element, Model, NodeId, ObjectId, SheetFrames, SlotId, SpriteClip};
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
    /// Whether one of the tracks is of its Width or Height.
    pub is_resized: bool,
}

/// Reads the scene for candidates.
pub(super) struct Finder<'a> {
    pub model: &'a Model,
    pub animations: &'a Animations,
    pub layout: &'a Layout,
    pub visuals: &'a Visuals,
    /// Those of the last few sheets, for the next sprites to share.
    pub flipbooks: &'a mut Vec<(SheetFrames, Option<Rc<Flipbook>>)>,
}

impl Finder<'_> {
    /// A quick test that every candidate passes.
    pub fn may_be_candidate(&self, node: NodeId) -> bool {
        !self.visuals[node].is_offloaded
            && self.visuals.only_leaf(&self.model.tree, node).is_some()
            && own_objects(self.model, node).any(|id| self.animations.is_animated(id))
    }

    pub fn candidate(&mut self, node: NodeId) -> Option<Candidate> {
        let Self { model, animations, visuals, .. } = *self;
        self.may_be_candidate(node).then_some(())?;
        let leaf = visuals.only_leaf(&model.tree, node)?;
        if leaf != node && own_objects(model, leaf).any(|id| animations.is_animated(id)) {
            return None;
        }
        let values = &model.store.dense;
        let mut quad = visuals.still_quad(values, node, leaf);
        if let Some(Fill::Bitmap(_, Some(sheet))) = visuals.fill(leaf)
            && sheet.is_playing()
        {
            (leaf == node).then_some(())?;
            quad.flipbook = Some(self.flipbook_track(node, sheet)?);
        }

        let mut handles = SmallVec::new();
        let mut is_resized = false;
        let max_tracks = MAX_TRACKS - usize::from(quad.flipbook.is_some());
        for track in own_objects(model, node).flat_map(|id| animations.deferrable_tracks(values, id)) {
            let (handle, track) = track.filter(|(handle, _)| values.routed_node(handle.slot) == Some(node))?;
            let is_its_slot = |&(_, slot): &(Target, SlotId)| slot == handle.slot;
            let side = visuals.size_slots(model, node).find(is_its_slot);
            is_resized |= side.is_some();
            let (target, _) = side.or_else(|| visuals.animatable_slots(node).find(is_its_slot))?;
            let is_modest = track.keys.iter().all(|key| key.value.abs() < MAX_MAGNITUDE.into());
            (handles.len() < max_tracks && (is_modest || target == Target::Color)).then_some(())?;
            handles.push(handle);
            quad.tracks.push((target, track));
        }
        if is_resized {
            self.scale_by_size(node, &mut quad)?;
        }

        let swept = quad.swept_bounds();
        let is_near = !swept.is_empty() && Bounds::around([0.0; 2], [MAX_MAGNITUDE; 2]).contains(swept);
        (is_near && quad.values.iter().all(|value| value.abs() < MAX_MAGNITUDE)).then_some(())?;
        let gradient = if let Some(Fill::Gradient(shared)) = visuals.fill(leaf) { Some(shared.clone()) } else { None };
        Some(Candidate { min_scale: min_scale(&quad)?, quad, handles, gradient, swept, is_resized })
    }

    /// Makes a quad the unit square, scaled by its element's size. `None` if layout has more to say of that size.
    fn scale_by_size(&self, node: NodeId, quad: &mut AnimatedQuad) -> Option<()> {
        let [width, height] = self.visuals[node].size;
        quad.shape = [1.0, 0.0, 0.0, 1.0, 0.0, 0.0];
        quad.values[Target::ScaleX as usize] = width;
        quad.values[Target::ScaleY as usize] = height;
        let is_never_negative = [Target::ScaleX, Target::ScaleY].iter().all(|&side| quad.range(side)[0] >= 0.0);
        (is_never_negative && self.layout.is_plain_shape(node)).then_some(())
    }

    fn flipbook_track(&mut self, node: NodeId, sheet: &SheetFrames) -> Option<FlipbookTrack> {
        let known = self.flipbooks.iter().position(|(known, _)| known == sheet);
        let at = known.unwrap_or_else(|| {
            self.flipbooks.truncate(MAX_BATCH_BITMAPS - 1);
            self.flipbooks.insert(0, (sheet.clone(), sheet.flipbook().map(Rc::new)));
            0
        });
        let flipbook = self.flipbooks[at].1.clone()?;
        let image = self.model.tree[node].object;
        let age = self.animations.playbacks.age_of(image)? + SpriteClip::LEAD;
        let ahead = SpriteClip::steps_ahead(&self.model.store.dense, self.model.store[image].first_slot?);
        Some(FlipbookTrack {
            phase: (age % i64::from(flipbook.duration)) as u32,
            ahead: ahead.rem_euclid(flipbook.frames.len() as i64) as u16,
            flipbook,
        })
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
