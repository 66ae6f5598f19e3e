//! Generators and coroutines that wait.

use footlight::prelude::*;

use super::Scripted;

const LOG: &str = "log = []\ndef note(what): log.append((what, round(Game.Time, 2)))\n";

fn start(content: &str, code: &str) -> Scripted {
    Scripted::new(content, &format!("{LOG}{code}"))
}

#[test]
fn waits_add_up_to_their_sum_at_any_frame_rate() {
    let code =
        "def steps():\n    for _ in range(100):\n        yield 0.02\n    log.append(Game.Time)\nGame.Run(steps())";
    for rate in [10, 50, 60, 144] {
        let mut game = start("", code);
        for _ in 0..3 * rate {
            game.host.step(1.0 / f64::from(rate)).unwrap();
        }
        let end: f64 = game.eval("log[0]").parse().unwrap();
        assert!((2.0..2.001 + 1.0 / f64::from(rate)).contains(&end), "{end} at {rate} Hz");
    }
}

#[test]
fn waits_do_not_drift_across_routines_that_wait_for_each_other() {
    let code = "def child(): yield 0.02\ndef parent():\n    for _ in range(50):\n        yield Game.Run(child())\n    note('end')\nGame.Run(parent())";
    start("", code).run_to(2.0).gives(&[("log", "[('end', 1.0)]")]);
}

#[test]
fn a_routine_waits_for_another_and_gets_its_result() {
    let code = "
def child(word):
    yield 0.25
    return word
def parent():
    note((yield Game.Run(child('run'))))
    note((yield child('nested')))
    note((yield from child('from')))
routine = Game.Run(parent())
";
    let expected = "([('run', 0.25), ('nested', 0.5), ('from', 0.75)], False)";
    start("", code).run_to(1.0).gives(&[("log, routine.IsRunning", expected)]);
}

#[test]
fn a_coroutine_awaits_time_a_storyboard_an_event_and_a_routine() {
    let code = "
async def pause():
    await Wait(0.1)
    return 'paused'
async def play():
    note(await pause())
    await Storyboard(Duration=0.18)
    note('played')
    note((await root.KeyDown).Key)
    return await Game.Run(pause())
routine = Game.Run(play())
";
    let mut game = start("", code);
    game.run_to(0.5).send(Input::KeyDown(Key::A)).send(Input::KeyDown(Key::B)).run_to(1.0);
    game.gives(&[("log, routine.Result", "([('paused', 0.1), ('played', 0.3), ('A', 0.52)], 'paused')")]);
}

#[test]
fn real_time_passes_while_the_world_is_paused() {
    let code = "
async def menu():
    Game.IsPaused = True
    await Wait(0.5, real=True)
    Game.IsPaused = False
    await Wait(0.25)
    note('end')
Game.Run(menu())
";
    start("", code).run_to(0.7).gives(&[("log", "[]")]);
    start("", code).run_to(0.8).gives(&[("log", "[('end', 0.25)]")]);
}

#[test]
fn stopping_a_routine_runs_its_finally_and_frees_what_waits_for_it() {
    let code = "
def blink():
    try:
        while True: yield root.KeyDown
    finally:
        note('closed')
def watch(): note((yield blinking))
def itself():
    yield 0.2
    own.Stop()
    yield 0.1
    note('never')
blinking, own = Game.Run(blink()), Game.Run(itself())
Game.Run(watch())
Game.After(0.1, blinking.Stop)
";
    start("", code).run_to(1.0).gives(&[("log, root.KeyDown.handlers", "([('closed', 0.1), (None, 0.1)], [])")]);
}

#[test]
fn a_routine_ends_once_its_owner_is_out_of_the_tree() {
    let code = "
def spin(name):
    while True:
        yield 0.2
        note(name)
routines = [Game.Run(spin(it.Name), owner=it) for it in (a, b)]
Game.After(0.3, a.Destroy)
Game.After(0.5, lambda: root.Children.Remove(b))
";
    let mut game = start(r#"<Line x:Name="a"/><Line x:Name="b"/>"#, code);
    game.run_to(1.0)
        .gives(&[("log, [it.IsRunning for it in routines]", "([('a', 0.2), ('b', 0.2), ('b', 0.4)], [False, False])")]);
}

#[test]
fn an_async_handler_goes_on_as_a_routine() {
    let code = "async def arrive(sender, args):\n    await Wait(0.1)\n    note('markup')\n\
                async def later():\n    await Wait(0.1)\n    note('timer')\nGame.After(0.1, later)";
    start(r#"<Line Loaded="arrive"/>"#, code).run_to(1.0).gives(&[("log", "[('markup', 0.1), ('timer', 0.2)]")]);
}

#[test]
fn an_exception_goes_to_the_routine_that_waits_or_else_is_reported_at_its_line() {
    let code = "
def fail():
    yield 0.1
    1 / 0
def careful():
    try: yield Game.Run(fail())
    except ZeroDivisionError: note('caught')
    yield root
Game.Run(careful())
";
    let mut game = start("", code);
    let found = game.run_to(1.0).only_problem();
    assert!(found.line() == 10 && found.message().contains("a routine waits for"), "{found}");
    assert_eq!(game.eval("log"), "[('caught', 0.1)]");
    game.refuses(&[("Game.Run(fail)", "a routine is a call")]);
}

#[test]
fn finished_routines_and_timers_leave_nothing_behind() {
    let code = "def short(): yield 0.05\n\
                CompositionTarget.Rendering += lambda s, e: (Game.Run(short()), Game.After(0.05, lambda: e))";
    assert!(start("", code).run_to(15.0).host.context().object_count() < 300);
}

#[test]
fn timers_that_fall_due_in_one_frame_fire_in_order_unless_an_earlier_one_stops_them() {
    let code = "Game.After(0.115, lambda: note('late'))\nbomb = Game.After(0.11, lambda: note('never'))\n\
                Game.After(0.105, lambda: (note('early'), bomb.Stop()))";
    start("", code).run_to(0.5).gives(&[("log", "[('early', 0.12), ('late', 0.12)]")]);
}
