use footlight::prelude::*;

use super::Played;

const RAMP: &str = "ramp = Line(100, 200, 300, 200)\n";
const ROCK: &str = "rock = Circle(400, 200, 30)\n";
const FLOOR: &str = "floor = Rectangle(600, 200, 100, 40)\n";

fn three() -> Played {
    Played::edited(&[RAMP, ROCK, FLOOR].concat(), "")
}

fn on_screen(played: &mut Played, x: f64, y: f64) -> Point {
    let cx = played.host.context();
    let point = cx.transform_between(cx.find("camera").unwrap(), None).unwrap().transform_point(Point::new(x, y));
    Point::new(point.x.round(), point.y.round())
}

#[test]
fn space_freezes_the_level_and_p_or_space_runs_it_again() {
    let mut played = Played::edited("box = Crate(0, 0, 9, 9)\n", "def tick(t, e):\n\tglobal last\n\tlast = t\n");
    let mut moves = |steps| {
        let before = played.play(steps).eval("box.y, last");
        (played.wait(0.1).eval("box.y, last") != before, played.host.game().editor.is_open())
    };
    assert_eq!(
        ["key press F1", "key press P", "key press P", "key press Space"].map(&mut moves),
        [(false, true), (true, true), (false, true), (true, false)]
    );
    played.assert_no_problems();
}

#[test]
fn a_click_ctrl_clicks_and_a_box_select() {
    let mut played = three();
    for (steps, left) in [
        ("click 200 204", [ROCK, FLOOR].concat()),
        ("click 200 204; click 410 210", [RAMP, FLOOR].concat()),
        ("click 410 210; click 700 400", [RAMP, ROCK, FLOOR].concat()),
        ("click 200 200; key down LeftCtrl; click 400 200; click 600 200; click 200 200; key up LeftCtrl", RAMP.into()),
        ("drag 290 100 380 300", FLOOR.into()),
        // This box meets the circle's bounds, and not the circle.
        ("drag 330 130 374 174", [RAMP, ROCK, FLOOR].concat()),
        ("ctrl A", String::new()),
    ] {
        played.play(steps).play("key press Delete").assert_source(&left);
        played.play("ctrl Z; key press Escape");
    }
}

#[test]
fn a_drag_moves_the_selection_onto_the_grid_unless_that_is_off() {
    let mut played = three();
    played.play("drag 50 100 450 300; drag 400 200 433 246");
    played.assert_source(&["ramp = Line(130, 250, 330, 250)\nrock = Circle(430, 250, 30)\n", FLOOR].concat());
    played.play("key press G; drag 600 200 603 196; key press Left");
    assert!(played.level.source().ends_with("floor = Rectangle(593, 196, 100, 40)\n"));
}

#[test]
fn handles_drag_line_ends_radii_and_corners() {
    let mut played = three();
    played.play(
        "click 200 200; drag 300 200 318 122; click 400 200; drag 430 200 452 200; click 600 200; drag 550 180 512 158",
    );
    played.assert_source(
        "ramp = Line(100, 200, 320, 120)\nrock = Circle(400, 200, 50)\nfloor = Rectangle(580, 190, 140, 60)\n",
    );
}

#[test]
fn escape_puts_back_what_is_being_dragged() {
    let mut played = three();
    assert_eq!(played.play("hold 400 200; move 500 300").eval("rock.x"), "500.0");
    played.play("key press Escape").assert_source(&[RAMP, ROCK, FLOOR].concat());
}

#[test]
fn tools_add_entities_under_new_names() {
    let mut played = Played::edited("line1 = Line(0, 0, 1, 1)", "");
    played.play("key press D2; drag 101 299 198 352; key press D3; drag 300 300 400 340; key press D4; click 500 300; key press D8; click 600 300");
    played.assert_source(
        "line1 = Line(0, 0, 1, 1)\nline2 = Line(100, 300, 200, 350)\nrectangle1 = Rectangle(350, 320, 100, 40)\n\
         circle1 = Circle(500, 300, 30)\ngoal1 = Goal(600, 300, 30)\n",
    );
    assert!(played.shows("rectangle1") && !played.play("key press N").shows("circle1"));
}

