use footlight::prelude::*;
use footlight_kit::{Body, BodyId, Collider, Kit};
use footlight_script::Script;

use super::{Played, write_files};

const THREE: &str =
    "ramp = Line(0, 100, 200, 100)\nrock = Circle(300, 130, 30)\nfloor = Rectangle(500, 110, 100, 20)\n";

fn drop_ball(played: &mut Played, x: f64, y: f64, speed: f64) -> BodyId {
    let ball = Body::dynamic(Collider::circle(10.0)).at(Point::new(x, y)).velocity(Vector::new(0.0, speed));
    Kit::physics(played.host.context(), |physics, _| physics.add(ball)).unwrap()
}

fn height(played: &mut Played, body: BodyId) -> f64 {
    Kit::physics(played.host.context(), |physics, _| physics.position(body)).unwrap().y.round()
}

#[test]
fn entities_are_solid_about_their_centres_and_named_by_their_variables() {
    let mut played = Played::new(THREE, "");
    let balls = [100.0, 300.0, 452.0].map(|x| drop_ball(&mut played, x, 50.0, 0.0));
    played.wait(1.0).assert_no_problems();
    assert_eq!(balls.map(|ball| height(&mut played, ball)), [90.0; 3]);
    assert_eq!(played.eval("ramp.name, rock.name, floor.name"), "('ramp', 'rock', 'floor')");
}

#[test]
fn a_line_is_solid_on_top_when_it_runs_left_to_right() {
    let mut played = Played::new("a = Line(0, 100, 200, 100)\nb = Line(500, 100, 300, 100)\n", "");
    let [from_below, through] =
        [drop_ball(&mut played, 100.0, 150.0, -500.0), drop_ball(&mut played, 400.0, 50.0, 0.0)];
    played.wait(1.5);
    assert!(height(&mut played, from_below) == 90.0 && height(&mut played, through) > 500.0);
}

#[test]
fn the_arguments_are_fields_and_setting_them_moves_the_body() {
    let mut played = Played::new(THREE, "");
    assert_eq!(played.eval("ramp.x1, ramp.y1, ramp.x2, ramp.y2"), "(0.0, 100.0, 200.0, 100.0)");
    assert_eq!(
        played.eval("rock.x, rock.y, rock.r, floor.x, floor.y, floor.w, floor.h"),
        "(300.0, 130.0, 30.0, 500.0, 110.0, 100.0, 20.0)"
    );
    played.eval("ramp.y1 = ramp.y2 = 200; rock.r = 10; floor.y += 100; floor.h = 40");
    let balls = [100.0, 300.0, 500.0].map(|x| drop_ball(&mut played, x, 50.0, 0.0));
    played.wait(1.0);
    assert_eq!(balls.map(|ball| height(&mut played, ball)), [190.0, 110.0, 180.0]);
}

#[test]
fn init_runs_once_with_the_entities_and_tick_counts_steps_and_milliseconds() {
    let logic = "calls = []\ndef init():\n\tcalls.append(floor.w + shared)\n    \ndef tick(t, e):\n\tcalls.append((t, e))\n\t\t";
    let mut played = Played::new(&format!("{THREE}shared = 1"), logic);
    assert_eq!(played.wait(1.0).eval("calls[:4]"), "[101.0, (1, 17), (2, 16), (3, 17)]");
    assert_eq!(played.eval("calls[-1][0], sum(e for t, e in calls[1:])"), "(60, 1000)");
}

#[test]
fn on_contact_fires_on_every_step_of_a_contact_until_the_handler_is_taken_off() {
    let logic = "seen = []\ndef touch(sender, args):\n\tseen.append((sender.name, args.isNew, round(args.y)))\nfloor.onContact += touch\n";
    let mut played = Played::new(THREE, logic);
    drop_ball(&mut played, 500.0, 90.0, 0.0);
    assert_eq!(
        played.wait(4.0).eval("len(seen), seen[0], set(seen[1:])"),
        "(240, ('floor', True, 100), {('floor', False, 100)})"
    );
    played.eval("floor.onContact -= touch");
    assert_eq!(played.wait(0.1).eval("len(seen)"), "240");
}

