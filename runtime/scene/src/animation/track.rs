//! The one format for a number or a colour whose value follows from the time alone.
//!
//! A track is steady, eased or made of key frames, and may repeat and reverse. It gives the values that a
//! [`Channel`](super::channel::Channel) would, from 40 bytes.

use footlight_display::tracks;
use footlight_markup::Color;
use smallvec::SmallVec;

use super::clock::Schedule;
use super::curve::timed_keys;
use super::plan::{Animation, Motion};
use super::quantity::{Unit, lerp};
use super::{Easing, Repeat};
use crate::model::{DenseWriter, Model, ObjectId, PropertyId, SlotId, Value, pack_color, unpack_color};

#[derive(Clone, Copy)]
pub(super) struct Track {
    from: f64,
    to: f64,
    /// In ticks of its parent's time.
    begin: i32,
    duration: u32,
    /// Where its values go, if its property is dense.
    pub slot: Option<SlotId>,
    pub object: ObjectId,
    /// For an eased track, its place in `Curves::easings`. For key frames, that in `Curves::keys` of the next one.
    curve: u32,
    property: u16,
    /// How many legs it runs, or 0 for ever. There and back is two.
    legs: u8,
    flags: TrackFlags,
}

bitflags::bitflags! {
    #[derive(Clone, Copy)]
    struct TrackFlags: u8 {
        const REVERSES = 1;
        const EASED = 1 << 1;
        const KEYED = 1 << 2;
        /// Its numbers are packed colours.
        const COLOR = 1 << 3;
        /// It has lost its property.
        const DISABLED = 1 << 4;
        /// The GPU evaluates it, and its value is computed when it is read.
        const DEFERRED = 1 << 5;
    }
}

/// The key frames and easings of a run's tracks.
#[derive(Clone, Default)]
pub(super) struct Curves {
    /// For each track: its origin at time 0, its key frames, and a last one that is never reached.
    keys: SmallVec<[Key; 4]>,
    easings: SmallVec<[Easing; 2]>,
}

#[derive(Clone, Copy)]
struct Key {
    time: f64,
    value: f64,
    approach: Approach,
}

/// How a track gets to a key frame.
#[derive(Clone, Copy)]
enum Approach {
    Jump,
    Steady,
    /// By one of `Curves::easings`.
    Eased(u32),
}

impl Curves {
    pub fn is_empty(&self) -> bool {
        self.keys.is_empty() && self.easings.is_empty()
    }

    fn add_easing(&mut self, easing: Easing) -> u32 {
        /// A storyboard uses a few easings again and again.
        const SEARCHED: usize = 32;
        let recent = self.easings.iter().rev().take(SEARCHED).position(|&known| known == easing);
        if recent.is_none() {
            self.easings.push(easing);
        }
        (self.easings.len() - 1 - recent.unwrap_or(0)) as u32
    }
}

/// A value of a unit as the one number that a track has for it.
fn to_number(unit: Unit, value: &Value) -> f64 {
    match (unit, value) {
        (Unit::Color, Value::Color(color)) => pack_color(*color),
        (Unit::Color, _) => 0.0,
        _ => unit.read(value).0[0],
    }
}

impl Track {
    /// A track with an animation's timing and target, if the animation fits this format. It has no values yet.
    #[inline]
    pub fn new(model: &Model, animation: &Animation, unit: Unit, schedule: &Schedule) -> Option<Self> {
        let timing = schedule.timing;
        let legs = match timing.repeat {
            Repeat::Forever => 0,
            Repeat::Count(count) if count.fract() == 0.0 && (1.0..128.0).contains(&count) => {
                count as u8 * (1 + u8::from(timing.reverses))
            }
            _ => return None,
        };
        let has_shape = match (&animation.motion, unit) {
            (Motion::Keys(keys), Unit::Number | Unit::Color) => !keys.is_empty(),
            (Motion::Between { .. }, Unit::Number) => true,
            // A sum of colours may be out of range.
            (Motion::Between { by, .. }, Unit::Color) => *by == Value::Null,
            _ => false,
        };
        let fits = has_shape && timing.is_steady() && !animation.additive && !animation.cumulative;
        fits.then_some(())?;
        let mut flags = TrackFlags::empty();
        flags.set(TrackFlags::REVERSES, timing.reverses);
        flags.set(TrackFlags::COLOR, unit == Unit::Color);
        Some(Self {
            from: 0.0,
            to: 0.0,
            begin: i32::try_from(timing.begin as i64).ok()?,
            duration: u32::try_from(schedule.duration as i64).ok().filter(|&duration| duration > 0)?,
            slot: model.store[animation.target.id].slot(animation.property),
            object: animation.target.id,
            curve: 0,
            property: u16::try_from(animation.property.0).ok()?,
            legs,
            flags,
        })
    }

