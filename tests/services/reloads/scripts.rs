//! Scripts get new code and keep their state.

use footlight::prelude::*;
use footlight_script::Script;

use super::Watched;

const MAIN: &str = r#"<Canvas><x:Code Source="game.py"/></Canvas>"#;
const GAME: &str = "from ships import Ship, SPEED
STEP = 1
STRIDE = STEP * 10
total = 0
ship = Ship()
def tick(sender, args):
    global total
    total += STRIDE
CompositionTarget.Rendering += tick
";
const SHIPS: &str = "SPEED = 5
class Craft:
    def cry(self): return 'a'
class Ship(Craft):
    made = 0
    size = 1
    def __init__(self): Ship.made += 1
    def cry(self): return super().cry() + 'b'
";

fn start() -> Watched<Script> {
    Watched::with(&[("main.xaml", MAIN), ("game.py", GAME), ("ships.py", SHIPS)], Script::start)
}

fn eval(game: &mut Watched<Script>, code: &str) -> String {
    let (script, cx) = game.host.game_and_context();
    script.eval(cx, code).unwrap().unwrap_or_default()
}

// Each save runs one frame, and so does the start.
#[test]
fn a_handler_gets_new_code_and_constants_and_is_not_added_twice() -> Result<()> {
    let mut game = start();
    game.edit("game.py", "STEP = 1", "STEP = 2")?;
    assert_eq!(eval(&mut game, "total"), "30");
    game.edit("game.py", "+= STRIDE", "+= STRIDE * 100")?;
    assert_eq!(eval(&mut game, "total"), "2030");
    Ok(())
}

#[test]
fn instances_get_new_methods_and_importers_new_constants() -> Result<()> {
    let mut game = start();
    game.save(
        "ships.py",
        SHIPS.replace("'b'", "'c'").replace("'a'", "'z'").replace('5', "6").replace("size = 1", "size = 2"),
    )?;
    assert_eq!(
        eval(&mut game, "ship.cry(), Ship.made, ship.size, SPEED, isinstance(ship, Ship)"),
        "('zc', 1, 2, 6, True)"
    );
    Ok(())
}

#[test]
fn a_broken_script_is_located_and_the_old_code_runs_on() -> Result<()> {
    let mut game = start();
    for (text, code, line) in [("def (", "invalid-script", 10), ("\nlate = unknown", "script-error", 11)] {
        let error = game.save("game.py", format!("{GAME}{text}")).unwrap_err();
        assert!(matches!(error.diagnostics(), [only] if (only.code(), only.line()) == (code, line)), "{error}");
    }
    game.edit("game.py", "STEP = 1", "STEP = unknown = 1")?;
    assert_eq!(eval(&mut game, "total, late"), "(40, 1)");
    Ok(())
}

#[test]
fn an_edit_to_the_markup_brings_new_names_and_inline_code_and_runs_no_script_again() -> Result<()> {
    let mut game = start();
    game.edit(
        "main.xaml",
        "</Canvas>",
        "<Line Name=\"a\" X2=\"4\"/><x:Code Type=\"python\">runs = [1]\ndef f(): return 1</x:Code></Canvas>",
    )?;
    eval(&mut game, "runs.append(2)");
    game.edit("main.xaml", "return 1", "return 2")?;
    assert_eq!(eval(&mut game, "total, a.X2, runs, f()"), "(30, 4.0, [1, 2], 2)");
    Ok(())
}

#[test]
fn a_script_hears_that_a_file_which_it_has_read_is_saved() -> Result<()> {
    let code = "maps = [Game.ReadText('map.txt')]\nGame.FileChanged += lambda s, e: maps.append(Game.ReadText(e.Text))";
    let mut game = Watched::with(&[("main.xaml", MAIN), ("game.py", code), ("map.txt", "old")], Script::start);
    game.save("map.txt", "newer")?;
    assert_eq!(eval(&mut game, "maps"), "['old', 'newer']");
    Ok(())
}

#[test]
fn code_behind_classes_enums_and_dataclasses_keep_their_instances() -> Result<()> {
    let tank = r#"<Canvas x:Class="Tank"><Line x:Name="gun"/></Canvas>"#;
    let code = "import dataclasses, enum
class Mood(enum.Enum):
    CALM = 1
    def word(self): return 'old'
@dataclasses.dataclass
class Load:
    shells: int = 3
    def word(self): return 'old'
class Tank(Canvas):
    def changed(self, before, after): self.heard = 'old'
    Speed = DependencyProperty.Register(float, 1, changed)
tank, mood, load = Tank(), Mood.CALM, Load()
";
    let mut game = Watched::with(&[("main.xaml", MAIN), ("game.py", code), ("Tank.xaml", tank)], Script::start);
    game.save("game.py", code.replace("'old'", "'newer'"))?;
    game.edit("Tank.xaml", "</Canvas>", r#"<Line x:Name="mast"/></Canvas>"#)?;
    eval(&mut game, "tank.Speed = 2");
    assert_eq!(
        eval(
            &mut game,
            "tank.heard, mood.word(), load.word(), mood is Mood.CALM, type(Tank()) is type(tank), tank.mast"
        ),
        "('newer', 'newer', 'newer', True, True, <Line mast>)"
    );
    Ok(())
}
