//! Which elements lie under a point or meet a rectangle.

use kurbo::{Point, Rect, Vec2};

use super::InputRouter;
use super::probe::{Area, Probe};
use crate::drawing::{Figure, Op};
use crate::geometry::Homography;
use crate::model::builtins::Control;
use crate::model::{Element, ElementView, Model, NodeId, ObjectId, Role};
use crate::visual::{DrawKind, VisualFlags, Visuals};

/// Which elements a hit test finds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Search {
    /// The first that takes input, and its ancestors.
    Topmost,
    /// All that take input.
    All,
    /// All that can be seen.
    AllVisible,
}

impl InputRouter<'_> {
    /// The elements that meet a point, or a convex polygon, of the viewport. Each ancestor follows its descendants.
    pub fn search(&mut self, corners: &[footlight_markup::Point], search: Search) -> Vec<Element> {
        let probe = Probe(corners.iter().map(|corner| Point::new(corner.x, corner.y)).collect());
        let mut test = HitTest {
            model: self.model,
            visuals: self.visuals,
            search,
            hits: Vec::new(),
            stack: &mut self.input.search_stack,
        };
        let popups = self.visuals.popup_children(self.model).rev();
        let root = self.model.tree.root.map(|root| (root, kurbo::Affine::IDENTITY));
        for (top, to_viewport) in popups.chain(root) {
            if let Some(probe) = Homography::from(to_viewport).inverse().and_then(|inward| probe.map(inward))
                && test.visit(top, &probe, &[]).is_some()
                && search == Search::Topmost
            {
                break;
            }
        }
        test.hits
    }
}

/// A disabled control lets the pointer through. Any other disabled element covers what is behind it.
fn takes_input(model: &Model, id: ObjectId) -> bool {
    let is_disabled = model.store[id].local(Element::IS_ENABLED.id) == Some(&false.into());
    model.read(id, Element::IS_HIT_TEST_VISIBLE) && !(is_disabled && model.is_a(id, Control::ID))
}

struct HitTest<'a> {
    model: &'a Model,
    visuals: &'a Visuals,
    search: Search,
    hits: Vec<Element>,
    /// The children that are being tested, for each ancestor in turn.
    stack: &'a mut Vec<NodeId>,
}

impl HitTest<'_> {
    /// `probe` and `clips` are in the parent's space. Says whether the node or a descendant is hit.
    fn visit(&mut self, node: NodeId, probe: &Probe, clips: &[Area]) -> Option<()> {
        let model = self.model;
        let visuals = self.visuals;
        let is_visible_to_input = || takes_input(model, model.tree[node].object);
        if !visuals[node].placed().meets(probe.bounds())
            || (self.search != Search::AllVisible && !is_visible_to_input())
        {
            return None;
        }
        let visual = &visuals.current(model, node);
        if !visual.placed().meets(probe.bounds()) || (self.search == Search::AllVisible && visual.opacity <= 0.0) {
            return None;
        }
        let composite = visuals.composite(node);
        let to_parent = Homography::from(visual.to_parent());
        let inward = composite
            .and_then(|it| it.projection)
            .map_or(to_parent, |projection| to_parent.after(projection))
            .inverse()?;
        let mut probe = probe.map(inward)?;
        if let Some(rect) = composite.and_then(|it| it.clip_rect) {
            probe = probe.clip(rect)?;
        }
        let mut clips: Vec<_> = clips.iter().map(|clip| clip.map(inward)).collect();
        if let Some(clip) = composite.and_then(|it| it.clip_figure.as_ref()).map(Area::of) {
            probe.meets(&[&clip]).then_some(())?;
            // A point that is within a clip has no more need of it.
            clips.extend((probe.0.len() > 1).then_some(clip));
        }

        let start = self.stack.len();
        let mut hit = false;
        if visual.has(VisualFlags::HAS_CHILDREN) {
            visuals.children_near(&model.tree, node, probe.bounds(), self.stack);
        }
        for at in (start..self.stack.len()).rev() {
            hit |= self.visit(self.stack[at], &probe, &clips).is_some();
            if hit && self.search == Search::Topmost {
                break;
            }
        }
        self.stack.truncate(start);
        (hit || self.hits_drawing(node, &probe, &clips)).then(|| self.hits.push(model.element(node)))
    }

    fn hits_drawing(&self, node: NodeId, probe: &Probe, clips: &[Area]) -> bool {
        if let (Some(hooks), [point]) = (self.model.hooks(node), &probe.0[..])
            && let Some(is_hit) =
                hooks.hit_test(ElementView { model: self.model, node }, footlight_markup::Point::new(point.x, point.y))
        {
            return is_hit;
        }
        let visual = &self.visuals[node];
        let size = self.model.tree[node].size;
        let frame = Rect::new(0.0, 0.0, size.width, size.height);
        let meets = |figure: &Figure| {
            let clips = clips.iter();
            match *figure {
                Figure::Box { rect, radii: Vec2::ZERO, ring: 0.0 } => {
                    probe.clone().clip(rect).is_some_and(|rest| rest.meets(&clips.collect::<Vec<_>>()))
                }
                _ => {
                    figure.bounds().meets(probe.bounds())
                        && probe.meets(&clips.chain([&Area::of(figure)]).collect::<Vec<_>>())
                }
            }
        };
        match visual.kind {
            DrawKind::Nothing => false,
            DrawKind::Ellipse => meets(&Figure::Box { rect: frame, radii: frame.size().to_vec2() / 2.0, ring: 0.0 }),
            DrawKind::Drawing if self.model.tree[node].role != Role::Text => {
                self.visuals.ops(node).iter().flat_map(Op::unaliased).any(|op| match op {
                    Op::Fill(figure, _) => meets(figure),
                    Op::Extent(_) | Op::Particles(_) => false,
                    other => meets(&Figure::rectangle(other.bounds().rect())),
                })
            }
            DrawKind::Box | DrawKind::Sprite | DrawKind::Drawing => meets(&Figure::rectangle(frame)),
        }
    }
}
