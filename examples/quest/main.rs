//! Click on the map, and the hero walks there. T shows his trail.
//!
//! He sets off in a straight line, by storyboard. When the rendering callback sees an obstacle just ahead,
//! a key-frame storyboard takes over and follows an A* route until the way is straight again.

mod hero;
#[cfg(test)]
mod tests;

use footlight::prelude::*;
use footlight_kit::{NavGrid, ParticleFactory};

use hero::Hero;

/// The side of a cell of the grid, in pixels.
const CELL: f64 = 20.0;
const SECONDS_PER_CELL: f64 = 0.1;
/// In pixels a second.
const SPEED: f64 = CELL / SECONDS_PER_CELL;

#[derive(Clone, Copy)]
struct Walk {
    storyboard: Object,
    goal: Point,
    is_detour: bool,
}

struct Quest {
    hero: Hero,
    /// Where the hero stood in the last frame. It is never in an obstacle.
    here: Point,
    walk: Option<Walk>,
    /// Black where there is an obstacle.
    mask: Bitmap,
    grid: NavGrid,
    trail: Element,
    footprints: ParticleFactory,
}

fn app() -> App {
    App::new(concat!(env!("CARGO_MANIFEST_DIR"), "/quest/quest.xaml")).size(960, 600)
}

fn main() -> Result<()> {
    app().with_flags().run(Quest::new)
}

impl Quest {
    fn new(cx: &mut Context) -> Result<Self> {
        let map = cx.find("map")?;
        cx.on(map, Element::MOUSE_LEFT_BUTTON_DOWN, move |quest: &mut Self, cx, event| {
            let Some(pointer) = event.position() else { return Ok(()) };
            let point = cx.point_in(map, pointer)?;
            quest.click(cx, point)
        })?;
        cx.every(0.06, Self::take_step)?;

        let (hero, trail) = (Hero::new(cx)?, cx.find("trail")?);
        let mask = cx.bitmap("mask.png")?;
        let footprints = ParticleFactory::new(Template::parse(include_str!("footprint.xaml"))?, trail);
        Ok(Self {
            here: cx.position(hero.element)?,
            hero,
            walk: None,
            grid: NavGrid::from_mask(&mask, CELL as u32)?,
            mask,
            trail,
            footprints: footprints.life_span(20.0).opacity(1.0, 0.0),
        })
    }

    fn click(&mut self, cx: &mut Context, point: Point) -> Result<()> {
        if self.mask.pixel(point.x as u32, point.y as u32).is_none_or(|pixel| pixel == Color::BLACK) {
            return Ok(());
        }
        // The grid is coarser than the mask, so a click right beside an obstacle means the nearest free cell.
        let goal = if self.grid.is_open(point) { Some(point) } else { self.grid.nearest_open(point, 2.0 * CELL) };
        let Some(goal) = goal else { return play(cx, "refuse") };
        cx.set_position(cx.find("marker")?, goal)?;
        play(cx, "ripple")?;
        self.walk_straight(cx, goal)
    }

    fn walk_straight(&mut self, cx: &mut Context, goal: Point) -> Result<()> {
        let seconds = self.here.distance(goal) / SPEED;
        let storyboard = self.set_off(cx, Tween::to(goal.x).secs(seconds), Tween::to(goal.y).secs(seconds))?;
        self.walk = Some(Walk { storyboard, goal, is_detour: false });
        Ok(())
    }

    fn detour(&mut self, cx: &mut Context, goal: Point) -> Result<()> {
        let Some(route) = self.grid.route(self.here, goal) else {
            self.halt(cx)?;
            return play(cx, "refuse");
        };
        // The route starts in the middle of his own cell, and he need not step back to that.
        let skipped = usize::from(route.get(1).is_some_and(|&next| self.grid.is_clear(self.here, next)));
        let (mut left, mut top, mut seconds) = (Tween::keys(), Tween::keys(), 0.0);
        for &cell in &route[skipped..] {
            seconds += SECONDS_PER_CELL;
            (left, top) = (left.key(seconds, cell.x), top.key(seconds, cell.y));
            if self.grid.is_clear(cell, goal) {
                break;
            }
        }
        let storyboard = self.set_off(cx, left, top)?;
        self.walk = Some(Walk { storyboard, goal, is_detour: true });
        Ok(())
    }

    /// Takes over from any walk, from where he stands.
    fn set_off(&mut self, cx: &mut Context, left: Tween<f64>, top: Tween<f64>) -> Result<Object> {
        self.halt(cx)?;
        let hero = self.hero.element;
        cx.begin(Storyboard::new().animate(hero, Canvas::LEFT, left).animate(hero, Canvas::TOP, top))
    }

    fn halt(&mut self, cx: &mut Context) -> Result<()> {
        if let Some(walk) = self.walk.take() {
            cx.cancel(walk.storyboard)?;
        }
        cx.set_position(self.hero.element, self.here)
    }

    fn take_step(&mut self, cx: &mut Context) -> Result<()> {
        if self.walk.is_none() {
            return self.hero.stand(cx);
        }
        self.footprints.emit(cx, self.here, Vector::ZERO)?;
        self.hero.stride(cx)
    }
}

impl Game for Quest {
    fn rendering(&mut self, cx: &mut Context, _: Frame) -> Result<()> {
        if cx.keyboard().was_pressed(Key::T) {
            let hidden = cx.get(self.trail, Element::VISIBILITY)? == Visibility::Collapsed;
            cx.set(self.trail, Element::VISIBILITY, if hidden { Visibility::Visible } else { Visibility::Collapsed })?;
        }

        let Some(Walk { storyboard, goal, is_detour }) = self.walk else { return Ok(()) };
        let now = cx.position(self.hero.element)?;
        // Looking from where he last stood also catches a slow frame that has carried him into a wall, or through it.
        let ahead = now + (goal - now).clamp_length(CELL);
        if !is_detour && !self.grid.is_clear(self.here, ahead) {
            return self.detour(cx, goal);
        }
        self.hero.face(cx, now - self.here)?;
        self.here = now;

        // A storyboard from Rust is freed once it has completed.
        match (cx.exists(storyboard), is_detour) {
            (true, _) => Ok(()),
            (false, true) => self.walk_straight(cx, goal),
            (false, false) => self.halt(cx),
        }
    }
}

/// Begins a storyboard that the markup names.
fn play(cx: &mut Context, name: &str) -> Result<()> {
    cx.begin(cx.find_object(name)?)?;
    Ok(())
}
