//! The rules: the crowd follows the leader, and those who jump too soon or too late may trip.

use footlight::prelude::*;
use footlight_kit::{ParticleFactory, Sprite, SpriteLayer};

use crate::course::{CLEARANCE, Course, HALF_WIDTH, MIDDLE, SIGHT, on_screen, shadow};
use crate::person::Person;
use crate::scenery::{Scenery, part};

pub const STARTERS: usize = 80;
const MOST_RUNNERS: usize = 120;
const RUNNERS_PER_STAR: usize = 10;
/// In pixels. A larger crowd packs closer, so that all of it stays in sight.
const CROWD_LENGTH: f64 = 240.0;
/// In pixels a second, and what each second of a race adds to that.
const FIRST_SPEED: f64 = 190.0;
const ACCELERATION: f64 = 3.0;
/// How much sooner or later than the leader a runner may jump, in pixels.
const SLOPPINESS: f64 = 36.0;
const TRIP_CHANCE: f64 = 0.6;

struct Runner {
    person: Person,
    /// Its place on the road after the last update but one, and after the last.
    was: f64,
    place: f64,
    lane: f64,
    /// How much later than the leader it jumps.
    lateness: f64,
}

pub struct Race {
    pub is_on: bool,
    /// One for each runner over each bale.
    pub score: u32,
    pub course: Course,
    speed: f64,
    leader: Runner,
    runners: Vec<Runner>,
    fallen: Vec<Runner>,
    /// Where the leader was last shown.
    camera: f64,
    scenery: Scenery,
    field: Element,
    person: Template,
    props: SpriteLayer,
    dust: ParticleFactory,
    sparks: ParticleFactory,
}

impl Race {
    pub fn new(cx: &mut Context) -> Result<Self> {
        let course = cx.spawn(&Template::parse(include_str!("course.xaml"))?, cx.find("stage")?)?;
        let (field, effects) = (part(cx, course, "field")?, part(cx, course, "effects")?);
        let particles = |markup| Template::parse(markup).map(|particle| ParticleFactory::new(particle, effects));
        let person = Template::parse(include_str!("person.xaml"))?;
        let leader = Person::new(cx, &person, field, 84.0)?;
        let mut race = Self {
            is_on: false,
            score: 0,
            course: Course::default(),
            speed: FIRST_SPEED,
            leader: Runner { person: leader, was: 0.0, place: 0.0, lane: MIDDLE, lateness: 0.0 },
            runners: Vec::new(),
            fallen: Vec::new(),
            camera: 0.0,
            scenery: Scenery::new(cx, course, &person)?,
            field,
            person,
            props: SpriteLayer::new(field),
            dust: particles(include_str!("dust.xaml"))?.life_span(0.5).scale(0.8, 2.0).opacity(0.9, 0.0),
            sparks: particles(include_str!("spark.xaml"))?.life_span(0.8).gravity(300.0).opacity(1.0, 0.0),
        };
        race.recruit(cx, STARTERS, 40.0)?;
        Ok(race)
    }

    pub fn runner_count(&self) -> usize {
        self.runners.len()
    }

    pub fn start(&mut self, cx: &mut Context) -> Result<()> {
        (self.is_on, self.score, self.speed, self.course) = (true, 0, FIRST_SPEED, Course::default());
        sound(cx, "menu/start.wav", 1.0)?;
        self.recruit(cx, STARTERS.saturating_sub(self.runners.len()), SIGHT)
    }

    /// The jump starts where the player saw the leader, which is between two updates.
    pub fn jump(&mut self, cx: &mut Context) -> Result<()> {
        if self.course.jump(self.camera) {
            self.dust.burst(cx, on_screen(0.0, MIDDLE), 6, 20.0..70.0)?;
            sound(cx, "game/jump.wav", 1.0)?;
        }
        Ok(())
    }

    /// Adds runners at the back, the first of them `behind` the leader.
    fn recruit(&mut self, cx: &mut Context, count: usize, behind: f64) -> Result<()> {
        for number in 0..count.min(MOST_RUNNERS - self.runners.len()) {
            // Steps of the golden ratio spread them evenly across the road.
            let across = ((self.runners.len() as f64 * 0.618 + cx.random() * 0.15).fract() - 0.5) * 2.0;
            let (lane, place) = (MIDDLE + across * HALF_WIDTH, self.leader.place - behind - 3.0 * number as f64);
            let person = Person::new(cx, &self.person, self.field, 62.0 + 6.0 * across)?;
            let lateness = cx.random_range(-SLOPPINESS..SLOPPINESS);
            self.runners.push(Runner { person, was: place, place, lane, lateness });
        }
        Ok(())
    }

