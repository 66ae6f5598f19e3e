//! The listings of `docs/tutorial.md`, saved and run as a reader would.

use footlight::prelude::*;
use footlight_script::ScriptOptions;

use super::Scripted;

/// The game as it stands after the first `count` listings.
fn after_listings(count: usize) -> Scripted {
    let listings = include_str!("../../../docs/tutorial.md").split(" title=\"").skip(1).map(|rest| {
        let (name, rest) = rest.split_once('"').unwrap();
        (name, rest.split_once("```").unwrap().0.trim_start())
    });
    let listings: Vec<_> = listings.collect();
    assert_eq!(listings.len(), 5, "a new listing needs a test");
    Scripted::with_files(&listings[..count], ScriptOptions::new()).unwrap()
}

#[test]
fn the_first_scene_has_its_basket() {
    after_listings(1).gives(&[("Canvas.GetLeft(basket)", "240.0")]);
}

#[test]
fn the_first_script_moves_the_basket_300_pixels_a_second_or_to_the_mouse() {
    let mut game = after_listings(3);
    game.host.send(Input::KeyDown(Key::Right));
    game.run_to(0.5).send(Input::KeyUp(Key::Right)).gives(&[("round(Canvas.GetLeft(basket))", "390")]);
    game.send(Input::PointerMove(Point::new(100.0, 200.0))).gives(&[("Canvas.GetLeft(basket)", "100.0")]);
}

#[test]
fn the_finished_game_counts_catches_until_a_miss_and_keeps_the_best() {
    let mut game = after_listings(5);
    game.run_to(1.0);
    // A star falls from 0.8 s on, at 140 pixels a second: it meets the basket after 2.3 s, and is lost after 2.8.
    for (offset, until, label) in [(0, 3.2, "1   Best 1"), (0, 4.0, "2   Best 2"), (200, 5.22, "0   Best 2")] {
        let x = game.eval(&format!("(Canvas.GetLeft(sky.Children[0]) - 40 + {offset}) % 400 + 40"));
        game.send(Input::PointerMove(Point::new(x.parse().unwrap(), 200.0)));
        game.run_to(until).gives(&[("label.Text", &format!("'Caught {label}'"))]);
    }
}
