//! Bodies that are made of many pieces, which come and go in groups: tile maps.

use std::collections::BTreeMap;

use footlight::{Point, Rect, Result, Vector};
use rapier2d::prelude::ColliderHandle;

use super::{Body, BodyId, Collider, Physics, units};

/// A polygon or, with two corners, a line.
pub(crate) struct Piece {
    pub corners: Vec<Point>,
    pub is_one_way: bool,
}

impl Piece {
    pub fn of_box(bounds: Rect, is_one_way: bool) -> Self {
        let (left, top, right, bottom) = (bounds.x, bounds.y, bounds.right(), bounds.bottom());
        let corners = [(left, top), (right, top), (right, bottom), (left, bottom)].map(|(x, y)| Point::new(x, y));
        Self { corners: corners.to_vec(), is_one_way }
    }

    /// Its bounds, if it is an upright box.
    pub fn as_box(&self) -> Option<Rect> {
        let &[a, b, c, d] = &self.corners[..] else { return None };
        let is_upright = [a.y, b.x, c.y, d.x] == [b.y, c.x, d.y, a.x] || [a.x, b.y, c.x, d.y] == [b.x, c.y, d.x, a.y];
        is_upright.then(|| Rect::new(a.x.min(c.x), a.y.min(c.y), (a.x - c.x).abs(), (a.y - c.y).abs()))
    }

    fn scale(&mut self, scale: Vector) {
        for corner in &mut self.corners {
            *corner = Point::new(corner.x * scale.x, corner.y * scale.y);
        }
        // A mirror keeps a line's solid side on top.
        if scale.x < 0.0 {
            self.corners.reverse();
        }
    }

    /// Its outline, and the point that that is around. Numbers near 0 are the most precise.
    fn outline(&self) -> (Collider, Point) {
        if let Some(bounds) = self.as_box() {
            return (Collider::rectangle(bounds.width, bounds.height), bounds.center());
        }
        let origin = self.corners.first().copied().unwrap_or_default();
        let corners: Vec<_> = self.corners.iter().map(|&corner| Point::ZERO + (corner - origin)).collect();
        match corners[..] {
            [from, to] => (Collider::line(from, to), origin),
            _ => (Collider::polygon(corners), origin),
        }
    }
}

/// Names a group of pieces among those of its body.
pub(crate) type PieceKey = (usize, Option<(i32, i32)>);

/// The pieces that a body has.
pub(super) struct Pieces {
    /// What each is made of.
    material: Body,
    scale: Vector,
    groups: BTreeMap<PieceKey, Vec<ColliderHandle>>,
    /// Whether it has been given none yet.
    pub is_new: bool,
}

impl Pieces {
    pub fn new(material: Body, scale: Vector) -> Self {
        Self { material, scale, groups: BTreeMap::new(), is_new: true }
    }

    /// Replaces a group. A piece that cannot be used is left out, and the first such is the error.
    pub fn replace(&mut self, physics: &mut Physics, body: BodyId, key: PieceKey, pieces: Vec<Piece>) -> Result<()> {
        physics.wake_neighbours(body)?;
        for old in self.groups.remove(&key).unwrap_or_default() {
            physics.detach(old);
        }
        let mut outcome = Ok(());
        for mut piece in pieces {
            piece.scale(self.scale);
            let (outline, origin) = piece.outline();
            let is_one_way = piece.is_one_way || self.material.is_one_way;
            let built = self.material.build_piece(&outline, is_one_way, &mut physics.layers);
            match built.and_then(|collider| Ok((collider, units::pose(origin, 0.0)?))) {
                Ok((mut collider, pose)) => {
                    collider.set_position(pose);
                    self.groups.entry(key).or_default().push(physics.attach(body, collider));
                }
                Err(error) => outcome = outcome.and(Err(error)),
            }
        }
        outcome
    }
}
