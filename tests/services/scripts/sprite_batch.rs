//! Many sprites in one call.

use super::Scripted;

const DOT: &str = "dot = Template('<Ellipse Width=\"4\" Height=\"4\" Fill=\"Red\"/>')\n";

fn start(code: &str) -> Scripted {
    Scripted::new("", &format!("{DOT}{code}"))
}

#[test]
fn a_step_moves_each_sprite_about_its_middle_along_an_exact_arc() {
    let mut game =
        start("batch = SpriteBatch(root, dot)\nbatch.Acceleration = 0, 8\nsprite = batch.Add((10, 20), Vector(4, 0))");
    game.eval("for _ in range(4): batch.Step(0.25)");
    game.gives(&[
        ("batch.GetPosition(sprite), batch.GetVelocity(sprite)", "(Point(14.0, 24.0), Vector(4.0, 8.0))"),
        ("Canvas.GetLeft(batch.GetElement(sprite)), Canvas.GetTop(root.Children[0])", "(12.0, 22.0)"),
    ]);
}

#[test]
fn a_sprite_goes_when_its_time_is_up_it_leaves_the_bounds_or_it_is_removed() {
    let code = "
batch = SpriteBatch(root, dot)
batch.Bounds = Rect(0, 0, 100, 100)
brief, fast, shot, lost, kept = [batch.Add((5, 5), (v, 0), t) for v, t in [(0, 0.5), (200, 9), (0, 9), (0, 9), (0, 9)]]
batch.Remove(shot)
batch.GetElement(lost).Destroy()
batch.Step(1)
";
    let mut game = start(code);
    game.gives(&[
        (
            "list(batch) == [kept], len(batch), len(root.Children), batch.Remove(shot), brief in batch",
            "(True, 1, 1, False, False)",
        ),
        ("batch.Clear(), len(root.Children)", "(None, 0)"),
    ]);
    game.refuses(&[
        ("batch.GetPosition(kept)", "KeyError"),
        ("batch.AddMany([(0, 0)], [])", "1 positions and 0 velocities"),
    ]);
}

#[test]
fn queries_find_what_comparing_every_pair_finds() {
    let code = "
import random
def scatter(radius):
    batch = SpriteBatch(root, dot, radius)
    batch.AddMany([(random.uniform(-50, 50), random.uniform(-50, 50)) for _ in range(60)], [(0, 0)] * 60)
    return batch
a, b = scatter(3), scatter(5)
def near(p, q, reach): return [(i, j) for i in p for j in q if p.GetPosition(i).Distance(q.GetPosition(j)) < reach]
ship = Circle(Point(5, 5), 20)
";
    start(code).gives(&[
        ("a.Collisions(b) == near(a, b, 8) != []", "True"),
        ("b.Collisions(b) == [(i, j) for i, j in near(b, b, 10) if i < j] != []", "True"),
        ("a.Touching(ship) == [i for i in a if ship.IntersectsWith(Circle(a.GetPosition(i), 3))] != []", "True"),
        ("a.Touching(Rect(0, -99, 99, 198)) == [i for i in a if a.GetPosition(i).X > -3]", "True"),
    ]);
}
