//! A firefly catches sparks. Its looks are in `assets/`.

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
    caught: u32,
}

fn app() -> App {
    App::new(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/main.xaml")).id("{id}").title("{id}")
}

fn main() -> Result<()> {
    app().with_flags().run(Firefly::new)
}

impl Firefly {
    fn new(cx: &mut Context) -> Result<Self> {
        let (body, sparks) = (cx.find("firefly")?, cx.find("sparks")?);
        let spark = Template::parse(include_str!("../assets/spark.xaml"))?;
        let mut game = Self { body, sparks, spark, goal: cx.position(body)?, caught: 0 };
        game.set_score(cx, 0)?;
        game.add_spark(cx)?;
        cx.every(1.2, Self::add_spark)?;
        cx.on(cx.root(), Element::MOUSE_MOVE, |game: &mut Self, cx, _| {
            game.goal = cx.pointer().position().unwrap_or(game.goal);
            Ok(())
        })?;
        Ok(game)
    }

    fn add_spark(&mut self, cx: &mut Context) -> Result<()> {
        let spark = cx.spawn(&self.spark, self.sparks)?;
        let place = Point::new(cx.random_range(60.0..740.0), cx.random_range(110.0..400.0));
        cx.set_position(spark, place)
    }

    fn set_score(&mut self, cx: &mut Context, score: u32) -> Result<()> {
        self.caught = score;
        let best = cx.settings().get("best")?.unwrap_or(0);
        if score > best {
            cx.settings().set("best", score)?;
            cx.settings().save()?;
        }
        cx.set(cx.find("score")?, TextBlock::TEXT, score.to_string())?;
        cx.set(cx.find("best")?, TextBlock::TEXT, format!("Best {}", best.max(score)))
    }
}

impl Game for Firefly {
    fn rendering(&mut self, cx: &mut Context, frame: Frame) -> Result<()> {
        let keys = Vector::new(cx.keyboard().axis(Key::Left, Key::Right), cx.keyboard().axis(Key::Up, Key::Down));
        let goal = self.goal + keys * KEY_SPEED * frame.delta_secs();
        self.goal = Point::new(goal.x.clamp(0.0, 800.0), goal.y.clamp(0.0, 500.0));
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
