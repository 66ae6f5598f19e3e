//! The rocks: how they are shaped, and how they split.

use footlight::prelude::*;
use footlight_kit::random_direction;

use crate::body::Body;

/// The radius of a new rock, and of the one in `rock.xaml`.
pub const LARGEST: f64 = 40.0;
/// Only rocks with a radius over this split.
const SMALLEST: f64 = 10.0;

pub struct Rocks {
    template: Template,
    canvas: Element,
    pub bodies: Vec<Body>,
}

impl Rocks {
    pub fn new(cx: &mut Context) -> Result<Self> {
        let template = Template::parse(include_str!("rock.xaml"))?;
        Ok(Self { template, canvas: cx.find("rocks")?, bodies: Vec::new() })
    }

    pub fn add(&mut self, cx: &mut Context, position: Point, radius: f64) -> Result<()> {
        let element = cx.spawn(&self.template, self.canvas)?;
        let scale = radius / LARGEST;

        // Every copy of a template has names of its own.
        let part = |name| cx.find_in(element, name)?.ok_or_else(|| Error::new(format!("a rock has no `{name}`")));
        let (outline, ridge, pose) = (part("outline")?, part("ridge")?, part("pose")?);
        let (outer, inner) = (bumpy_ring(cx, 14, LARGEST), bumpy_ring(cx, 8, LARGEST * 0.62));
        cx.set(outline, Polygon::POINTS, outer)?;
        cx.set(ridge, Polygon::POINTS, inner)?;
        cx.set(outline, Shape::STROKE_THICKNESS, 1.3 / scale)?;
        cx.set(pose, ScaleTransform::SCALE_X, scale)?;
        cx.set(pose, ScaleTransform::SCALE_Y, scale)?;

        let turn = 360.0_f64.copysign(cx.random_range(-1.0..1.0));
        let spin = Tween::by(turn).secs(cx.random_range(10.0..24.0) * scale).repeat(Repeat::Forever);
        cx.begin(Storyboard::new().animate(pose, CompositeTransform::ROTATION, spin))?;

        let velocity = random_direction(cx) * (cx.random_range(30.0..60.0) / scale.sqrt());
        let mut body = Body { element, position, velocity, radius };
        body.drift(cx, 0.0)?;
        self.bodies.push(body);
        Ok(())
    }

    pub fn drift(&mut self, cx: &mut Context, seconds: f64) -> Result<()> {
        self.bodies.iter_mut().try_for_each(|rock| rock.drift(cx, seconds))
    }

    /// Takes the first rock that `is_hit` out of play, to be [`split`](Self::split).
    pub fn take_first(&mut self, is_hit: impl FnMut(&Body) -> bool) -> Option<Body> {
        self.bodies.iter().position(is_hit).map(|index| self.bodies.swap_remove(index))
    }

    /// Replaces a rock with two of half its radius, or a small one with nothing.
    pub fn split(&mut self, cx: &mut Context, rock: Body) -> Result<()> {
        if rock.radius > SMALLEST {
            let half = rock.radius / 2.0;
            let apart = random_direction(cx) * half;
            self.add(cx, rock.position + apart, half)?;
            self.add(cx, rock.position - apart, half)?;
        }
        // This frees its storyboard too.
        cx.remove(rock.element)
    }

    pub fn clear(&mut self, cx: &mut Context) -> Result<()> {
        self.bodies.drain(..).try_for_each(|rock| cx.remove(rock.element))
    }
}

fn bumpy_ring(cx: &mut Context, corners: u32, radius: f64) -> Vec<Point> {
    let corner = |index: u32| {
        let angle = (f64::from(index) + cx.random_range(-0.3..0.3)) * 360.0 / f64::from(corners);
        Point::ZERO + Vector::from_angle(angle, radius * cx.random_range(0.82..1.1))
    };
    (0..corners).map(corner).collect()
}