#[test]
fn copies_are_pasted_at_the_pointer_and_every_edit_can_be_undone_and_redone() {
    let mut played = three();
    let mut texts = vec![played.level.source()];
    for steps in
        ["click 400 200; ctrl C; move 702 398; ctrl V", "drag 700 400 700 300", "click 200 200; key press F", "ctrl X"]
    {
        texts.push(played.play(steps).level.source());
    }
    assert!(
        texts[1].ends_with("rock1 = Circle(700, 400, 30)\n") && texts[3].starts_with("ramp = Line(300, 200, 100, 200)")
    );
    texts.iter().rev().skip(1).for_each(|text| played.play("ctrl Z").assert_source(text));
    assert!(played.play("ctrl Z").level.is_saved());
    texts.iter().skip(1).for_each(|text| played.play("ctrl Y").assert_source(text));
}

#[test]
fn the_view_pans_and_zooms_about_the_pointer_and_the_game_gets_its_camera_back() {
    let mut played = three();
    assert_eq!(on_screen(played.play("pan 500 400 450 430"), 400.0, 200.0), Point::new(350.0, 230.0));
    assert_eq!(on_screen(played.play("wheel 350 230 1"), 480.0, 200.0), Point::new(450.0, 230.0));
    assert_eq!(played.play("drag 350 230 400 230").eval("rock.x"), "440.0");
    assert_eq!(on_screen(played.play("key press Space"), 400.0, 200.0), Point::new(400.0, 200.0));
}

#[test]
fn an_entity_that_comes_back_has_its_handlers_again() {
    let logic = "hits = 0\ndef hit(sender, args):\n\tglobal hits\n\thits += 1\nfloor.onContact += hit\n";
    let mut played = Played::edited(&[FLOOR, "box = Crate(640, 170, 10, 10)\n"].concat(), logic);
    assert!(played.play("click 600 200; key press Delete").shows("NameError"));
    assert_eq!(played.play("ctrl Z; key press Space").wait(0.5).eval("hits > 0"), "True");
}

#[test]
fn in_a_file_with_code_only_changed_arguments_are_rewritten_and_what_depends_on_them_follows() {
    let code = "y = 200\na = Circle(100, y, r=max(5, 20))\nb = Circle(a.x + 100, y, 20)\nfor i in range(2):\n\tCircle(400 + i, 300, 9)\n";
    let mut played = Played::edited(code, "");
    played.play("drag 100 200 130 200; drag 400 300 500 300").assert_source(&code.replace("(100,", "(130,"));
    assert_eq!(played.eval("b.x"), "230.0");
}

#[test]
fn lines_that_share_a_name_or_have_none_are_edited_apart() {
    let mut played = Played::edited("a = Circle(100, 200, 20)\na = Circle(200, 200, 20)\nCircle(300, 200, 20)\n", "");
    played.play("drag 100 200 100 250; drag 300 200 300 300");
    assert_eq!(played.level.source(), "a = Circle(100, 250, 20)\na = Circle(200, 200, 20)\nCircle(300, 300, 20)\n");
}

#[test]
fn after_any_run_of_edits_the_text_gives_the_world_and_undoing_them_all_gives_the_file() {
    let keys = ["D2", "D3", "D4", "D5", "D7", "D8", "Delete", "F", "G", "Left", "Escape", "Equal", "Minus"];
    let mut played = three();
    for _ in 0..120 {
        let mut pick = |count: usize| (played.host.context().random() * count as f64) as usize;
        let mut point = || format!("{} {}", 80 + 7 * pick(80), 150 + 7 * pick(15));
        let (from, to) = (point(), point());
        let step = match pick(5) {
            0 => format!("key press {}", keys[pick(keys.len())]),
            1 => format!("ctrl {}", ["C", "V", "X", "D", "Z", "Y"][pick(6)]),
            2 => format!("click {from}"),
            _ => format!("drag {from} {to}"),
        };
        played.play(&step);
    }
    let source = played.level.source();
    played.assert_source(&source);
    assert!(!played.level.is_saved());
    played.play(&["ctrl Z"; 100].join("; ")).assert_source(&[RAMP, ROCK, FLOOR].concat());
}
