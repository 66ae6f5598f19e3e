//! The hero's poses.

use footlight::prelude::*;

/// How far the near leg swings in each frame of the walk cycle, in degrees.
const CYCLE: [f64; 8] = [0.0, 24.0, 38.0, 24.0, 0.0, -24.0, -38.0, -24.0];

pub struct Hero {
    pub element: Element,
    /// An index into `CYCLE`.
    frame: usize,
    pose: Object,
    near_leg: Object,
    far_leg: Object,
    arm: Object,
}

impl Hero {
    pub fn new(cx: &mut Context) -> Result<Self> {
        Ok(Self {
            element: cx.find("hero")?,
            frame: 0,
            pose: cx.find_object("pose")?,
            near_leg: cx.find_object("nearLeg")?,
            far_leg: cx.find_object("farLeg")?,
            arm: cx.find_object("arm")?,
        })
    }

    /// Looks left or right. Going straight up or down, he keeps looking the same way.
    pub fn face(&self, cx: &mut Context, movement: Vector) -> Result<()> {
        if movement.x.abs() > 0.1 {
            cx.set(self.pose, ScaleTransform::SCALE_X, movement.x.signum())?;
        }
        Ok(())
    }

    pub fn stride(&mut self, cx: &mut Context) -> Result<()> {
        self.show(cx, (self.frame + 1) % CYCLE.len())
    }

    pub fn stand(&mut self, cx: &mut Context) -> Result<()> {
        self.show(cx, 0)
    }

    fn show(&mut self, cx: &mut Context, frame: usize) -> Result<()> {
        self.frame = frame;
        let swing = CYCLE[frame];
        cx.set(self.near_leg, RotateTransform::ANGLE, swing)?;
        cx.set(self.far_leg, RotateTransform::ANGLE, -swing)?;
        cx.set(self.arm, RotateTransform::ANGLE, -0.7 * swing)?;
        // He dips as his legs part, which keeps his feet on the ground.
        cx.set(self.pose, CompositeTransform::TRANSLATE_Y, swing.abs() / 16.0)
    }
}