    /// Gives it its values. `origin` reads what the property shows now, and `base` its unanimated value.
    #[inline]
    pub fn set_motion(
        &mut self,
        animation: &Animation,
        origin: impl FnOnce() -> Value,
        base: impl FnOnce() -> Value,
        curves: &mut Curves,
    ) {
        let unit = if self.flags.contains(TrackFlags::COLOR) { Unit::Color } else { Unit::Number };
        let given = |value: &Value| (*value != Value::Null).then(|| to_number(unit, value));
        match &animation.motion {
            Motion::Between { from, to, by, easing } => {
                self.from = given(from).unwrap_or_else(|| to_number(unit, &origin()));
                self.to = given(to).or(given(by).map(|by| self.from + by)).unwrap_or_else(|| to_number(unit, &base()));
                if *easing != Easing::LINEAR {
                    self.flags |= TrackFlags::EASED;
                    self.curve = curves.add_easing(*easing);
                }
            }
            Motion::Keys(keys) => {
                self.flags |= TrackFlags::KEYED;
                curves.keys.push(Key { time: 0.0, value: to_number(unit, &origin()), approach: Approach::Jump });
                self.curve = curves.keys.len() as u32;
                for (time, key) in timed_keys(keys, Some(unit), self.duration.into()) {
                    let approach = match key.easing {
                        None => Approach::Jump,
                        Some(Easing::LINEAR) => Approach::Steady,
                        Some(easing) => Approach::Eased(curves.add_easing(easing)),
                    };
                    curves.keys.push(Key { time, value: to_number(unit, &key.value), approach });
                }
                curves.keys.push(Key { time: f64::INFINITY, value: 0.0, approach: Approach::Jump });
            }
            Motion::Along(_) => {}
        }
    }

    pub fn property(&self) -> PropertyId {
        PropertyId(self.property.into())
    }

    /// Whether it still has its property.
    pub fn is_enabled(&self) -> bool {
        !self.flags.contains(TrackFlags::DISABLED)
    }

    pub fn disable(&mut self) {
        self.flags |= TrackFlags::DISABLED;
    }

    pub fn is_deferred(&self) -> bool {
        self.flags.contains(TrackFlags::DEFERRED)
    }

    pub fn set_deferred(&mut self, is_deferred: bool) {
        self.flags.set(TrackFlags::DEFERRED, is_deferred);
    }

    /// What it would write at its parent's time.
    pub fn value(mut self, now: f64, curves: Option<&Curves>) -> Option<f64> {
        self.at(now, curves)
    }

    /// It in the GPU's form, with a time of its parent's as 0. `None` if it does not fit that, or has not begun.
    pub fn for_gpu(&self, now: f64, curves: Option<&Curves>) -> Option<tracks::Track> {
        let duration = f64::from(self.duration);
        let most_legs = if self.legs == 0 { f64::INFINITY } else { f64::from(self.legs) };
        let elapsed = (now - f64::from(self.begin)).min(most_legs * duration);
        (elapsed >= 0.0 && tracks::DURATIONS.contains(&self.duration)).then_some(())?;
        // Legs are left behind in pairs, so that the same ones run backwards. The last is kept.
        let past_legs = 2.0 * (elapsed / (2.0 * duration)).min((most_legs - 1.0) / 2.0).floor();
        Some(tracks::Track {
            phase: (elapsed - past_legs * duration) as u32,
            duration: self.duration,
            legs: self.legs.saturating_sub(past_legs as u8),
            reverses: self.flags.contains(TrackFlags::REVERSES),
            keys: self.keys_for_gpu(curves)?,
        })
    }

    fn keys_for_gpu(&self, curves: Option<&Curves>) -> Option<SmallVec<[tracks::KeyFrame; 2]>> {
        let convert = |key: &Key| {
            let approach = match key.approach {
                Approach::Jump => tracks::Approach::Jump,
                Approach::Steady => tracks::Approach::Steady,
                Approach::Eased(easing) => curves?.easings[easing as usize].for_gpu()?,
            };
            let fits = key.time < f64::from(tracks::MAX_TICKS);
            fits.then_some(tracks::KeyFrame { time: key.time.ceil() as u32, value: key.value, approach })
        };
        if !self.flags.contains(TrackFlags::KEYED) {
            let is_eased = self.flags.contains(TrackFlags::EASED);
            let approach = if is_eased { Approach::Eased(self.curve) } else { Approach::Steady };
            let from = Key { time: 0.0, value: self.from, approach: Approach::Jump };
            return [from, Key { time: self.duration.into(), value: self.to, approach }].iter().map(convert).collect();
        }
        let keys = &curves?.keys;
        let first = keys[..self.curve as usize].iter().rposition(|key| key.time.is_infinite()).map_or(0, |at| at + 1);
        let count = keys[first..].iter().position(|key| key.time.is_infinite()).filter(|&it| it <= tracks::MAX_KEYS)?;
        keys[first..first + count].iter().map(convert).collect()
    }

