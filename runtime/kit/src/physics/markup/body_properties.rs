//! The `Physics` properties, and the body that they describe.

use footlight::prelude::*;

use crate::elements::size_of;
use crate::physics::GRAVITY;
use crate::physics::body::BodyKind;
use crate::physics::character::Climbing;
use crate::{Body, Collider, Surroundings};

/// The sides of the polygon that stands for an ellipse which is not round.
const ELLIPSE_SIDES: u32 = 24;

pub(super) struct Properties {
    tile_map_type: String,
    pub body: Property<Value>,
    shape: Property<Value>,
    mass: Property<f64>,
    friction: Property<f64>,
    bounce: Property<f64>,
    damping: Property<f64>,
    spin_damping: Property<f64>,
    gravity_scale: Property<f64>,
    is_sensor: Property<bool>,
    can_rotate: Property<bool>,
    group: Property<i32>,
    is_one_way: Property<bool>,
    layer: Property<String>,
    collides_with: Property<String>,
    max_slope: Property<f64>,
    step_height: Property<f64>,
    is_on_floor: Property<bool>,
    is_on_wall: Property<bool>,
    is_on_ceiling: Property<bool>,
    floor_normal: Property<Point>,
    wall_normal: Property<Point>,
    pub is_active: Property<bool>,
    pub velocity: Property<Point>,
    pub spin: Property<f64>,
    pub force: Property<Point>,
    pub torque: Property<f64>,
    pub gravity: Property<Point>,
    pub is_frozen: Property<bool>,
    pub contact: EventKind,
    pub contact_started: EventKind,
    pub contact_ended: EventKind,
}

/// What an element's outline depends on, in a form that is cheap to compare in each step.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct ShapeKey {
    size: Size,
    /// In ten-thousandths, so that the rounding in a turned matrix is no change.
    scale: [i64; 2],
    ends: Option<[Point; 2]>,
}

impl ShapeKey {
    /// `matrix` leads from the element's space to the world's.
    pub fn of(cx: &Context, element: Element, matrix: Matrix, is_tile_map: bool) -> Result<Self> {
        let [a, b, c, d, ..] = matrix.coefficients();
        let scale = [a.hypot(b).copysign(a * d - b * c), c.hypot(d)].map(|scale| (scale * 1e4).round() as i64);
        let end = |x, y| Ok::<_, Error>(Point::new(cx.get(element, x)?, cx.get(element, y)?));
        let ends = match cx.type_name(element)? {
            "Line" => Some([end(Line::X1, Line::Y1)?, end(Line::X2, Line::Y2)?]),
            _ => None,
        };
        // A map's shapes do not depend on its box.
        let size = if is_tile_map { Size::ZERO } else { size_of(cx, element)? };
        Ok(Self { size, scale, ends })
    }

    pub fn scale(self) -> Vector {
        Vector::new(self.scale[0] as f64, self.scale[1] as f64) / 1e4
    }
}