#[test]
fn an_entity_is_no_obstacle_while_it_is_not_active_or_once_it_is_destroyed() {
    let mut played = Played::new(THREE, "");
    for (change, is_solid) in [
        ("active = False", false),
        ("active = False; floor.active = True", true),
        ("Destroy()", false),
        ("Die()", false),
    ] {
        played.level.restart(played.host.context()).unwrap();
        let ball = drop_ball(&mut played, 500.0, 90.0, 0.0);
        played.wait(3.0).eval(&format!("floor.{change}"));
        assert_eq!(height(played.wait(0.5), ball) == 90.0, is_solid, "{change}");
        assert_eq!(
            played.eval("floor.active, floor.name, floor.w"),
            format!("({}, 'floor', 100.0)", if is_solid { "True" } else { "False" })
        );
    }
}

#[test]
fn a_handler_may_destroy_its_sender_and_make_entities() {
    let logic = "def swap(sender, args):\n\tglobal net\n\tsender.Die()\n\tnet = Line(0, 300, 900, 300)\nfloor.onContact += swap\n";
    let mut played = Played::new(THREE, logic);
    let balls = [490.0, 520.0].map(|x| drop_ball(&mut played, x, 90.0, 0.0));
    played.wait(1.5).assert_no_problems();
    assert_eq!(
        (balls.map(|ball| height(&mut played, ball)), played.eval("net.name, floor.xaml")),
        ([290.0; 2], "('net', None)".into())
    );
}

#[test]
fn ground_that_tick_moves_carries_its_load() {
    let mut played = Played::new(
        "belt = Rectangle(0, 110, 100, 20)\nbox = Crate(0, 90, 20, 20)\n",
        "def tick(t, e):\n\tbelt.x += 1\n",
    );
    assert_eq!(played.wait(2.0).eval("belt.x, abs(box.x - belt.x) < 6"), "(120.0, True)");
}

#[test]
fn xaml_is_the_visual_from_the_skin_between_the_background_and_the_foreground() -> Result<()> {
    let skin = r#"<Visuals><Visual Type="RectangleSurface">
        <Canvas.RenderTransform><TransformGroup>
            <TranslateTransform X="{CenterOffset.X}" Y="{CenterOffset.Y}"/><TranslateTransform X="{Center.X}" Y="{Curr.Y}"/>
        </TransformGroup></Canvas.RenderTransform>
        <Rectangle Tag="floor" Width="{Width}" Height="{Height}" Fill="Red"/></Visual>
        <Visual Type="LineSurface"><Line Tag="ramp" X1="{P1.X}" Y1="{P1.Y}" X2="{P2.X}" Y2="{P2.Y}" Stroke="Red" StrokeThickness="4"/></Visual>
        <Visual Type="CircleSurface"><Ellipse Width="{Diameter}" Height="{Angle}"/></Visual></Visuals>"#;
    let layer = |tag| {
        format!(
            "<!-- {tag} -->\n<Canvas xmlns=\"http://schemas.microsoft.com/client/2007\">\n\t<Rectangle Tag=\"{tag}\" Width=\"900\" Height=\"500\" Fill=\"Blue\"/>\n</Canvas> "
        )
    };
    let (back, front) = (layer("back"), layer("front"));
    let mut played = Played::with_files(&[
        ("skin.xaml", skin),
        ("one/entities.py", THREE),
        ("one/background.xaml", &back),
        ("one/foreground.xaml", &front),
    ])?;
    played.eval("floor.w = 200");
    let cx = played.wait(0.05).host.context();
    for (x, y, expected) in
        [(401.0, 101.0, "front floor back"), (399.0, 101.0, "front back"), (199.0, 101.0, "front ramp back")]
    {
        let tags =
            cx.elements_at(Point::new(x, y)).into_iter().filter_map(|it| cx.get(it, Element::TAG).ok()?.to::<String>());
        assert_eq!(tags.collect::<Vec<_>>().join(" "), expected);
    }
    assert_eq!(played.eval("rock.xaml.Children[0].Width"), "60.0");
    played.eval("rock.xaml = '<TextBlock Text=\"hi\"/>'");
    assert_eq!(played.eval("[child.Text for child in rock.xaml.Children]"), "['hi']");
    played.assert_no_problems();
    Ok(())
}