    pub fn update(&mut self, cx: &mut Context, secs: f64) -> Result<()> {
        let stride = self.speed * secs;
        (self.leader.was, self.leader.place) = (self.leader.place, self.leader.place + stride);
        let leader = self.leader.place;
        let spacing = CROWD_LENGTH / self.runners.len().max(STARTERS) as f64;
        for (rank, runner) in self.runners.iter_mut().enumerate() {
            // They close the gaps that the fallen leave.
            let wanted = leader - 45.0 - spacing * rank as f64;
            let hurry = (wanted - runner.place - stride).clamp(0.0, 160.0) * secs;
            (runner.was, runner.place) = (runner.place, runner.place + stride + hurry);
        }
        self.course.forget_behind(leader);
        for gone in self.fallen.extract_if(.., |runner| runner.place < leader - SIGHT) {
            cx.remove(gone.person.image())?;
        }
        if self.is_on {
            self.speed += ACCELERATION * secs;
            self.course.extend(cx, leader);
            self.catch_stars(cx)?;
            self.cross_bales(cx)?;
            self.is_on = !self.runners.is_empty();
        }
        Ok(())
    }

    fn catch_stars(&mut self, cx: &mut Context) -> Result<()> {
        let Self { leader, course, .. } = self;
        if let Some(star) = leader.passed(&course.stars).filter(|&star| course.clears(star, 0.0)) {
            course.stars.retain(|other| *other != star);
            self.sparks.burst(cx, on_screen(0.0, MIDDLE) - Vector::new(0.0, 105.0), 14, 80.0..220.0)?;
            self.recruit(cx, RUNNERS_PER_STAR, SIGHT)?;
            sound(cx, "game/star.wav", 1.0)?;
        }
        Ok(())
    }

    fn cross_bales(&mut self, cx: &mut Context) -> Result<()> {
        if self.leader.passed(&self.course.bales).is_some_and(|bale| self.course.lift(bale) > 1.9 * CLEARANCE) {
            sound(cx, "game/cheer.wav", 1.0)?;
        }
        let trips = |runner: &mut Runner| {
            let Some(bale) = runner.passed(&self.course.bales) else { return false };
            let clears = self.course.clears(bale, runner.lateness);
            self.score += u32::from(clears);
            !clears && cx.random() < TRIP_CHANCE
        };
        let tripped: Vec<_> = self.runners.extract_if(.., trips).collect();
        if !tripped.is_empty() {
            let pitch = cx.random_range(0.8..1.4);
            sound(cx, "game/trip.wav", pitch)?;
        }
        for runner in tripped {
            self.dust.burst(cx, on_screen(runner.place - self.camera, runner.lane - 15.0), 3, 30.0..90.0)?;
            runner.person.play(cx, "fall")?;
            cx.clear(runner.person.image(), Image::FRAME)?;
            let place = runner.place + cx.random_range(25.0..90.0);
            self.fallen.push(Runner { was: runner.place, place, ..runner });
        }
        Ok(())
    }

    /// Shows everything `share` of the way from the last update but one to the last.
    pub fn show(&mut self, cx: &mut Context, share: f64, secs: f64) -> Result<()> {
        self.camera = self.leader.between(share);
        self.scenery.show(cx, self.camera)?;
        let mut props: Vec<Sprite> = self.course.sprites(self.camera).collect();
        for runner in self.runners.iter().chain([&self.leader]) {
            let place = runner.between(share);
            let (ground, lift) =
                (on_screen(place - self.camera, runner.lane), self.course.lift(place - runner.lateness));
            runner.person.stand(cx, ground, lift)?;
            let gait = if lift > 0.0 { "jump" } else { "run" };
            runner.person.play(cx, if self.course.stumbles(place, runner.lateness) { "stumble" } else { gait })?;
            props.push(shadow(ground));
        }
        for runner in &mut self.fallen {
            // They slide to where they come to rest.
            runner.was += (runner.place - runner.was) * (6.0 * secs).min(1.0);
            runner.person.stand(cx, on_screen(runner.was - self.camera, runner.lane), 0.0)?;
        }
        self.props.draw(cx, props)
    }
}

impl Runner {
    fn between(&self, share: f64) -> f64 {
        self.was + (self.place - self.was) * share
    }

    /// The one of these places that it passed in the last update.
    fn passed(&self, places: &[f64]) -> Option<f64> {
        places.iter().copied().find(|place| (self.was..self.place).contains(place))
    }
}

pub fn sound(cx: &mut Context, path: &str, pitch: f64) -> Result<()> {
    let sound = cx.sound(path)?;
    cx.play_with(&sound, Playback::new().pitch(pitch));
    Ok(())
}