impl Properties {
    pub fn register(types: &mut Types) -> Result<Self> {
        let tile_map_type = types.free_name("TileMap");
        let ty = types.owner("Physics", "Properties that make any element on a canvas a rigid body.")?;
        let mut number = |name, default: f64, doc| types.attached(ty, name, default, doc);
        Ok(Self {
            tile_map_type,
            mass: number("Mass", 0.0, "Its mass. 0 gives it 1 for each 1,000 square pixels.")?,
            friction: number(
                "Friction",
                0.6,
                "Its grip, where 0 is ice. A contact takes the mean of its two bodies'.",
            )?,
            bounce: number(
                "Bounce",
                0.0,
                "The share of its speed that it keeps in a bounce. A contact takes the greater.",
            )?,
            damping: number("Damping", 0.0, "The share of its speed that it loses in a second.")?,
            spin_damping: number("SpinDamping", 0.0, "The share of its spin that it loses in a second.")?,
            gravity_scale: number("GravityScale", 1.0, "Multiplies the gravity that it feels.")?,
            spin: number("Spin", 0.0, "How fast it turns, in degrees a second. The simulation keeps it up to date.")?,
            torque: number("Torque", 0.0, "Turns it all the time.")?,
            max_slope: number(
                "MaxSlope",
                Climbing::DEFAULT.max_slope,
                "The steepest slope, in degrees, that a character can stand on.",
            )?,
            step_height: number(
                "StepHeight",
                Climbing::DEFAULT.step_height,
                "The highest step that a character walks up or down.",
            )?,
            body: types.choice(
                ty,
                "Body",
                &["None", "Static", "Dynamic", "Kinematic", "Character"],
                true,
                "A dynamic body falls. A kinematic one moves only as the game moves it, and carries others. A character falls, and walks at its `Velocity`.",
            )?,
            shape: types.choice(
                ty,
                "Shape",
                &["Auto", "Box", "Circle"],
                true,
                "`Auto` is the outline of an `Ellipse`, `Line`, `Polygon` or `Polyline`, and else the box.",
            )?,
            is_sensor: types.attached(ty, "IsSensor", false, "Whether it only reports contacts, and stops nothing.")?,
            can_rotate: types.attached(ty, "CanRotate", true, "Whether contacts and joints can turn it.")?,
            group: types.attached(ty, "Group", 0, "Bodies of one group, other than 0, pass through each other.")?,
            is_one_way: types.attached(ty, "IsOneWay", false, "Whether it is solid only from above.")?,
            layer: types.attached(ty, "Layer", "Default".to_owned(), "The layers that it is on, separated by commas.")?,
            collides_with: types.attached(
                ty,
                "CollidesWith",
                String::new(),
                "The layers that it touches, separated by commas. With none, it touches all.",
            )?,
            is_on_floor: types.attached(ty, "IsOnFloor", false, "Whether a character stands on something. The simulation sets it.")?,
            is_on_wall: types.attached(ty, "IsOnWall", false, "Whether a character is against a wall. The simulation sets it.")?,
            is_on_ceiling: types.attached(ty, "IsOnCeiling", false, "Whether a character's head is against something. The simulation sets it.")?,
            floor_normal: types.attached(ty, "FloorNormal", Point::ZERO, "Which way a character's floor faces. The simulation sets it.")?,
            wall_normal: types.attached(ty, "WallNormal", Point::ZERO, "Which way a character's wall faces. The simulation sets it.")?,
            is_active: types.attached(ty, "IsActive", true, "Whether it moves and touches.")?,
            velocity: types.attached(
                ty,
                "Velocity",
                Point::ZERO,
                "How fast it moves. The simulation keeps it up to date.",
            )?,
            force: types.attached(ty, "Force", Point::ZERO, "Pushes it all the time.")?,
            gravity: types.attached(
                ty,
                "Gravity",
                Point::ZERO + GRAVITY,
                "The world's gravity. Bodies within the element that sets it are placed in its space.",
            )?,
            is_frozen: types.attached(ty, "IsFrozen", false, "On any element, stops the whole world.")?,
            contact: types.event(ty, "Contact", "It touches another body. This is raised in every step.")?,
            contact_started: types.event(ty, "ContactStarted", "It has met another body.")?,
            contact_ended: types.event(ty, "ContactEnded", "It has parted from another body.")?,
        })
    }

    /// Whether a change of this property makes the body anew.
    pub fn rebuilds_body(&self, property: Property<Value>) -> bool {
        let numbers = [self.mass, self.friction, self.bounce, self.damping, self.spin_damping, self.gravity_scale];
        [self.body, self.shape].contains(&property)
            || numbers.iter().any(|&it| it == property)
            || [self.max_slope, self.step_height].iter().any(|&it| it == property)
            || [self.layer, self.collides_with].iter().any(|&it| it == property)
            || [self.is_sensor, self.can_rotate, self.is_one_way].iter().any(|&it| it == property)
            || self.group == property
    }

    /// Whether an element's body is made of the shapes of its tiles.
    pub fn is_tile_map(&self, cx: &Context, element: Element) -> bool {
        cfg!(feature = "tiled") && cx.is_a(element, &self.tile_map_type)
    }

    /// `None` for an element that is not a body.
    pub fn kind(&self, cx: &Context, element: Element) -> Result<Option<BodyKind>> {
        Ok(match cx.get(element, self.body)? {
            Value::Keyword("Static") => Some(BodyKind::Fixed),
            Value::Keyword("Dynamic") => Some(BodyKind::Dynamic),
            Value::Keyword("Kinematic") => Some(BodyKind::Kinematic),
            Value::Keyword("Character") => Some(BodyKind::Character),
            _ => None,
        })
    }

