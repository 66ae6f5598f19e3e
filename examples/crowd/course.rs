//! The road and what is on it. Places along it are in pixels from the start.

use footlight::prelude::*;
use footlight_kit::Sprite;

/// Where the leader is on the screen.
pub const LEADER_X: f64 = 330.0;
/// How far down the screen the leader runs. The others are up to `HALF_WIDTH` from there.
pub const MIDDLE: f64 = 362.0;
pub const HALF_WIDTH: f64 = 72.0;
pub const JUMP_LENGTH: f64 = 160.0;
const JUMP_HEIGHT: f64 = 64.0;
/// How high one must be to clear a bale or reach a star.
pub const CLEARANCE: f64 = 32.0;
/// Beyond this distance from the leader, nothing is in sight.
pub const SIGHT: f64 = 440.0;

#[derive(Default)]
pub struct Course {
    pub bales: Vec<f64>,
    pub stars: Vec<f64>,
    /// Where the leader has jumped. Everyone else jumps there too, more or less.
    takeoffs: Vec<f64>,
}

impl Course {
    /// Lays bales ahead of the leader, with a star in each long gap.
    pub fn extend(&mut self, cx: &mut Context, leader: f64) {
        let last = self.bales.last().copied().unwrap_or(leader);
        if last < leader + SIGHT {
            let gap = if self.bales.is_empty() { 600.0 } else { cx.random_range(260.0..620.0) };
            self.bales.push(last + gap);
            self.stars.extend((gap > 480.0 && self.bales.len() > 1).then_some(last + gap / 2.0));
        }
    }

    pub fn forget_behind(&mut self, leader: f64) {
        for places in [&mut self.bales, &mut self.stars, &mut self.takeoffs] {
            places.retain(|place| *place > leader - SIGHT - JUMP_LENGTH);
        }
    }

    /// Starts a jump, and says so, unless the leader is still high up in the last.
    pub fn jump(&mut self, leader: f64) -> bool {
        let can = self.takeoffs.last().is_none_or(|last| leader > last + 0.9 * JUMP_LENGTH);
        self.takeoffs.extend(can.then_some(leader));
        can
    }

    /// How high above a place those are who jump just where the leader did.
    pub fn lift(&self, place: f64) -> f64 {
        let shares = self.takeoffs.iter().map(|takeoff| (place - takeoff) / JUMP_LENGTH);
        shares.map(|share| 4.0 * JUMP_HEIGHT * share * (1.0 - share)).fold(0.0, f64::max)
    }

    /// Whether someone who jumps `lateness` after the leader is high enough at a bale or star.
    pub fn clears(&self, place: f64, lateness: f64) -> bool {
        self.lift(place - lateness) > CLEARANCE
    }

    /// Whether someone at `place` has just run into a bale.
    pub fn stumbles(&self, place: f64, lateness: f64) -> bool {
        self.bales.iter().any(|&bale| (bale..bale + 50.0).contains(&place) && !self.clears(bale, lateness))
    }

    /// The bales and stars, as seen with the leader at `camera`.
    pub fn sprites(&self, camera: f64) -> impl Iterator<Item = Sprite> {
        let bales = self.bales.iter().flat_map(move |bale| {
            (-4..=5).map(move |row| {
                let ground = on_screen(bale - camera, MIDDLE + f64::from(row) * 18.0 - 4.0);
                Sprite::new("game/bale.png", ground).origin(33.0, 58.0).scale(0.55).depth(ground.y as i32)
            })
        });
        let stars = self.stars.iter().flat_map(move |star| {
            let ground = on_screen(star - camera, MIDDLE);
            let sprite = Sprite::new("game/star.png", ground - Vector::new(0.0, 105.0)).origin(36.0, 36.0);
            [shadow(ground), sprite.scale(0.7).angle(15.0 * (camera / 30.0).sin()).depth(1000)]
        });
        bales.chain(stars)
    }
}

/// The point of the ground that is so far ahead of the leader. The road is seen at a slant.
pub fn on_screen(ahead: f64, lane: f64) -> Point {
    Point::new(LEADER_X + ahead + 0.3 * (lane - MIDDLE), lane)
}

pub fn shadow(ground: Point) -> Sprite {
    Sprite::new("game/shadow.png", ground).origin(24.0, 11.0).scale(0.7)
}
