//! Aseprite's tags, which its own files and its JSON sheets both have, as animations.

use footlight::custom::SheetAnimation;
use footlight::{Error, Result};

/// The most frames that an animation shows, with its repeats.
const MAX_STEPS: usize = 1 << 16;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Direction {
    Forward,
    Reverse,
    PingPong,
    PingPongReverse,
}

pub(super) struct Tag {
    pub name: String,
    pub first: usize,
    pub last: usize,
    pub direction: Direction,
    /// How many times it plays, where each way of a ping-pong is one. 0 is for ever.
    pub repeats: usize,
}

impl Tag {
    /// `durations` has the seconds of each of the sprite's frames.
    pub fn animation(&self, durations: &[f64]) -> Result<SheetAnimation> {
        let name = &self.name;
        if self.first > self.last || self.first >= durations.len() {
            return Err(Error::new(format!("the tag `{name}` has frames that the sprite does not")));
        }
        let mut pass: Vec<_> = (self.first..=self.last.min(durations.len() - 1)).collect();
        if matches!(self.direction, Direction::Reverse | Direction::PingPongReverse) {
            pass.reverse();
        }
        if pass.len().saturating_mul(self.repeats) > MAX_STEPS {
            return Err(Error::new(format!("the tag `{name}` shows over {MAX_STEPS} frames")));
        }
        // A ping-pong shows the frame at each end once.
        let turns = matches!(self.direction, Direction::PingPong | Direction::PingPongReverse) && pass.len() > 1;
        let mut frames = pass.clone();
        for _ in 1..self.repeats {
            if turns {
                pass.reverse();
            }
            frames.extend(&pass[usize::from(turns)..]);
        }
        if turns && self.repeats == 0 {
            frames.extend(pass[1..pass.len() - 1].iter().rev());
        }
        let frames = frames.into_iter().map(|frame| (frame, durations[frame])).collect();
        Ok(SheetAnimation::new(name.clone(), frames, self.repeats == 0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tag_plays_its_frames_in_its_direction_as_often_as_it_says() {
        for (direction, repeats, expected) in [
            (Direction::Forward, 0, &[1, 2, 3][..]),
            (Direction::Reverse, 2, &[3, 2, 1, 3, 2, 1]),
            (Direction::PingPong, 0, &[1, 2, 3, 2]),
            (Direction::PingPong, 1, &[1, 2, 3]),
            (Direction::PingPongReverse, 3, &[3, 2, 1, 2, 3, 2, 1]),
        ] {
            let tag = Tag { name: "run".into(), first: 1, last: 3, direction, repeats };
            let animation = tag.animation(&[0.1; 5]).unwrap();
            assert_eq!(animation.frames.iter().map(|frame| frame.0).collect::<Vec<_>>(), expected);
            assert_eq!(animation.loops, repeats == 0);
        }
    }
}
