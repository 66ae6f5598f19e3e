//! Easing functions and timing curves. These are Silverlight's formulas, which are not Penner's.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use footlight_display::tracks::{Approach, EaseCurve, EaseMode};

use crate::model::keywords::EasingMode;

/// Shapes an animation's progress. Each starts as `EaseOut`, as in markup; [`mode`](Self::mode) changes that.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Easing {
    curve: Curve,
    mode: EasingMode,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Curve {
    Power(f64),
    Sine,
    Circle,
    Back(f64),
    Exponential(f64),
    Elastic(f64, f64),
    Bounce(f64, f64),
    Spline([f64; 4]),
}

impl Easing {
    /// A steady rate.
    pub const LINEAR: Self = Self::power(1.0).mode(EasingMode::EaseIn);
    /// `QuadraticEase`
    pub const QUADRATIC: Self = Self::power(2.0);
    /// `CubicEase`
    pub const CUBIC: Self = Self::power(3.0);
    /// `QuarticEase`
    pub const QUARTIC: Self = Self::power(4.0);
    /// `QuinticEase`
    pub const QUINTIC: Self = Self::power(5.0);
    /// `SineEase`
    pub const SINE: Self = Self::out(Curve::Sine);
    /// `CircleEase`
    pub const CIRCLE: Self = Self::out(Curve::Circle);

    const fn out(curve: Curve) -> Self {
        Self { curve, mode: EasingMode::EaseOut }
    }

    /// `PowerEase`. Markup's default is 2.
    pub const fn power(power: f64) -> Self {
        Self::out(Curve::Power(power.max(0.0)))
    }

    /// `BackEase`. Markup's default is 1.
    pub const fn back(amplitude: f64) -> Self {
        Self::out(Curve::Back(amplitude))
    }

    /// `ExponentialEase`. Markup's default is 2.
    pub const fn exponential(exponent: f64) -> Self {
        Self::out(Curve::Exponential(exponent))
    }

    /// `ElasticEase`. Markup's defaults are 3 and 3.
    pub const fn elastic(oscillations: u32, springiness: f64) -> Self {
        Self::out(Curve::Elastic(oscillations as f64, springiness))
    }

    /// `BounceEase`. Markup's defaults are 3 and 2.
    pub const fn bounce(bounces: u32, bounciness: f64) -> Self {
        Self::out(Curve::Bounce(bounces as f64, if bounciness > 1.0 { bounciness } else { 1.01 }))
    }

    /// A `KeySpline`, which is CSS's `cubic-bezier`. Each x is brought within 0 to 1.
    pub const fn spline(x1: f64, y1: f64, x2: f64, y2: f64) -> Self {
        Self { curve: Curve::Spline([x1.clamp(0.0, 1.0), y1, x2.clamp(0.0, 1.0), y2]), mode: EasingMode::EaseIn }
    }

    /// The same curve at the other end, or at both.
    pub const fn mode(self, mode: EasingMode) -> Self {
        Self { mode, ..self }
    }

    /// The eased progress for a progress from 0 to 1. It may overshoot.
    #[inline]
    pub fn apply(self, t: f64) -> f64 {
        // Each mode is a way to turn and shrink the curve that eases in.
        let (along, start, scale) = match self.mode {
            EasingMode::EaseIn => (t, 0.0, 1.0),
            EasingMode::EaseOut => (1.0 - t, 1.0, -1.0),
            EasingMode::EaseInOut if t < 0.5 => (2.0 * t, 0.0, 0.5),
            EasingMode::EaseInOut => (2.0 - 2.0 * t, 1.0, -0.5),
        };
        let eased = start + scale * self.curve.at(along);
        // Absurd parameters overflow, and an element should not vanish for that.
        if eased.is_finite() { eased } else { t }
    }

    /// It in the GPU's form, unless its parameters are too extreme for an `f32`.
    pub(super) fn for_gpu(self) -> Option<Approach> {
        const MAX_PARAMETER: f64 = 16.0;
        let (curve, parameters) = match self.curve {
            Curve::Power(power @ 0.25..) => (EaseCurve::Power, [power, 0.0, 0.0, 0.0]),
            Curve::Sine => (EaseCurve::Sine, [0.0; 4]),
            Curve::Circle => (EaseCurve::Circle, [0.0; 4]),
            Curve::Back(amplitude) => (EaseCurve::Back, [amplitude, 0.0, 0.0, 0.0]),
            Curve::Exponential(exponent) => (EaseCurve::Exponential, [exponent, 0.0, 0.0, 0.0]),
            Curve::Elastic(swings, springiness) => (EaseCurve::Elastic, [swings, springiness, 0.0, 0.0]),
            Curve::Bounce(bounces, ratio @ 1.05..) => (EaseCurve::Bounce, [bounces, ratio, 0.0, 0.0]),
            Curve::Spline(handles) => (EaseCurve::Spline, handles),
            Curve::Power(_) | Curve::Bounce(..) => return None,
        };
        let mode = match self.mode {
            EasingMode::EaseIn => EaseMode::In,
            EasingMode::EaseOut => EaseMode::Out,
            EasingMode::EaseInOut => EaseMode::InOut,
        };
        let fits = parameters.iter().all(|parameter| parameter.abs() <= MAX_PARAMETER);
        fits.then(|| Approach::Eased(curve, mode, parameters.map(|parameter| parameter as f32)))
    }
}

