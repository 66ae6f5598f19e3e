//! `<Joint>`.

use std::collections::BTreeMap;

use footlight::prelude::*;

use super::bodies::Bodies;
use crate::elements::resolve_element;
use crate::{BodyId, Joint, JointId};

pub(super) struct Joints {
    properties: Properties,
    all: BTreeMap<Element, Entry>,
}

struct Properties {
    kind: Property<Value>,
    first: Property<Value>,
    second: Property<Value>,
    first_anchor: Property<Point>,
    second_anchor: Property<Point>,
    direction: Property<f64>,
    is_active: Property<bool>,
    length: Property<f64>,
    frequency: Property<f64>,
    damping: Property<f64>,
    minimum: Property<f64>,
    maximum: Property<f64>,
    motor_speed: Property<f64>,
    motor_strength: Property<f64>,
}

/// What decides where a joint is. A change makes it anew.
#[derive(Clone, Copy, PartialEq)]
struct Attachment {
    kind: &'static str,
    bodies: (Option<BodyId>, BodyId),
    anchors: [Point; 2],
    direction: f64,
}

#[derive(Default)]
struct Entry {
    active: Option<ActiveJoint>,
    was_joined: bool,
}

struct ActiveJoint {
    id: JointId,
    attachment: Attachment,
    /// The joint without its length, spring, limits and motor.
    base: Joint,
    /// The joint with them.
    configured: Joint,
}

impl Joints {
    pub fn register(types: &mut Types) -> Result<Self> {
        let ty =
            types.element("Joint", "Canvas", "Joins two bodies, as they lie when it appears. It draws nothing.")?;
        let mut number = |name, default: f64, doc| types.property(ty, name, default, doc);
        let properties = Properties {
            direction: number(
                "Direction",
                90.0,
                "The angle along which a slider or wheel moves. The default is down.",
            )?,
            length: number(
                "Length",
                f64::NAN,
                "The length of a spring or rope. The default is the distance between its ends.",
            )?,
            frequency: number(
                "Frequency",
                f64::NAN,
                "Swings a second of its spring. By default a spring has 2, a wheel 5, and the rest no spring.",
            )?,
            damping: number(
                "Damping",
                f64::NAN,
                "0 swings for ever, and 1 not at all. The default is 0.7 for a wheel, and else 0.2.",
            )?,
            minimum: number(
                "Minimum",
                f64::NAN,
                "How far back a pin turns, in degrees, or a slider or wheel moves, in pixels.",
            )?,
            maximum: number("Maximum", f64::NAN, "How far forward it does.")?,
            motor_speed: number("MotorSpeed", 0.0, "Turns a pin or wheel, in degrees a second, or moves a slider.")?,
            motor_strength: number(
                "MotorStrength",
                f64::NAN,
                "The motor's most torque or force. By default it has no limit, and runs free at a speed of 0.",
            )?,
            kind: types.choice(
                ty,
                "Kind",
                &["Pin", "Weld", "Spring", "Rope", "Slider", "Wheel"],
                false,
                "How it joins them.",
            )?,
            first: types.property(ty, "First", Value::Null, "One body, or its name. With none, it is the world.")?,
            second: types.property(ty, "Second", Value::Null, "The other body, or its name.")?,
            first_anchor: types.property(
                ty,
                "FirstAnchor",
                Point::ZERO,
                "Where a spring or rope starts: from the middle of `First`, or else on the joint's canvas.",
            )?,
            second_anchor: types.property(
                ty,
                "SecondAnchor",
                Point::ZERO,
                "Where a pin is, or a spring or rope ends, from the middle of `Second`.",
            )?,
            is_active: types.property(ty, "IsActive", true, "Whether it holds.")?,
        };
        Ok(Self { properties, all: BTreeMap::new() })
    }

    pub fn add(&mut self, element: Element) {
        self.all.entry(element).or_default();
    }

    /// Gives the world what the game has done to the joints' elements.
    pub fn sync_all(&mut self, cx: &Context, bodies: &mut Bodies) -> Result<()> {
        for (&element, Entry { active, was_joined }) in &mut self.all {
            *was_joined |= active.is_some();
            let attachment =
                if cx.exists(element) { self.properties.attachment(cx, element, bodies, *was_joined)? } else { None };
            if let Some(old) = active.take_if(|active| Some(active.attachment) != attachment) {
                bodies.world.unjoin(old.id);
            }
            if let Some(attachment) = attachment {
                self.properties
                    .sync(cx, element, attachment, active, bodies)
                    .unwrap_or_else(|error| cx.warn(element, error));
            }
        }
        self.all.retain(|&element, _| cx.exists(element));
        Ok(())
    }
}

