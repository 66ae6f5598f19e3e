//! A tip on the screen: the popup that holds it, and where that goes.

use footlight_markup::{Point, Rect, Size, Vector};
use footlight_scene::builtins::forms::{ToolTip, ToolTipService};
use footlight_scene::builtins::*;
use footlight_scene::{Args, Element, Result, Scene, Value};

use super::{Cause, Request};
use crate::elements::{bounds_of, is_a, size_of};
use crate::floating::Floating;

/// The room that the cursor takes below the pointer, and that a fingertip covers around it.
const CURSOR_HEIGHT: f64 = 18.0;
const FINGER_RADIUS: f64 = 24.0;
/// Between a tip and what it is about.
const GAP: f64 = 3.0;

pub(super) struct View {
    floating: Floating,
    owner: Element,
    tip: Element,
    /// The owner's own element, which outlives this: the ToolTip, or the content of ours.
    hosted: Option<Element>,
    /// Where the pointer was when it opened.
    pointer: Option<Point>,
}

impl View {
    /// `None` if the content is an element that is shown elsewhere.
    pub fn open(scene: &mut Scene, request: &Request) -> Result<Option<Self>> {
        let hosted = if let Value::Object(object) = request.content { scene.as_element(object).ok() } else { None };
        if hosted.is_some_and(|it| scene.root() == Some(it) || !matches!(scene.parent(it), Ok(None))) {
            return Ok(None);
        }
        let floating = Floating::open(scene)?;
        scene.set_logical_parent(floating.popup, request.owner)?;
        let tip = match hosted.filter(|&it| is_a(scene, it, "Footlight:ToolTip")) {
            Some(own) => own,
            None => new_tip(scene, request, hosted)?,
        };
        scene.host(floating.holder, tip)?;
        scene.set_current(tip.into(), ToolTip::IS_OPEN, true)?;
        scene.raise_event(tip.into(), ToolTip::OPENED, Args::None)?;
        Ok(Some(Self { floating, owner: request.owner, tip, hosted, pointer: scene.pointer().position() }))
    }

    pub fn tip(&self) -> Element {
        self.tip
    }

    pub fn close(self, scene: &mut Scene) -> Result<()> {
        if let Some(hosted) = self.hosted.filter(|&it| scene.exists(it.into())) {
            if hosted == self.tip {
                scene.set_current(hosted.into(), ToolTip::IS_OPEN, false)?;
                scene.raise_event(hosted.into(), ToolTip::CLOSED, Args::None)?;
            }
            // An owner that has been freed has left it behind, since it had a parent then.
            if scene.exists(self.owner.into()) {
                scene.stop_hosting(hosted)?;
            }
        }
        self.floating.close(scene)
    }

    /// Gives the tip its owner's data, and puts it beside what it is about.
    pub fn place(&self, scene: &mut Scene, request: &Request) -> Result<()> {
        if !scene.exists(self.tip.into()) {
            return Ok(());
        }
        let context = scene.get(request.owner.into(), Element::DATA_CONTEXT)?;
        scene.set_current(self.floating.holder.into(), Element::DATA_CONTEXT, context)?;
        scene.update_layout();

        let (anchor, side) = self.anchor(scene, request)?;
        let size = size_of(scene, self.floating.holder);
        let offset = Vector::new(
            scene.get(self.tip.into(), ToolTip::HORIZONTAL_OFFSET)?,
            scene.get(self.tip.into(), ToolTip::VERTICAL_OFFSET)?,
        );
        let viewport = scene.viewport();
        let corner = beside(anchor, side, size, viewport) + offset;
        let x = corner.x.min(viewport.width - size.width).max(0.0);
        let y = corner.y.min(viewport.height - size.height).max(0.0);
        self.floating.move_to(scene, Point::new(x.round(), y.round()))
    }

    /// What the tip is about, in the viewport, and the side of that which it wants.
    fn anchor(&self, scene: &mut Scene, request: &Request) -> Result<(Rect, &'static str)> {
        let mut side = None;
        let mut target = request.owner;
        for holder in [request.owner, self.tip] {
            if let Value::Keyword(word @ ("Top" | "Bottom" | "Left" | "Right" | "Center")) =
                scene.get(holder.into(), ToolTipService::PLACEMENT)?
            {
                side = Some(word);
            }
            let named = scene.get(holder.into(), ToolTipService::PLACEMENT_TARGET)?;
            target = named.and_then(|it| scene.as_element(it).ok()).unwrap_or(target);
        }
        let bounds = bounds_of(scene, target, None).unwrap_or_default();
        Ok(match (side, request.cause, self.pointer) {
            (Some(side), ..) => (bounds, side),
            (_, Cause::Error, _) => (bounds, "Right"),
            (_, Cause::Finger, Some(at)) => (Rect::new(at.x, at.y, 0.0, 0.0).inflate(FINGER_RADIUS), "Top"),
            (_, Cause::Code, Some(at)) if scene.root() == Some(target) => (under_cursor(at), "Bottom"),
            (_, Cause::Mouse, Some(at)) => (under_cursor(at), "Bottom"),
            _ => (bounds, "Bottom"),
        })
    }
}

fn under_cursor(pointer: Point) -> Rect {
    Rect::new(pointer.x, pointer.y, 0.0, CURSOR_HEIGHT)
}

/// A ToolTip around content that is not one.
fn new_tip(scene: &mut Scene, request: &Request, hosted: Option<Element>) -> Result<Element> {
    let tip = scene.create::<ToolTip>()?;
    if request.cause == Cause::Error
        && let Some(style) = scene.find_resource(request.owner, "Footlight.ErrorTip")?
    {
        scene.set_current(tip.into(), Element::STYLE, style)?;
    }
    let content = match hosted {
        Some(element) => {
            let frame = scene.create::<Decorator>()?;
            scene.host(frame, element)?;
            frame.into()
        }
        None => request.content.clone(),
    };
    scene.set_current(tip.into(), ContentControl::CONTENT, content)?;
    Ok(tip)
}

/// The corner of a box on one side of an anchor. It takes another side if there is no room on that one.
fn beside(anchor: Rect, side: &str, size: Size, viewport: Size) -> Point {
    let middle = anchor.center() - Vector::new(size.width, size.height) / 2.0;
    let above = Point::new(anchor.x, anchor.y - GAP - size.height);
    let below = Point::new(anchor.x, anchor.bottom() + GAP);
    let left = Point::new(anchor.x - GAP - size.width, middle.y);
    let right = Point::new(anchor.right() + GAP, middle.y);
    let upper = (above, above.y >= 0.0);
    let lower = (below, below.y + size.height <= viewport.height);
    let choices = match side {
        "Top" => [upper, lower],
        "Left" => [(left, left.x >= 0.0), lower],
        "Right" => [(right, right.x + size.width <= viewport.width), lower],
        "Center" => return middle,
        _ => [lower, upper],
    };
    choices.into_iter().find(|&(_, fits)| fits).unwrap_or(choices[0]).0
}
