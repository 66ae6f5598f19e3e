//! How one page gives way to another.

use footlight_markup::time::ticks;

use super::frame::{self, Layer};
use crate::{Context, Element, Matrix, Result, Transform, Value};

/// The size at which a zooming page starts.
const ZOOM_START: f64 = 0.85;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Effect {
    None,
    Fade,
    CrossFade,
    Slide,
    Zoom,
    Custom,
}

impl Effect {
    pub const WORDS: &[&str] = &["None", "Fade", "CrossFade", "Slide", "Zoom", "Custom"];
    /// A page's own may leave the choice to the frame.
    pub const PAGE_WORDS: &[&str] = &["Auto", "None", "Fade", "CrossFade", "Slide", "Zoom", "Custom"];

    pub fn named(word: &Value) -> Option<Self> {
        let all = [Self::None, Self::Fade, Self::CrossFade, Self::Slide, Self::Zoom, Self::Custom];
        Self::WORDS.iter().position(|known| *word == Value::Keyword(known)).map(|at| all[at])
    }
}

pub(super) struct Transition {
    effect: Effect,
    is_back: bool,
    duration: i64,
    elapsed: i64,
    /// The host of the page that comes in.
    entering: Option<Element>,
    /// These are removed at its end.
    pub leaving: Vec<Layer>,
}

/// How a page is shown at one moment.
#[derive(Clone, Copy)]
struct Pose {
    opacity: f64,
    scale: f64,
    /// In widths of the frame.
    shift: f64,
}

const AT_REST: Pose = Pose { opacity: 1.0, scale: 1.0, shift: 0.0 };

impl Transition {
    pub fn new(effect: Effect, secs: f64, is_back: bool, entering: Option<Element>, leaving: Vec<Layer>) -> Self {
        Self { effect, is_back, duration: ticks(secs), elapsed: 0, entering, leaving }
    }

    /// The poses of the page that enters, and of those that leave.
    fn poses(&self) -> (Pose, Pose) {
        let time = self.elapsed as f64 / self.duration as f64;
        let eased = time * time * (3.0 - 2.0 * time);
        // A page that is being replaced stays whole for a while, so that the background does not show through both.
        let remaining = if self.entering.is_some() { (2.0 * (1.0 - time)).min(1.0) } else { 1.0 - time };
        let fading_in = Pose { opacity: time, ..AT_REST };
        let fading_out = Pose { opacity: remaining, ..AT_REST };
        match self.effect {
            Effect::None | Effect::Custom => (AT_REST, AT_REST),
            Effect::Fade | Effect::CrossFade => (fading_in, fading_out),
            Effect::Slide => {
                let side = if self.is_back { -1.0 } else { 1.0 };
                (Pose { shift: side * (1.0 - eased), ..AT_REST }, Pose { shift: -side * eased, ..AT_REST })
            }
            Effect::Zoom => {
                let grown = |share: f64| ZOOM_START + (1.0 - ZOOM_START) * share;
                if self.is_back {
                    (fading_in, Pose { scale: grown(1.0 - eased), ..fading_out })
                } else {
                    (Pose { scale: grown(eased), ..fading_in }, fading_out)
                }
            }
        }
    }
}

impl Pose {
    fn apply(self, cx: &mut Context, frame: Element, host: Element) -> Result<()> {
        if !cx.exists(host) {
            return Ok(());
        }
        cx.set(host, Element::OPACITY, self.opacity)?;
        if self.scale == 1.0 && self.shift == 0.0 {
            return cx.clear(host, Element::RENDER_TRANSFORM);
        }
        let width = cx.get(frame, Element::ACTUAL_WIDTH)?;
        let height = cx.get(frame, Element::ACTUAL_HEIGHT)?;
        let inset = (1.0 - self.scale) / 2.0;
        // Whole pixels keep sliding text and pixel art sharp.
        let left = width * inset + (width * self.shift).round();
        let matrix = Matrix::new([self.scale, 0.0, 0.0, self.scale, left, height * inset]);
        cx.set(host, Element::RENDER_TRANSFORM, Transform::from(matrix))
    }
}

/// Starts a transition in a frame that has none.
pub(super) fn start(cx: &mut Context, frame: Element, transition: Transition) -> Result<()> {
    if transition.effect == Effect::Slide {
        clip_stage(cx, frame, true)?;
    }
    cx.0.screens.frame_mut(frame)?.transition = Some(transition);
    advance(cx, frame, 0)
}

/// Lets real ticks pass for a frame's transition, if it has one.
pub(super) fn advance(cx: &mut Context, frame: Element, real: i64) -> Result<()> {
    let is_live = cx.exists(frame);
    let Some(transition) = cx.0.screens.frame_mut(frame)?.transition.as_mut().filter(|_| is_live) else {
        return Ok(());
    };
    transition.elapsed = transition.elapsed.saturating_add(real);
    if transition.elapsed >= transition.duration {
        return finish(cx, frame);
    }
    let (entering, leaving) = transition.poses();
    let mut hosts: Vec<_> = transition.leaving.iter().map(|layer| (layer.host, leaving)).collect();
    hosts.extend(transition.entering.map(|host| (host, entering)));
    hosts.into_iter().try_for_each(|(host, pose)| pose.apply(cx, frame, host))
}

/// Takes a frame's transition to its end, if it has one.
pub(super) fn finish(cx: &mut Context, frame: Element) -> Result<()> {
    let Some(transition) = cx.0.screens.frame_mut(frame)?.transition.take() else { return Ok(()) };
    if transition.effect == Effect::Slide {
        clip_stage(cx, frame, false)?;
    }
    if let Some(host) = transition.entering {
        AT_REST.apply(cx, frame, host)?;
    }
    transition.leaving.into_iter().try_for_each(|layer| frame::remove_layer(cx, frame, layer))
}

/// Keeps sliding pages within the frame.
fn clip_stage(cx: &mut Context, frame: Element, is_clipped: bool) -> Result<()> {
    let stage = cx.children(frame)?.next();
    stage.map_or(Ok(()), |stage| cx.set(stage, Element::CLIP_TO_BOUNDS, is_clipped))
}