    /// When it ends or, if it never does, when its first pass does.
    pub fn span(&self) -> f64 {
        let legs = self.legs.max(1 + u8::from(self.flags.contains(TrackFlags::REVERSES)));
        f64::from(self.begin) + f64::from(self.duration) * f64::from(legs)
    }

    /// Its number at its parent's time. `None` before it begins, once it is disabled, and while it is deferred.
    #[inline(always)]
    fn at(&mut self, now: f64, curves: Option<&Curves>) -> Option<f64> {
        let progress = self.progress(now)?;
        if self.flags.difference(TrackFlags::REVERSES).is_empty() {
            return Some(lerp(self.from, self.to, progress));
        }
        if self.flags.intersects(TrackFlags::DISABLED | TrackFlags::DEFERRED) {
            return None;
        }
        let (from, to, share) = match curves {
            Some(curves) if self.flags.contains(TrackFlags::KEYED) => self.between_keys(progress, curves),
            Some(curves) if self.flags.contains(TrackFlags::EASED) => {
                (self.from, self.to, curves.easings[self.curve as usize].apply(progress))
            }
            _ => (self.from, self.to, progress),
        };
        Some(if self.flags.contains(TrackFlags::COLOR) { lerp_colors(from, to, share) } else { lerp(from, to, share) })
    }

    /// How far it is through its duration, from 0 to 1.
    #[inline(always)]
    fn progress(&self, now: f64) -> Option<f64> {
        let legs = (now - f64::from(self.begin)) / f64::from(self.duration);
        let reverses = self.flags.contains(TrackFlags::REVERSES);
        if legs < 0.0 {
            None
        } else if self.legs > 0 && legs >= f64::from(self.legs) {
            Some(if reverses { 0.0 } else { 1.0 })
        } else if reverses {
            // There and back is the distance from the nearest even number.
            Some((legs - 2.0 * round(legs / 2.0)).abs())
        } else {
            let from_nearest = legs - round(legs);
            Some(from_nearest + f64::from(u8::from(from_nearest < 0.0)))
        }
    }

    /// The values of the key frames on either side of a progress, and the share of the way between them.
    #[inline(always)]
    fn between_keys(&mut self, progress: f64, curves: &Curves) -> (f64, f64, f64) {
        let keys = curves.keys.as_slice();
        let time = round(progress * f64::from(self.duration));
        let mut next = self.curve as usize;
        while keys[next].time <= time {
            next += 1;
        }
        while keys[next - 1].time > time {
            next -= 1;
        }
        self.curve = next as u32;
        let from = &keys[next - 1];
        let to = &keys[next];
        let share = (time - from.time) / (to.time - from.time);
        match to.approach {
            Approach::Jump => (from.value, from.value, 1.0),
            Approach::Steady => (from.value, to.value, share),
            Approach::Eased(easing) => (from.value, to.value, curves.easings[easing as usize].apply(share)),
        }
    }
}

/// Writes the values that some tracks have at their parent's time.
#[inline]
pub(super) fn write_tracks(model: &mut Model, mut tracks: &mut [Track], curves: Option<&Curves>, now: f64) {
    loop {
        let Some((at, number)) = write_routed(&mut model.dense_writer(), tracks, curves, now) else { return };
        let track = &tracks[at];
        match track.slot {
            Some(_) => model.log_value(track.object, track.property()),
            None if track.flags.contains(TrackFlags::COLOR) => {
                model.write(track.object, track.property(), Some(unpack_color(number).into()));
            }
            None => model.write(track.object, track.property(), Some(number.into())),
        }
        tracks = &mut tracks[at + 1..];
    }
}

/// Writes dense values up to the first track that has no slot, or whose change must be logged.
/// Returns the place and the number of that one.
#[inline(always)]
fn write_routed(
    writer: &mut DenseWriter<'_>,
    tracks: &mut [Track],
    curves: Option<&Curves>,
    now: f64,
) -> Option<(usize, f64)> {
    for (at, track) in tracks.iter_mut().enumerate() {
        if let Some(number) = track.at(now, curves)
            && !track.slot.is_some_and(|slot| writer.write(slot, number))
        {
            return Some((at, number));
        }
    }
    None
}

/// Rounds a number of less than 2^51, for which the baseline x86-64 has no instruction.
#[inline(always)]
fn round(number: f64) -> f64 {
    const ROUNDER: f64 = 6_755_399_441_055_744.0;
    number + ROUNDER - ROUNDER
}

#[inline(always)]
fn lerp_colors(from: f64, to: f64, share: f64) -> f64 {
    let [from, to] = [from, to].map(unpack_color);
    let channel = |from: u8, to: u8| (f64::from(from) + (f64::from(to) - f64::from(from)) * share + 0.5) as u8;
    pack_color(Color::argb(channel(from.a, to.a), channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b)))
}