impl Properties {
    /// `None` while there is nothing to join.
    fn attachment(
        &self,
        cx: &Context,
        element: Element,
        bodies: &Bodies,
        was_joined: bool,
    ) -> Result<Option<Attachment>> {
        if !cx.get(element, self.is_active)? || bodies.space_of(cx, element)?.is_none() {
            return Ok(None);
        }
        let body = |property| -> Result<_> {
            let end = resolve_element(cx, element, property, was_joined)?;
            let body = end.and_then(|end| bodies.body_of(end));
            if !was_joined && end.is_some_and(|end| !bodies.is_body(end)) {
                cx.warn(element, "a joint's `First` and `Second` need `Physics.Body`");
            }
            Ok(body)
        };
        let (first, second) = (body(self.first)?, body(self.second)?);
        if !was_joined && cx.get(element, self.second)? == Value::Null {
            cx.warn(element, "a joint needs a `Second`");
        }
        let Some(second) =
            second.filter(|_| first.is_some() || cx.get(element, self.first).is_ok_and(|it| it == Value::Null))
        else {
            return Ok(None);
        };
        let kind = if let Value::Keyword(word) = cx.get(element, self.kind)? { word } else { "Pin" };
        let anchors = [cx.get(element, self.first_anchor)?, cx.get(element, self.second_anchor)?];
        Ok(Some(Attachment { kind, bodies: (first, second), anchors, direction: cx.get(element, self.direction)? }))
    }

    fn sync(
        &self,
        cx: &Context,
        element: Element,
        attachment: Attachment,
        active: &mut Option<ActiveJoint>,
        bodies: &mut Bodies,
    ) -> Result<()> {
        if let Some(active) = active {
            let configured = self.configure(cx, element, attachment.kind, active.base)?;
            return if std::mem::replace(&mut active.configured, configured) == configured {
                Ok(())
            } else {
                bodies.world.update_joint(active.id, configured)
            };
        }
        let physics = &bodies.world;
        let on = |body, anchor: Point| {
            Ok::<_, Error>(physics.position(body)? + (anchor - Point::ZERO).rotate(physics.angle(body)?))
        };
        let (first, second) = attachment.bodies;
        let space = bodies.space_of(cx, element)?.unwrap_or(Matrix::IDENTITY);
        let from =
            first.map_or(Ok(space.transform_point(attachment.anchors[0])), |first| on(first, attachment.anchors[0]))?;
        let (to, direction) = (on(second, attachment.anchors[1])?, Vector::from_angle(attachment.direction, 1.0));
        let base = match attachment.kind {
            "Weld" => Joint::weld(),
            "Spring" => Joint::spring(from, to),
            "Rope" => Joint::rope(from, to),
            "Slider" => Joint::slider(direction),
            "Wheel" => Joint::wheel(direction),
            _ => Joint::pin(to),
        };
        let configured = self.configure(cx, element, attachment.kind, base)?;
        *active = Some(ActiveJoint { id: bodies.world.join(first, second, configured)?, attachment, base, configured });
        Ok(())
    }

    fn configure(&self, cx: &Context, element: Element, kind: &str, mut joint: Joint) -> Result<Joint> {
        /// As far as no limit.
        const FAR: f64 = 1e6;
        let given = |property| cx.get(element, property).map(|value: f64| Some(value).filter(|value| !value.is_nan()));
        if let Some(length) = given(self.length)? {
            joint = joint.length(length);
        }
        let (default_frequency, default_damping) = joint.default_springiness();
        if let Some(frequency) = given(self.frequency)?.or(default_frequency) {
            joint = joint.springiness(frequency, given(self.damping)?.unwrap_or(default_damping));
        }
        let (least, most) = (given(self.minimum)?, given(self.maximum)?);
        if least.is_some() || most.is_some() {
            let far = if kind == "Pin" { 180.0 } else { FAR };
            joint = joint.limits(least.unwrap_or(-far), most.unwrap_or(far));
        }
        let speed = cx.get(element, self.motor_speed)?;
        if let Some(strength) = given(self.motor_strength)?.or((speed != 0.0).then_some(f64::INFINITY)) {
            joint = joint.motor(speed, strength);
        }
        Ok(joint)
    }
}
