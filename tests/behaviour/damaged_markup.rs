//! Valid markup that has been damaged is refused with a place, or else it plays. It never panics.

use footlight::prelude::*;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::stage::{Stage, seeded};

const SAMPLER: &str = include_str!("sampler.xaml");
const MENU: &str = include_str!("menu_sampler.xaml");
const SAMPLERS: &[&str] = &[SAMPLER, MENU];
const EXTREMES: &[&str] = &[
    "NaN",
    "Infinity",
    "-Infinity",
    "1e308",
    "-1e308",
    "1e30",
    "1e9",
    "99999999999999999999",
    "1e-300",
    "0",
    "-1",
    "",
];

/// Each number in the attributes of some markup, as a range of bytes.
fn numbers(markup: &str) -> Vec<std::ops::Range<usize>> {
    let is_digit = |c: char| c.is_ascii_digit() || c == '.';
    let starts = (1..markup.len()).filter(|&at| {
        markup[at..].starts_with(|c: char| c.is_ascii_digit()) && markup[..at].ends_with(['"', ',', ' ', ':'])
    });
    starts.map(|start| start..start + markup[start..].find(|c| !is_digit(c)).unwrap_or(0)).collect()
}

/// Each element that has no content, as a range of bytes.
fn empty_tags(markup: &str) -> Vec<std::ops::Range<usize>> {
    markup.match_indices("/>").filter_map(|(end, _)| Some(markup[..end].rfind('<')?..end + 2)).collect()
}

#[track_caller]
fn play(markup: &str) {
    let mut stage = match Stage::try_new(markup) {
        Ok(stage) => stage,
        Err(error) => return assert!(!error.diagnostics().is_empty(), "`{error}` has no place in:\n{markup}"),
    };
    for step in [0.15, 0.3, 100.0] {
        let left = PointerButton::Left;
        let click = |y: f64| {
            [
                Input::PointerMove(Point::new(if y == 5.0 { 400.0 } else { 20.0 }, y)),
                Input::PointerDown(left),
                Input::PointerUp(left),
            ]
        };
        let keys = [Key::Tab, Key::Right, Key::Down, Key::Enter].map(Input::KeyDown);
        [click(20.0), click(5.0)].concat().into_iter().chain(keys).for_each(|input| stage.host.send(input));
        stage.host.send(Input::Text("7".into()));
        // A state's storyboard is checked only when it is begun.
        if let Err(error) = stage.host.step(step) {
            return assert!(!error.diagnostics().is_empty(), "`{error}` has no place in:\n{markup}");
        }
        stage.cx().elements_in(Rect::new(10.0, 10.0, 30.0, 170.0));
        // Looking for warnings prepares everything for drawing.
        stage.warnings();
    }
}

#[test]
fn the_undamaged_markup_has_no_problem() {
    SAMPLERS.iter().for_each(|markup| assert_eq!(Stage::new(markup).warnings(), [""; 0]));
}

#[test]
fn no_number_is_too_extreme() {
    for (sampler, place) in SAMPLERS.iter().flat_map(|&it| numbers(it).into_iter().map(move |place| (it, place))) {
        for extreme in EXTREMES {
            let mut markup = sampler.to_owned();
            markup.replace_range(place.clone(), extreme);
            let line = markup[..place.start].lines().count();
            let outcome = std::panic::catch_unwind(|| play(&markup));
            assert!(outcome.is_ok(), "`{extreme}` in: {}", markup.lines().nth(line - 1).unwrap());
        }
    }
}

#[test]
fn extreme_numbers_draw_and_leave_nothing_behind() -> Result<()> {
    let mut stage = Stage::new(r#"<Grid Width="200" Height="200"/>"#);
    for place in numbers(SAMPLER) {
        for extreme in ["NaN", "Infinity", "1e30", "1e9", "-1"] {
            let markup = [&SAMPLER[..place.start], extreme, &SAMPLER[place.end..]].concat();
            let cx = stage.cx();
            let Ok(copy) = Template::parse(&markup).and_then(|template| cx.spawn(&template, cx.root())) else {
                continue;
            };
            // A trigger may refuse its storyboard, which ends only that frame.
            _ = stage.host.step(0.0).and_then(|()| stage.host.step(0.3));
            let line = markup[..place.start].lines().count();
            assert_eq!(stage.host.picture().err().map(|error| error.to_string()), None, "`{extreme}` in line {line}");
            stage.cx().remove(copy)?;
        }
    }
    stage.frame();
    assert_eq!(stage.cx().object_count(), 1);
    Ok(())
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn several_extreme_numbers_do_not_panic(sampler in select(SAMPLERS), changes in prop::collection::vec((any::<Index>(), select(EXTREMES)), 2..5)) {
        let mut markup = sampler.to_owned();
        for (which, extreme) in changes {
            markup.replace_range(which.get(&numbers(&markup)).clone(), extreme);
        }
        play(&markup);
    }

    #[test]
    fn deleted_copied_or_swapped_tags_do_not_panic(sampler in select(SAMPLERS), changes in prop::collection::vec(any::<(Index, Index, u8)>(), 1..4)) {
        let mut markup = sampler.to_owned();
        for (first, second, how) in changes {
            let tags = empty_tags(&markup);
            let mut pair = [first, second].map(|which| which.get(&tags).clone());
            pair.sort_by_key(|tag| tag.start);
            let [early, late] = pair.clone().map(|tag| markup[tag].to_owned());
            markup.replace_range(pair[1].clone(), if how % 3 == 0 { "" } else { &early });
            if how % 3 == 1 {
                markup.replace_range(pair[0].clone(), &late);
            }
        }
        play(&markup);
    }

    #[test]
    fn a_cut_anywhere_does_not_panic(sampler in select(SAMPLERS), start: Index, length in 1..40usize) {
        let start = start.index(sampler.len());
        play(&[&sampler[..start], sampler.get(start + length..).unwrap_or("")].concat());
    }

    #[test]
    fn a_word_in_the_place_of_another_does_not_panic(changes in prop::collection::vec(any::<(Index, Index)>(), 1..3)) {
        let mut markup = MENU.to_owned();
        for (which, with) in changes {
            let all: Vec<_> = markup.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 2).map(str::to_owned).collect();
            markup = markup.replace(which.get(&all).as_str(), with.get(&all).as_str());
        }
        play(&markup);
    }
}
