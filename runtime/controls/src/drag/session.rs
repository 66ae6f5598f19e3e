//! One drag: its events, and the picture that follows it.

use std::rc::Rc;

use footlight_markup::{Point, Vector};
use footlight_scene::builtins::interactivity::DragDrop;
use footlight_scene::builtins::*;
use footlight_scene::{Args, Brush, Dragged, Element, EventKind, Object, Result, Scene, Value};

use crate::elements::bounds_of;
use crate::floating::Floating;

const PREVIEW_OPACITY: f64 = 0.75;
/// How far a preview is from what has been picked up with no pointer, so that both can be seen.
const LIFT: Vector = Vector::new(6.0, -6.0);

/// A faded picture of the source.
struct Preview {
    floating: Floating,
    brush: Object,
    /// From the drag's position to its corner.
    offset: Vector,
}

impl Preview {
    fn open(scene: &mut Scene, source: Element, position: Point, lift: Vector) -> Result<Option<Self>> {
        let is_wanted = scene.get(source.into(), DragDrop::SHOWS_PREVIEW)?;
        let Some(bounds) = bounds_of(scene, source, None).filter(|_| is_wanted) else { return Ok(None) };
        let floating = Floating::open(scene)?;
        let picture = scene.create::<Rectangle>()?;
        let brush = scene.create::<VisualBrush>()?;
        scene.set(picture.into(), Shape::FILL, Brush::from(brush))?;
        scene.set_current(brush, VisualBrush::VISUAL, source)?;
        scene.set(picture.into(), Element::WIDTH, bounds.width)?;
        scene.set(picture.into(), Element::HEIGHT, bounds.height)?;
        scene.set(picture.into(), Element::OPACITY, PREVIEW_OPACITY)?;
        scene.insert(floating.holder, picture, None)?;
        let corner = Point::new(bounds.x, bounds.y) + lift;
        floating.move_to(scene, corner)?;
        Ok(Some(Self { floating, brush, offset: corner - position }))
    }

    fn close(self, scene: &mut Scene) -> Result<()> {
        // A brush takes an element that has no parent with it.
        scene.set_current(self.brush, VisualBrush::VISUAL, Value::Null)?;
        self.floating.close(scene)
    }
}

pub(super) struct Session {
    pub source: Element,
    pub target: Option<Element>,
    /// Whether a button or a finger holds it. If not, the next press drops it.
    pub is_held: bool,
    position: Point,
    data: Value,
    preview: Option<Preview>,
}

impl Session {
    /// `grabbed_at` is where the pointer took hold of the source, if it did.
    pub fn begin(scene: &mut Scene, source: Element, data: Value, grabbed_at: Option<Point>) -> Result<Self> {
        // This keeps data that nothing else holds alive.
        scene.set_current(source.into(), DragDrop::DRAGGED_DATA, data.clone())?;
        scene.set_current(source.into(), DragDrop::IS_DRAGGING, true)?;
        let is_held = grabbed_at.is_some();
        if is_held {
            // A button that has been pressed must not click.
            scene.release_pointer();
            scene.capture_pointer(source)?;
        }
        let position = grabbed_at.or_else(|| Some(bounds_of(scene, source, None)?.center())).unwrap_or_default();
        let preview = Preview::open(scene, source, position, if is_held { Vector::ZERO } else { LIFT })?;
        let session = Self { source, target: None, is_held, position, data, preview };
        session.raise(scene, Some(source), DragDrop::STARTED)?;
        Ok(session)
    }

    fn raise(&self, scene: &mut Scene, element: Option<Element>, kind: EventKind) -> Result<()> {
        let Some(element) = element.filter(|&it| scene.exists(it.into())) else { return Ok(()) };
        let Self { source, target, position, .. } = *self;
        let details = Dragged { source, data: self.data.clone(), target, position };
        scene.raise_event(element.into(), kind, Args::DragDrop(Rc::new(details)))
    }

    fn mark_target(&self, scene: &mut Scene, is_over: bool) -> Result<()> {
        match self.target {
            Some(target) if scene.exists(target.into()) => {
                scene.set_current(target.into(), DragDrop::IS_DRAG_OVER, is_over)
            }
            _ => Ok(()),
        }
    }

    fn retarget(&mut self, scene: &mut Scene, target: Option<Element>) -> Result<()> {
        if target != self.target {
            self.mark_target(scene, false)?;
            self.raise(scene, self.target, Element::DRAG_LEAVE)?;
            self.target = target;
            self.mark_target(scene, true)?;
            self.raise(scene, target, Element::DRAG_ENTER)?;
        }
        Ok(())
    }

    pub fn move_to(&mut self, scene: &mut Scene, position: Point, target: Option<Element>) -> Result<()> {
        let has_moved = std::mem::replace(&mut self.position, position) != position;
        if let Some(preview) = &self.preview {
            preview.floating.move_to(scene, position + preview.offset)?;
        }
        self.retarget(scene, target)?;
        self.raise(scene, target.filter(|_| has_moved), Element::DRAG_OVER)
    }

    pub fn finish(mut self, scene: &mut Scene, drops: bool) -> Result<()> {
        self.preview.take().map_or(Ok(()), |preview| preview.close(scene))?;
        let target = self.target.filter(|&target| drops && scene.is_shown(target));
        self.retarget(scene, target)?;
        self.mark_target(scene, false)?;
        self.raise(scene, target, Element::DROP)?;
        if scene.exists(self.source.into()) {
            scene.set_current(self.source.into(), DragDrop::IS_DRAGGING, false)?;
            scene.set_current(self.source.into(), DragDrop::DRAGGED_DATA, Value::Null)?;
        }
        self.raise(scene, Some(self.source), DragDrop::FINISHED)
    }
}
