//! How the car moves. Each frame is solved exactly, so the frame rate makes no difference.

use footlight::prelude::*;

/// In pixels a second squared.
const ACCELERATION: f64 = 300.0;
/// dv/dt = -DRAG v.
const DRAG: f64 = 0.4;
/// In degrees for each pixel travelled.
const TURN: f64 = 0.5;

#[derive(Clone, Copy, Debug)]
pub struct Pose {
    pub center: Point,
    /// In degrees, clockwise from pointing right.
    pub heading: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct Motion {
    pub pose: Pose,
    /// In pixels a second. It is negative in reverse.
    pub speed: f64,
    pub size: Size,
}

impl Motion {
    /// `throttle` and `steering` are from -1 to 1.
    pub fn drive(&mut self, throttle: f64, steering: f64, seconds: f64, room: Size) {
        // The speed closes in on the one at which drag cancels the engine.
        let top_speed = throttle * ACCELERATION / DRAG;
        let change = (top_speed - self.speed) * (1.0 - (-DRAG * seconds).exp());
        let distance = top_speed * seconds - change / DRAG;
        self.speed += change;

        let fits = |distance| self.fits(self.pose.advanced(distance, steering), room);
        if fits(distance) {
            self.pose = self.pose.advanced(distance, steering);
            return;
        }
        // Halving finds where it touches the wall. Refusing the whole step would leave a gap, wider in a slow frame.
        let (mut free, mut blocked) = (0.0, distance);
        for _ in 0..20 {
            let middle = f64::midpoint(free, blocked);
            if fits(middle) { free = middle } else { blocked = middle }
        }
        (self.pose, self.speed) = (self.pose.advanced(free, steering), 0.0);
    }

    fn fits(&self, pose: Pose, room: Size) -> bool {
        let bounds = pose.matrix(self.size).transform_bounds(self.size.into());
        bounds.x >= 0.0 && bounds.y >= 0.0 && bounds.right() <= room.width && bounds.bottom() <= room.height
    }
}

impl Pose {
    /// Puts a picture of this size here, turned about its middle.
    pub fn matrix(self, size: Size) -> Matrix {
        Matrix::translation(-size.width / 2.0, -size.height / 2.0)
            .then(Matrix::rotation(self.heading))
            .then(Matrix::translation(self.center.x, self.center.y))
    }

    /// A steady turn is an arc of a circle. Its chord points halfway between the old heading and the new.
    fn advanced(self, distance: f64, steering: f64) -> Self {
        let turn = steering * TURN * distance;
        let half = (turn / 2.0).to_radians();
        let chord = if half == 0.0 { distance } else { distance * half.sin() / half };
        Self {
            center: self.center + Vector::from_angle(self.heading + turn / 2.0, chord),
            heading: self.heading + turn,
        }
    }
}
