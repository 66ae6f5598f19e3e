//! What the ship, the rocks and the shots have in common.

use footlight::prelude::*;
use footlight_kit::{Circle, wrap};

/// The size of the field in the markup. A Viewbox fits it to the window.
pub const FIELD: Rect = Rect::new(0.0, 0.0, 960.0, 600.0);

/// Collision circles are smaller than the art, so that a near miss is a miss.
const SOLID_PART: f64 = 0.85;

/// An element that is drawn round its own 0,0 and drifts over the field.
pub struct Body {
    pub element: Element,
    pub position: Point,
    /// In pixels a second.
    pub velocity: Vector,
    /// Of the art.
    pub radius: f64,
}

impl Body {
    /// Moves on. Once it is out of sight on one side, it comes in on the other.
    pub fn drift(&mut self, cx: &mut Context, seconds: f64) -> Result<()> {
        self.position = wrap(self.position + self.velocity * seconds, FIELD.inflate(self.radius));
        cx.set_position(self.element, self.position)
    }

    pub fn touches(&self, other: &Self) -> bool {
        self.circle().intersects(other.circle())
    }

    fn circle(&self) -> Circle {
        Circle::new(self.position, self.radius * SOLID_PART)
    }
}
