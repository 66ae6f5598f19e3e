//! Tool tips: whose is due, and for how long. One is shown at a time. A validation error is shown as one too.

mod view;

use footlight_markup::time::ticks;
use footlight_scene::builtins::documents::HyperlinkArea;
use footlight_scene::builtins::forms::{ToolTip, ToolTipService, Validation, ValidationError};
use footlight_scene::{Element, Input, Object, PropertyId, Result, Scene, TouchPhase, Value};
use rustc_hash::FxHashMap;

use self::view::View;
use crate::elements::{is_a, self_and_ancestors};

/// Why a tip is wanted.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Cause {
    #[default]
    Mouse,
    Finger,
    /// A key or a gamepad has moved the focus to its owner.
    Focus,
    /// Its owner has a validation error.
    Error,
    /// Its `IsOpen` has been set.
    Code,
}

#[derive(Clone, PartialEq)]
struct Request {
    owner: Element,
    content: Value,
    cause: Cause,
}

#[derive(Default)]
pub(crate) struct ToolTips {
    /// Whether anything has had a tip or an error. Until then there is nothing to look for.
    is_in_use: bool,
    /// The element that each ToolTip was given to.
    owners: FxHashMap<Object, Element>,
    opened_by_code: Option<Element>,
    /// What the player last used.
    device: Cause,
    /// The owner that the player rests on, and since when.
    resting: Option<(Element, i64)>,
    /// An owner whose tip has ended, and is not shown again until the player has left it.
    dismissed: Option<Element>,
    shown: Option<(Request, View)>,
    /// When a tip is next due to be shown or hidden.
    next_change: Option<i64>,
}

/// The tip that an element has, or its link.
fn tip_of(scene: &Scene, element: Element) -> Option<Value> {
    let link = is_a(scene, element, "Footlight:HyperlinkArea").then(|| scene.get(element.into(), HyperlinkArea::LINK));
    let holder = link.and_then(Result::ok).flatten().unwrap_or(element.into());
    scene.get(holder, ToolTipService::TOOL_TIP).ok().filter(|tip| *tip != Value::Null && *tip != Value::from(""))
}

fn error_request(scene: &Scene, owner: Element) -> Option<Request> {
    let error = *scene.get(owner.into(), Validation::ERRORS).ok()?.first()?;
    let message = scene.get(error, ValidationError::ERROR_CONTENT).ok()?;
    Some(Request { owner, content: message.into(), cause: Cause::Error })
}

impl ToolTips {
    pub fn property_changed(&mut self, scene: &Scene, object: Object, property: PropertyId) -> Result<()> {
        if property == PropertyId::of(ToolTipService::TOOL_TIP) {
            self.is_in_use = true;
            if let (Value::Object(tip), Ok(owner)) = (scene.get_value(object, property)?, scene.as_element(object))
                && scene.is_named_type(tip, "Footlight:ToolTip")
            {
                self.owners.insert(tip, owner);
            }
        } else if property == PropertyId::of(Validation::HAS_ERROR) {
            self.is_in_use = true;
        } else if property == PropertyId::of(ToolTip::IS_OPEN) {
            self.is_in_use = true;
            self.follow_is_open(scene.as_element(object)?, scene.get(object, ToolTip::IS_OPEN)?);
        }
        Ok(())
    }

    fn follow_is_open(&mut self, tip: Element, is_open: bool) {
        let shown = self.shown.as_ref().filter(|(_, view)| view.tip() == tip);
        match (is_open, shown) {
            (true, None) => self.opened_by_code = Some(tip),
            (true, Some(_)) => {}
            (false, _) => {
                self.dismissed = shown.map(|(request, _)| request.owner).or(self.dismissed);
                self.opened_by_code.take_if(|opened| *opened == tip);
            }
        }
    }

    pub fn removed(&mut self, object: Object) {
        self.owners.remove(&object);
    }

    pub fn before_input(&mut self, scene: &Scene, input: &Input) {
        let (device, dismisses) = match input {
            _ if !self.is_in_use => return,
            Input::PointerMove(_) => (Cause::Mouse, false),
            Input::PointerDown(_) | Input::Wheel(_) | Input::FocusLost => (Cause::Mouse, true),
            Input::Touch(_, TouchPhase::Down, _) => (Cause::Finger, false),
            Input::KeyDown(_) | Input::GamepadButton(_, _, true) => (Cause::Focus, true),
            _ => return,
        };
        self.device = device;
        if dismisses {
            self.dismissed = self.rested_on(scene).map(|request| request.owner);
        }
    }

    /// The tip of what the pointer is over, or of what the keys have given the focus.
    fn rested_on(&self, scene: &Scene) -> Option<Request> {
        let request = |owner: Element| {
            error_request(scene, owner)
                .or_else(|| Some(Request { owner, content: tip_of(scene, owner)?, cause: self.device }))
        };
        match self.device {
            Cause::Focus => request(scene.focused()?),
            _ => self_and_ancestors(scene, scene.hovered()).find_map(request),
        }
    }

    /// The tip of what the player rests on, from its delay until its time is up.
    fn due_request(&mut self, scene: &Scene, now: i64) -> Option<Request> {
        let request = self.rested_on(scene).filter(|request| scene.is_shown(request.owner));
        let owner = request.as_ref().map(|request| request.owner);
        self.dismissed.take_if(|dismissed| Some(*dismissed) != owner);
        self.resting.take_if(|(rested_on, _)| Some(*rested_on) != owner);
        let request = request?;
        if request.cause == Cause::Error {
            return Some(request);
        }
        let since = self.resting.get_or_insert((request.owner, now)).1;
        let span = |property| ticks(f64::from(scene.get(request.owner.into(), property).unwrap_or(0)) / 1000.0);
        let opens = since.saturating_add(span(ToolTipService::INITIAL_SHOW_DELAY));
        let closes = opens.saturating_add(span(ToolTipService::SHOW_DURATION));
        if self.dismissed.is_some() {
            return None;
        }
        self.next_change = [opens, closes].into_iter().find(|&time| time > now);
        (opens..closes).contains(&now).then_some(request)
    }

    fn code_request(&mut self, scene: &Scene) -> Option<Request> {
        self.opened_by_code.take_if(|tip| !scene.exists((*tip).into()));
        let tip = self.opened_by_code?;
        let owner = self.owners.get(&tip.into()).copied().or(scene.root())?;
        scene.is_shown(owner).then(|| Request { owner, content: tip.into(), cause: Cause::Code })
    }

    /// Shows the tip that is due, and hides any other. None is due while the player drags something.
    pub fn update(&mut self, scene: &mut Scene, now: i64, is_dragging: bool) -> Result<()> {
        if !self.is_in_use {
            return Ok(());
        }
        self.next_change = None;
        let due = self.due_request(scene, now).filter(|_| !is_dragging);
        let wanted = self.code_request(scene).or(due).or_else(|| error_request(scene, scene.focused()?));
        if let Some((_, view)) = self.shown.take_if(|(shown, _)| Some(&*shown) != wanted.as_ref()) {
            view.close(scene)?;
        }
        if let Some(request) = wanted.filter(|_| self.shown.is_none())
            && let Some(view) = View::open(scene, &request)?
        {
            self.shown = Some((request, view));
        }
        self.shown.as_ref().map_or(Ok(()), |(request, view)| view.place(scene, request))
    }

    pub fn next_change(&self) -> Option<i64> {
        self.next_change
    }
}
