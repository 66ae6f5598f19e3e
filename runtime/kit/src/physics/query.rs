//! Ray casts, shape casts and overlap tests.

use footlight::{Point, Result, Vector};
use rapier2d::math::{Pose, Vector as Vec2};
use rapier2d::parry::bounding_volume::Aabb;
use rapier2d::parry::query::{self, Ray, ShapeCastOptions};
use rapier2d::prelude as rapier;

use super::layers::split_names;
use super::{BodyId, Collider, Physics, units};

/// Something to look for in a world, with [`Physics::hits`] or [`Physics::first_hit`].
///
/// ```
/// # use footlight::prelude::*;
/// # use footlight_kit::{Body, Collider, Physics, Query};
/// let mut physics = Physics::new();
/// physics.add(Body::fixed(Collider::circle(10.0)).at(Point::new(50.0, 0.0)).layer("Rock"))?;
/// let sight = Query::ray(Point::ZERO, Point::new(100.0, 0.0)).layers("Rock, Tree");
/// assert_eq!(physics.first_hit(&sight)?.map(|hit| hit.point().x.round()), Some(40.0));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use = "a query finds nothing until it is given to a world"]
pub struct Query {
    /// `None` is a point.
    shape: Option<Collider>,
    from: Point,
    to: Point,
    layers: Vec<String>,
    ignored: Vec<BodyId>,
    includes_sensors: bool,
}

impl Query {
    /// What lies on the way from one point to another.
    pub fn ray(from: Point, to: Point) -> Self {
        Self { shape: None, from, to, layers: Vec::new(), ignored: Vec::new(), includes_sensors: false }
    }

    /// What a shape would meet on the way from one point to another.
    pub fn shape_cast(shape: Collider, from: Point, to: Point) -> Self {
        Self { shape: Some(shape), ..Self::ray(from, to) }
    }

    /// What covers a point.
    pub fn point(at: Point) -> Self {
        Self::ray(at, at)
    }

    /// What a shape overlaps.
    pub fn overlap(shape: Collider, at: Point) -> Self {
        Self::shape_cast(shape, at, at)
    }

    /// Finds only bodies on these layers, which are separated by commas. With none, it finds those on any.
    pub fn layers(self, names: &str) -> Self {
        Self { layers: split_names(names), ..self }
    }

    /// Leaves a body out, such as the one that is looking.
    pub fn ignore(mut self, body: BodyId) -> Self {
        self.ignored.push(body);
        self
    }

    /// Whether it finds sensors, as by default it does not.
    pub fn include_sensors(self, includes_sensors: bool) -> Self {
        Self { includes_sensors, ..self }
    }
}

/// A body that a [`Query`] has found.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    body: BodyId,
    point: Point,
    normal: Vector,
    distance: f64,
}

impl Hit {
    /// The body.
    pub fn body(&self) -> BodyId {
        self.body
    }

    /// Where the body is first touched. If it is overlapped from the start, that is where the query starts.
    pub fn point(&self) -> Point {
        self.point
    }

    /// The direction in which its surface faces there. It is zero if the body is overlapped from the start.
    pub fn normal(&self) -> Vector {
        self.normal
    }

    /// How far the ray or shape goes before it touches the body.
    pub fn distance(&self) -> f64 {
        self.distance
    }
}

/// Where a moving point or shape first touches a collider.
struct Touch {
    /// From 0 at the start of the way to 1 at its end.
    fraction: f32,
    /// `None` for a ray, which touches where it is.
    point: Option<Vec2>,
    normal: Vec2,
}

impl Touch {
    const AT_START: Self = Self { fraction: 0.0, point: None, normal: Vec2::ZERO };

    fn of_ray(ray: &Ray, collider: &rapier::Collider) -> Option<Self> {
        if collider.shape().contains_point(collider.position(), ray.origin) {
            return Some(Self::AT_START);
        }
        if ray.dir == Vec2::ZERO {
            return None;
        }
        let hit = collider.shape().cast_ray_and_get_normal(collider.position(), ray, 1.0, true)?;
        Some(Self { fraction: hit.time_of_impact, point: None, normal: hit.normal })
    }

    fn of_shape(shape: &dyn rapier::Shape, way: &Ray, collider: &rapier::Collider) -> Option<Self> {
        let start = Pose::from_translation(way.origin);
        let pose = collider.position();
        if query::intersection_test(pose, collider.shape(), &start, shape).ok()?.intersecting {
            return Some(Self::AT_START);
        }
        let options = ShapeCastOptions::with_max_time_of_impact(1.0);
        let hit = query::cast_shapes(pose, Vec2::ZERO, collider.shape(), &start, way.dir, shape, options).ok()??;
        let hit = hit.transform1_by(pose);
        Some(Self { fraction: hit.time_of_impact, point: Some(hit.witness1), normal: hit.normal1 })
    }
}

/// # Queries
impl Physics {
    /// Every body that a query finds, nearest first.
    pub fn hits(&self, query: &Query) -> Result<Vec<Hit>> {
        let start = units::point("a coordinate", query.from)?;
        let way = Ray::new(start, units::point("a coordinate", query.to)? - start);
        let shape = query.shape.as_ref().map(Collider::build).transpose()?;
        let own_bounds = shape.as_ref().map_or(Aabb::new(Vec2::ZERO, Vec2::ZERO), |shape| shape.compute_local_aabb());
        let is_on_the_way = |bounds: &Aabb| {
            let grown = Aabb::new(bounds.mins - own_bounds.maxs, bounds.maxs - own_bounds.mins);
            query::RayCast::intersects_local_ray(&grown, &way, 1.0)
        };
        let layers = if query.layers.is_empty() { rapier::Group::ALL } else { self.layers.find(&query.layers) };

        let mut hits = Vec::new();
        for (_, collider) in self.index.find(&self.world, is_on_the_way) {
            let Some(body) = collider.parent().map(BodyId::of) else { continue };
            if query.ignored.contains(&body)
                || collider.is_sensor() && !query.includes_sensors
                || !collider.collision_groups().memberships.intersects(layers)
            {
                continue;
            }
            let touch = match &shape {
                Some(shape) => Touch::of_shape(&**shape, &way, collider),
                None => Touch::of_ray(&way, collider),
            };
            if let Some(Touch { fraction, point, normal }) = touch {
                let reached = query.from.lerp(query.to, fraction.into());
                let point = point.map_or(reached, units::to_point);
                hits.push(Hit {
                    body,
                    point,
                    normal: units::to_vector(normal),
                    distance: query.from.distance(reached),
                });
            }
        }
        // A body of many pieces is listed once, for its nearest.
        hits.sort_by(|a, b| a.body.cmp(&b.body).then(a.distance.total_cmp(&b.distance)));
        hits.dedup_by_key(|hit| hit.body);
        hits.sort_by(|a, b| a.distance.total_cmp(&b.distance));
        Ok(hits)
    }

    /// The nearest body that a query finds.
    pub fn first_hit(&self, query: &Query) -> Result<Option<Hit>> {
        Ok(self.hits(query)?.first().copied())
    }

    /// The first solid body on the way from one point to another, and where it is met.
    pub fn cast_ray(&self, from: Point, to: Point) -> Result<Option<(BodyId, Point)>> {
        Ok(self.first_hit(&Query::ray(from, to))?.map(|hit| (hit.body, hit.point)))
    }
}
