//! A firefly catches sparks. Its looks are in `assets/`.

use footlight::actions::Actions;
use footlight::prelude::*;

/// How eagerly the firefly goes where it is told.
const PULL: f64 = 6.0;
/// In pixels a second.
const KEY_SPEED: f64 = 480.0;
const REACH: f64 = 36.0;
const SPARK_SECS: f64 = 5.0;

struct Firefly {
    body: Element,
    sparks: Element,
    spark: Template,
    goal: Point,
    /// The newest finger, which steers.
    finger: Option<u64>,
    caught: u32,
}

fn app() -> App {
    let markup = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/main.xaml");
    App::new(markup).id("{id}").title("{id}").extension(Actions::register)
}

fn main() -> Result<()> {
    app().with_flags().run(Firefly::new)
}

impl Firefly {
    fn new(cx: &mut Context) -> Result<Self> {
        let (body, sparks) = (cx.find("firefly")?, cx.find("sparks")?);
        let spark = Template::parse(include_str!("../assets/spark.xaml"))?;
        let mut game = Self { body, sparks, spark, goal: cx.position(body)?, finger: None, caught: 0 };
        game.set_score(cx, 0)?;
        game.add_spark(cx)?;
        cx.every(1.2, Self::add_spark)?;
        let touchpad = cx.find("touchpad")?;
        for kind in [Element::MOUSE_MOVE, Element::TOUCH_DOWN, Element::TOUCH_MOVE, Element::TOUCH_UP] {
            cx.on(touchpad, kind, Self::steer)?;
        }
        Actions::on_pressed(cx, "Pause", Self::toggle_pause)?;
        Ok(game)
    }

    fn steer(&mut self, _: &mut Context, event: &mut Event) -> Result<()> {
        if event.kind() == Element::TOUCH_DOWN {
            self.finger = event.touch_id();
        }
        // The mouse has no id, so it steers while no finger does.
        if event.touch_id() == self.finger {
            self.goal = event.position().unwrap_or(self.goal);
            if event.kind() == Element::TOUCH_UP {
                self.finger = None;
            }
        }
        Ok(())
    }

    fn toggle_pause(&mut self, cx: &mut Context) -> Result<()> {
        let pauses = !cx.is_world_paused();
        if pauses {
            cx.pause_world();
        } else {
            cx.resume_world();
        }
        cx.set(cx.find("paused")?, Element::OPACITY, if pauses { 1.0 } else { 0.0 })
    }

    fn add_spark(&mut self, cx: &mut Context) -> Result<()> {
        let spark = cx.spawn(&self.spark, self.sparks)?;
        let room = cx.viewport();
        let place = Point::new(room.width * cx.random_range(0.1..0.9), room.height * cx.random_range(0.25..0.8));
        cx.set_position(spark, place)
    }

    fn set_score(&mut self, cx: &mut Context, score: u32) -> Result<()> {
        self.caught = score;
        let best = cx.settings().get("best")?.unwrap_or(0);
        if score > best {
            cx.settings().set("best", score)?;
            if let Err(error) = cx.settings().save() {
                // A full disk is no reason to stop playing.
                cx.warn(cx.root(), error);
            }
        }
        cx.set(cx.find("score")?, TextBlock::TEXT, score.to_string())?;
        cx.set(cx.find("best")?, TextBlock::TEXT, format!("Best {}", best.max(score)))
    }
}

impl Game for Firefly {
    fn rendering(&mut self, cx: &mut Context, frame: Frame) -> Result<()> {
        let keys = Actions::direction(cx, "Left", "Right", "Up", "Down")?;
        let goal = self.goal + keys * KEY_SPEED * frame.delta_secs();
        self.goal = Point::new(goal.x.clamp(0.0, cx.viewport().width), goal.y.clamp(0.0, cx.viewport().height));
        let way = self.goal - cx.position(self.body)?;
        let place = cx.position(self.body)? + way * (PULL * frame.delta_secs()).min(1.0);
        cx.set_position(self.body, place)?;
        if way.x.abs() > 2.0 {
            cx.set(cx.find_object("facing")?, ScaleTransform::SCALE_X, way.x.signum())?;
        }

        let sparks: Vec<_> = cx.children(self.sparks)?.collect();
        for spark in sparks {
            let light = cx.get(spark, Element::OPACITY)? - frame.delta_secs() / SPARK_SECS;
            cx.set(spark, Element::OPACITY, light)?;
            if (cx.position(spark)? - place).length() < REACH {
                cx.remove(spark)?;
                self.set_score(cx, self.caught + 1)?;
                cx.begin(cx.find_object("flare")?)?;
            } else if light <= 0.0 {
                cx.remove(spark)?;
                self.set_score(cx, 0)?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn flying_to_a_spark_scores() -> Result<()> {
        let mut host = app().headless(Firefly::new)?;
        let (game, cx) = host.game_and_context();
        let spark = cx.children(game.sparks)?.next().expect("the game starts with a spark");
        let place = cx.position(spark)?;
        host.send(Input::PointerMove(place));
        host.run_to(1.0)?;
        assert_eq!(host.game().caught, 1);
        Ok(())
    }
}