impl Curve {
    fn at(self, t: f64) -> f64 {
        let growth = |rate: f64| if rate.abs() < 1e-9 { t } else { (rate * t).exp_m1() / rate.exp_m1() };
        match self {
            Self::Power(1.0) => t,
            Self::Power(2.0) => t * t,
            Self::Power(3.0) => t * t * t,
            Self::Power(4.0) => t * t * t * t,
            Self::Power(5.0) => t * t * t * t * t,
            Self::Power(power) => t.powf(power),
            _ if t <= 0.0 || t >= 1.0 => t.clamp(0.0, 1.0),
            Self::Sine => 1.0 - (FRAC_PI_2 * t).cos(),
            Self::Circle => 1.0 - (1.0 - t * t).sqrt(),
            Self::Back(amplitude) => t * t * t - amplitude * t * (PI * t).sin(),
            Self::Exponential(exponent) => growth(exponent),
            Self::Elastic(swings, springiness) => growth(springiness) * ((TAU * swings + FRAC_PI_2) * t).sin(),
            Self::Bounce(bounces, ratio) => bounce(t, bounces, ratio),
            Self::Spline([x1, y1, x2, y2]) => Bezier::new(y1, y2).at(Bezier::new(x1, x2).solve(t)),
        }
    }
}

/// Parabolic arcs, each `ratio` times as wide and as high as the last. The curve ends at the top of the final one.
fn bounce(t: f64, bounces: f64, ratio: f64) -> f64 {
    /// Up to this many, counting arcs is quicker than taking logarithms.
    const FEW: f64 = 16.0;
    let last_width =
        if bounces <= FEW { (0..bounces as u32).fold(1.0, |width, _| width * ratio) } else { ratio.powf(bounces) };
    let widths_before = |width: f64| (width - 1.0) / (ratio - 1.0);
    let along = t * (widths_before(last_width) + last_width / 2.0);
    // The arc that `along` is in has the greatest width that is at most this.
    let limit = 1.0 + along * (ratio - 1.0);
    let width = if bounces <= FEW {
        (0..bounces as u32).fold(1.0, |width, _| if width * ratio <= limit { width * ratio } else { width })
    } else {
        ratio.powf(limit.log(ratio).floor())
    };
    let within = (along - widths_before(width)) / width;
    width / last_width * 4.0 * within * (1.0 - within)
}

/// One coordinate of a cubic Bézier curve from 0 to 1, as the coefficients of its polynomial from the highest.
#[derive(Clone, Copy)]
struct Bezier([f64; 3]);

impl Bezier {
    fn new(first: f64, second: f64) -> Self {
        Self([1.0 + 3.0 * (first - second), 3.0 * (second - 2.0 * first), 3.0 * first])
    }

    fn at(self, w: f64) -> f64 {
        let [a, b, c] = self.0;
        ((a * w + b) * w + c) * w
    }

    /// The parameter at which a curve that never falls has a value.
    fn solve(self, value: f64) -> f64 {
        /// Halley's method triples the correct digits at each step, so the step after one this small would be negligible.
        const SMALL_STEP: f64 = 1e-4;
        const MAX_STEPS: usize = 4;
        let [a, b, c] = self.0;
        let mut w = value;
        for _ in 0..MAX_STEPS {
            let error = self.at(w) - value;
            let slope = (3.0 * a * w + 2.0 * b) * w + c;
            let step = error * slope / (slope * slope - error * (3.0 * a * w + b));
            w -= step;
            if step.abs() < SMALL_STEP * slope && (0.0..=1.0).contains(&w) {
                return w;
            }
        }
        self.bisect(value)
    }

    /// As `solve`, where the curve is too flat for that.
    #[cold]
    fn bisect(self, value: f64) -> f64 {
        let (mut low, mut high) = (0.0, 1.0);
        for _ in 0..30 {
            let middle = (low + high) / 2.0;
            *(if self.at(middle) < value { &mut low } else { &mut high }) = middle;
        }
        (low + high) / 2.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_curve_has_silverlights_value_at_three_tenths() {
        let curves = [
            (Easing::QUADRATIC, 0.09),
            (Easing::CUBIC, 0.027),
            (Easing::QUARTIC, 0.0081),
            (Easing::QUINTIC, 0.00243),
            (Easing::SINE, 0.108_993),
            (Easing::CIRCLE, 0.046_061),
            (Easing::back(1.0), -0.215_705),
            (Easing::exponential(2.0), 0.128_676),
            (Easing::elastic(3, 3.0), -0.011_964),
            (Easing::bounce(3, 2.0), 0.138_75),
        ];
        for (easing, value) in curves {
            assert!((easing.mode(EasingMode::EaseIn).apply(0.3) - value).abs() < 1e-6, "{easing:?}");
            assert!((easing.apply(0.7) - (1.0 - value)).abs() < 1e-6, "{easing:?}");
            assert!((easing.mode(EasingMode::EaseInOut).apply(0.15) - value / 2.0).abs() < 1e-6, "{easing:?}");
        }
    }

    #[test]
    fn a_key_spline_is_a_cubic_bezier() {
        assert!((Easing::spline(0.25, 0.1, 0.25, 1.0).apply(0.5) - 0.8024).abs() < 1e-4);
    }
}
