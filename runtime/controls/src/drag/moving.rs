//! Blend's MouseDragElementBehavior, which moves an element with the pointer.

use footlight_markup::{Matrix, Point, Rect, Vector};
use footlight_scene::builtins::interactivity::MouseDragElementBehavior;
use footlight_scene::builtins::*;
use footlight_scene::{Args, Element, EventKind, Object, Result, Scene, Transform};

use crate::elements::{bounds_of, self_and_ancestors, size_of};

/// An element that the pointer holds.
pub(super) struct Moving {
    element: Element,
    behavior: Object,
    /// From the pointer to the corner of the element's bounds, in its parent's space.
    offset: Vector,
}

fn behavior_of(scene: &Scene, element: Element) -> Option<Object> {
    let behaviors = scene.get(element.into(), Interaction::BEHAVIORS).ok()?;
    behaviors.into_iter().find(|&it| scene.is_named_type(it, "Footlight:MouseDragElementBehavior"))
}

/// An element's parent, and in the space of that, the element's bounds and a point of the viewport.
fn in_parent(scene: &mut Scene, element: Element, position: Point) -> Option<(Element, Rect, Point)> {
    let parent = scene.parent(element).ok()??;
    Some((parent, bounds_of(scene, element, Some(parent))?, scene.point_in(parent, position).ok()?))
}

/// Adds to the translation that an element's RenderTransform ends with, and first gives it one if need be.
fn translate(scene: &mut Scene, element: Element, change: Vector) -> Result<()> {
    let transform = scene.get(element.into(), Element::RENDER_TRANSFORM)?;
    let Some(whole) = transform.object() else {
        let moved = scene.matrix_of_transform(transform)?.then(Matrix::translation(change.x, change.y));
        return scene.set(element.into(), Element::RENDER_TRANSFORM, Transform::from(moved));
    };
    let last = scene.get(whole, TransformGroup::CHILDREN).ok().and_then(|parts| parts.last().copied()).unwrap_or(whole);
    let (x, y) = if scene.is_named_type(last, "CompositeTransform") {
        (CompositeTransform::TRANSLATE_X, CompositeTransform::TRANSLATE_Y)
    } else if scene.is_named_type(last, "TranslateTransform") {
        (TranslateTransform::X, TranslateTransform::Y)
    } else {
        let shift = scene.create::<TranslateTransform>()?;
        if last == whole {
            let group = scene.create::<TransformGroup>()?;
            scene.set_current(group, TransformGroup::CHILDREN, vec![whole, shift])?;
            scene.set_current(element.into(), Element::RENDER_TRANSFORM, group)?;
        } else {
            scene.push(whole, TransformGroup::CHILDREN, shift)?;
        }
        return translate(scene, element, change);
    };
    scene.set_current(last, x, scene.get(last, x)? + change.x)?;
    scene.set_current(last, y, scene.get(last, y)? + change.y)
}

impl Moving {
    /// Takes hold of the nearest element under the pointer that has the behaviour, unless another has the pointer.
    pub fn begin(scene: &mut Scene, position: Point) -> Result<Option<Self>> {
        let found = self_and_ancestors(scene, scene.hovered()).find_map(|it| Some((it, behavior_of(scene, it)?)));
        let Some((element, behavior)) = found else { return Ok(None) };
        let Some((_, bounds, pointer)) = in_parent(scene, element, position) else { return Ok(None) };
        if !scene.capture_pointer(element)? {
            return Ok(None);
        }
        let moving = Self { element, behavior, offset: Point::new(bounds.x, bounds.y) - pointer };
        moving.raise(scene, MouseDragElementBehavior::DRAG_BEGUN)?;
        Ok(Some(moving))
    }

    pub fn move_to(&self, scene: &mut Scene, position: Point) -> Result<()> {
        let Some((parent, bounds, pointer)) = in_parent(scene, self.element, position) else { return Ok(()) };
        let mut corner = pointer + self.offset;
        if scene.get(self.behavior, MouseDragElementBehavior::CONSTRAIN_TO_PARENT_BOUNDS).unwrap_or(false) {
            let room = size_of(scene, parent);
            corner.x = corner.x.min(room.width - bounds.width).max(0.0);
            corner.y = corner.y.min(room.height - bounds.height).max(0.0);
        }
        let change = corner - Point::new(bounds.x, bounds.y);
        if change.length() > 1e-3 {
            translate(scene, self.element, change)?;
            self.raise(scene, MouseDragElementBehavior::DRAGGING)?;
        }
        Ok(())
    }

    pub fn finish(self, scene: &mut Scene) -> Result<()> {
        self.raise(scene, MouseDragElementBehavior::DRAG_FINISHED)
    }

    fn raise(&self, scene: &mut Scene, kind: EventKind) -> Result<()> {
        if !scene.exists(self.behavior) {
            return Ok(());
        }
        let position = scene.pointer().position().unwrap_or_default();
        scene.raise_event(self.behavior, kind, Args::Pointer { position, button: None, wheel: Vector::ZERO })
    }
}