    pub fn write_surroundings(&self, cx: &mut Context, element: Element, surroundings: Surroundings) -> Result<()> {
        let normal = |surface: Option<(_, Vector)>| Point::ZERO + surface.map_or(Vector::ZERO, |(_, normal)| normal);
        cx.set(element, self.is_on_floor, surroundings.floor().is_some())?;
        cx.set(element, self.is_on_wall, surroundings.wall().is_some())?;
        cx.set(element, self.is_on_ceiling, surroundings.ceiling().is_some())?;
        cx.set(element, self.floor_normal, normal(surroundings.floor()))?;
        cx.set(element, self.wall_normal, normal(surroundings.wall()))
    }

    /// The body, and the point of the element's own space that is its position.
    pub fn describe(&self, cx: &Context, element: Element, key: ShapeKey) -> Result<(Body, Point)> {
        let kind = self.kind(cx, element)?.unwrap_or(BodyKind::Fixed);
        let (collider, center) = match self.is_tile_map(cx, element) {
            true if !matches!(kind, BodyKind::Fixed | BodyKind::Kinematic) => {
                return Err(Error::new("the body of a `TileMap` is `Static` or `Kinematic`"));
            }
            true => (None, Point::ZERO),
            false => self.outline(cx, element, key).map(|(collider, center)| (Some(collider), center))?,
        };
        let mut body = Body::new(kind, collider);
        let mass = cx.get(element, self.mass)?;
        if mass != 0.0 {
            body = body.mass(mass);
        }
        let body = body
            .friction(cx.get(element, self.friction)?)
            .bounce(cx.get(element, self.bounce)?)
            .damping(cx.get(element, self.damping)?, cx.get(element, self.spin_damping)?)
            .gravity_scale(cx.get(element, self.gravity_scale)?)
            .sensor(cx.get(element, self.is_sensor)?)
            .can_rotate(cx.get(element, self.can_rotate)?)
            .group(cx.get(element, self.group)?)
            .one_way(cx.get(element, self.is_one_way)?)
            .layer(&cx.get(element, self.layer)?)
            .collides_with(&cx.get(element, self.collides_with)?)
            .max_slope(cx.get(element, self.max_slope)?)
            .step_height(cx.get(element, self.step_height)?);
        Ok((body, center))
    }

    fn outline(&self, cx: &Context, element: Element, key: ShapeKey) -> Result<(Collider, Point)> {
        let Vector { x: scale_x, y: scale_y } = key.scale();
        let size = key.size;
        let about =
            |center: Point, point: Point| Point::new((point.x - center.x) * scale_x, (point.y - center.y) * scale_y);
        let (width, height) = (size.width * scale_x.abs(), size.height * scale_y);
        let middle = Point::new(size.width / 2.0, size.height / 2.0);
        let shape = if let Value::Keyword(word) = cx.get(element, self.shape)? { word } else { "Auto" };
        Ok(match (shape, cx.type_name(element)?, key.ends) {
            ("Circle", ..) => (Collider::circle(width.min(height) / 2.0), middle),
            ("Auto", "Ellipse", _) if (width - height).abs() < 0.01 => (Collider::circle(width / 2.0), middle),
            ("Auto", "Ellipse", _) => {
                let angles =
                    (0..ELLIPSE_SIDES).map(|side| std::f64::consts::TAU * f64::from(side) / f64::from(ELLIPSE_SIDES));
                let corners = angles.map(|it| Point::new(libm::cos(it) * width / 2.0, libm::sin(it) * height / 2.0));
                (Collider::polygon(corners.collect::<Vec<_>>()), middle)
            }
            ("Auto", _, Some([from, to])) => {
                let center = from.lerp(to, 0.5);
                // A mirror keeps the solid side on top.
                let (from, to) = if scale_x < 0.0 { (to, from) } else { (from, to) };
                (Collider::line(about(center, from), about(center, to)), center)
            }
            ("Auto", "Polygon" | "Polyline", _) if cx.get(element, Shape::STRETCH)? == Stretch::None => {
                let corners = cx.get(element, Polygon::POINTS)?;
                let sum = corners.iter().fold(Vector::ZERO, |sum, &corner| sum + (corner - Point::ZERO));
                let center = Point::ZERO + sum / corners.len().max(1) as f64;
                (Collider::polygon(corners.iter().map(|&corner| about(center, corner)).collect::<Vec<_>>()), center)
            }
            _ => (Collider::rectangle(width, height), middle),
        })
    }
}