#[test]
fn a_level_has_a_start_and_a_goal_only_if_it_says_so() {
    let (plain, marked) =
        (Played::new(THREE, ""), Played::new("s = Start(5, 6)\ng = Goal(50, 60)\nc = Circle(0, 0, 1)\n", ""));
    assert_eq!((plain.level.start(), marked.level.start()), (None, Some(Point::new(5.0, 6.0))));
    assert_eq!(["g", "c"].map(|name| marked.level.is_goal(marked.level.body(name).unwrap())), [true, false]);
}

#[test]
fn flat_and_inverted_entities_load_and_impossible_ones_are_located_errors() {
    let mut played = Played::new("a = Line(5, 5, 5, 5)\nb = Rectangle(0, 0, -10, 0)\nc = Circle(0, 0, 0)\n", "");
    let source = played.wait(0.1).level.source();
    for bad in ["b = Circle(0, 0, 1e999)", "b = Circle(0, 0)", "b = Circle(0, 0, 'r')", "b = Circle(0, 0, 1"] {
        let error = played.level.set_source(played.host.context(), &format!("a = Circle(0, 0, 1)\n{bad}")).unwrap_err();
        played.assert_source(&source);
        assert!(
            matches!(error.diagnostics(), [only] if only.file() == "one/entities.py" && only.line() == 2),
            "{error}"
        );
    }
}

#[test]
fn a_fault_in_the_logic_is_a_located_warning_and_the_level_plays_on() {
    let mut played = Played::new(THREE, "def tick(t, e):\n\tglobal last\n\tlast = t\n\tflor.x = 1\n");
    assert_eq!(played.wait(0.5).eval("last"), "30");
    let warnings = played.host.warnings();
    assert!(matches!(warnings, [only] if (only.file(), only.line()) == ("one/logic.py", 4)), "{warnings:?}");
}

#[test]
fn loading_a_level_leaves_nothing_of_the_last_and_a_broken_one_leaves_the_last_playing() -> Result<()> {
    let files = [
        ("one/entities.py", THREE),
        ("two/entities.py", "only = Circle(0, 0, 5)\n"),
        ("bad/entities.py", "x = Circle(0, 0, 5)\n1 / 0\n"),
    ];
    let mut played = Played::with_files(&files)?;
    let (objects, world) = (played.wait(0.1).host.context().object_count(), played.world());
    played.level.load(played.host.context(), "two")?;
    let ball = drop_ball(&mut played, 500.0, 50.0, 0.0);
    assert!(height(played.wait(1.0), ball) > 400.0 && played.eval("'floor' in globals()") == "False");
    played.level.load(played.host.context(), "one")?;
    assert!(["bad", "missing"].iter().all(|folder| played.level.load(played.host.context(), folder).is_err()));
    assert_eq!((played.wait(0.1).host.context().object_count(), played.world()), (objects, world));
    Ok(())
}

#[test]
fn a_scripted_game_plays_a_level_against_the_bodies_of_its_markup_and_can_edit_it() -> Result<()> {
    let markup = r#"<Canvas><x:Code Source="page.py"/><Camera x:Name="camera" Width="800" Height="600">
        <Ellipse x:Name="ball" Canvas.Left="490" Width="20" Height="20" Physics.Body="Dynamic"/></Camera></Canvas>"#;
    let page = "level = Level(camera)\neditor = LevelEditor(level, camera)\nlevel.Load('one')\nmet = set()\n\
                level.floor.onContact += lambda sender, args: met.add(args.other.Name)\n";
    let folder = write_files(&[("main.xaml", markup), ("page.py", page), ("one/entities.py", THREE)])?;
    let mut host = App::new(folder.path().join("main.xaml")).extension(Kit::register).headless(Script::start)?;
    host.run_to(1.0)?;
    host.send(Input::KeyDown(Key::Space));
    host.run_to(1.1)?;
    let (script, cx) = host.game_and_context();
    let found = script.eval(cx, "met, round(Canvas.GetTop(ball)), len(level.Entities), editor.IsOpen")?;
    assert_eq!(found.as_deref(), Some("({'ball'}, 80, 3, True)"));
    assert!(host.warnings().is_empty(), "{:?}", host.warnings());
    Ok(())
}
