//! Editing in a TextBox.

use footlight::prelude::*;

use crate::stage::Stage;

fn editing(attributes: &str) -> Stage {
    let mut stage = Stage::new(&format!(
        r#"<Canvas KeyDown="Game"><TextBox Name="t" Width="120" FontFamily="monospace" {attributes}/></Canvas>"#
    ));
    stage.tap(&[Key::Tab]);
    stage.take_log();
    stage
}

fn type_in(stage: &mut Stage, text: &str) {
    stage.give(text.chars().map(|character| Input::Text(character.into())));
}

fn chord(stage: &mut Stage, held: Key, keys: &[Key]) {
    stage.give([Input::KeyDown(held)]);
    stage.tap(keys);
    stage.give([Input::KeyUp(held)]);
}

#[test]
fn a_box_that_is_no_tab_stop_takes_the_focus_from_a_click_unless_it_is_not_focusable() {
    for (attribute, focused) in [(r#"IsTabStop="False""#, "True"), (r#"Focusable="False""#, "False")] {
        let mut stage = editing(attribute);
        assert_eq!(stage.show("t:IsFocused"), "False");
        stage.click(10.0, 10.0);
        assert_eq!(stage.show("t:IsFocused"), focused);
    }
}

#[test]
fn typing_replaces_the_selection_and_keys_do_not_reach_the_game() {
    let mut stage = editing(r#"TextChanged="Changed" Text="one two""#);
    stage.tap(&[Key::End, Key::Back, Key::W]);
    chord(&mut stage, Key::LeftShift, &[Key::Left, Key::Left]);
    assert_eq!(stage.show("t:SelectedText t:SelectionStart"), "tw 4");
    type_in(&mut stage, "2");
    assert_eq!((stage.show("t:Text").as_str(), stage.take_log()), ("one 2", vec!["Changed".into(); 2]));
}

#[test]
fn the_caret_passes_what_is_read_as_one_character_in_one_step() {
    let mut stage = editing("Text='ae\u{301}👩‍🚀'");
    stage.tap(&[Key::End, Key::Back, Key::Left, Key::Delete]);
    assert_eq!(stage.show("t:Text"), "a");
}

#[test]
fn cut_paste_and_undo_work_and_pasted_text_keeps_to_the_limits() {
    let mut stage = editing(r#"Text="ab" MaxLength="6" CharacterCasing="Upper""#);
    chord(&mut stage, Key::LeftCtrl, &[Key::A, Key::X, Key::V, Key::V]);
    assert_eq!(stage.show("t:Text"), "ABAB");
    stage.give([Input::Clipboard("\r\nxyz".into())]);
    chord(&mut stage, Key::LeftCtrl, &[Key::V]);
    assert_eq!(stage.show("t:Text"), "ABAB X");
    chord(&mut stage, Key::LeftCtrl, &[Key::Z, Key::Z, Key::Y]);
    assert_eq!(stage.show("t:Text"), "ABAB");
}

#[test]
fn up_and_down_keep_their_column_across_a_short_line() {
    let mut stage = editing(r#"AcceptsReturn="True""#);
    for line in ["abcd", "", "efghi"] {
        type_in(&mut stage, line);
        stage.tap(&[Key::Enter]);
    }
    stage.tap(&[Key::Up, Key::End, Key::Left, Key::Left, Key::Up, Key::Up]);
    type_in(&mut stage, "!");
    assert_eq!(stage.show("t:Text"), "abc!d\n\nefghi\n");
}

#[test]
fn a_click_places_the_caret_a_drag_selects_and_a_double_click_takes_a_word() {
    // Each letter is 6.6 pixels wide, and the first starts at 5.
    let (mut stage, at) =
        (editing(r#"Text="red rock""#), |letters: f64| Input::PointerMove(Point::new(5.0 + 6.6 * letters, 10.0)));
    stage.give([at(1.0), Input::PointerDown(PointerButton::Left), at(5.0), Input::PointerUp(PointerButton::Left)]);
    assert_eq!(stage.show("t:SelectedText"), "ed r");
    (0..2).for_each(|_| stage.click(45.0, 10.0));
    assert_eq!(stage.show("t:SelectedText"), "rock");
}

#[test]
fn a_half_typed_number_stays_in_the_box_and_out_of_the_data() -> Result<()> {
    let mut stage = editing(r#"Text="{Binding Speed}""#);
    let data = stage.bind_to(&serde_json::json!({ "speed": 0.5 }));
    chord(&mut stage, Key::LeftCtrl, &[Key::A]);
    for (typed, text, speed) in [("-", "-", 0.5), ("2.", "-2.", -2.0), ("5", "-2.5", -2.5)] {
        type_in(&mut stage, typed);
        assert_eq!((stage.show("t:Text").as_str(), stage.cx().field(data, "speed")?), (text, speed.into()));
    }
    Ok(())
}

#[test]
fn an_edit_can_wait_for_the_focus_to_leave() -> Result<()> {
    let mut stage = editing(r#"Text="{Binding Name, UpdateSourceTrigger=LostFocus}""#);
    let data = stage.bind_to(&serde_json::json!({ "name": "" }));
    type_in(&mut stage, "Io");
    assert_eq!(stage.cx().field(data, "name")?, "".into());
    stage.cx().focus(None)?;
    assert_eq!(stage.cx().field(data, "name")?, "Io".into());
    Ok(())
}

#[test]
fn read_only_text_does_not_change_and_a_password_is_not_shown() {
    let mut stage = editing(r#"Text="fixed" IsReadOnly="True""#);
    type_in(&mut stage, "x");
    stage.tap(&[Key::Delete]);
    assert_eq!(stage.show("t:Text"), "fixed");
    assert_eq!(Stage::new(r#"<PasswordBox Name="p" Password="abc" PasswordChar="*"/>"#).texts("p"), "***");
}

#[test]
fn a_triple_click_selects_the_paragraph() {
    let mut stage = editing(r#"AcceptsReturn="True" Text="red rock&#10;blue sky""#);
    (0..3).for_each(|_| stage.click(12.0, 8.0));
    assert_eq!(stage.show("t:SelectedText"), "red rock");
}

#[test]
fn option_moves_by_words_and_command_by_lines_as_on_a_mac() {
    let mut stage = editing(r#"AcceptsReturn="True" Text="one two&#10;three""#);
    for (held, key, caret) in [
        (Key::LeftAlt, Key::Right, "4"),
        (Key::LeftMeta, Key::Right, "7"),
        (Key::LeftMeta, Key::Down, "13"),
        (Key::LeftMeta, Key::Left, "8"),
        (Key::LeftMeta, Key::Up, "0"),
    ] {
        chord(&mut stage, held, &[key]);
        assert_eq!(stage.show("t:SelectionStart"), caret, "{held:?} {key:?}");
    }
    stage.tap(&[Key::End]);
    chord(&mut stage, Key::LeftAlt, &[Key::Back]);
    assert_eq!(stage.show("t:Text"), "one \nthree");
}

#[test]
fn pasting_nothing_keeps_the_selection() {
    let mut stage = editing(r#"Text="keep""#);
    stage.give([Input::Clipboard(String::new())]);
    chord(&mut stage, Key::LeftCtrl, &[Key::A, Key::V]);
    assert_eq!(stage.show("t:SelectedText"), "keep");
}

#[test]
fn shortcuts_and_the_number_pad_go_by_what_a_key_means_in_the_players_layout() {
    let mut stage = editing(r#"Text="ab""#);
    let press = |key, meaning| [Input::KeyMeaning(meaning), Input::KeyDown(key), Input::KeyUp(key)];
    stage.give(press(Key::NumPad1, Key::End));
    type_in(&mut stage, "c");
    stage.give([Input::KeyDown(Key::LeftCtrl)]);
    stage.give(press(Key::Z, Key::Semicolon));
    assert_eq!(stage.show("t:Text"), "abc");
    stage.give(press(Key::Y, Key::Z));
    assert_eq!(stage.show("t:Text"), "ab");
    stage.tap(&[Key::Y]);
    assert_eq!(stage.show("t:Text"), "abc");
}

#[test]
fn composed_text_shows_as_it_grows_and_is_replaced_by_what_is_committed() {
    let mut stage = editing(r#"Text="Hi " MaxLength="6""#);
    stage.tap(&[Key::End]);
    for (composition, shown) in [("A", "Hi A"), ("Anna", "Hi Ann"), ("An", "Hi An"), ("", "Hi ")] {
        stage.give([Input::Composition(composition.into())]);
        assert_eq!(stage.show("t:Text"), shown);
    }
    stage.give([Input::Text("安".into())]);
    chord(&mut stage, Key::LeftCtrl, &[Key::A]);
    stage.give([Input::Composition(String::new())]);
    assert_eq!(stage.show("t:Text"), "Hi 安");
}

#[test]
fn a_letter_that_follows_a_shortcut_within_one_frame_is_typed() {
    let mut stage = editing(r#"Text="old""#);
    let select_all = [Input::KeyDown(Key::LeftCtrl), Input::KeyDown(Key::A), Input::KeyUp(Key::LeftCtrl)];
    stage.give(select_all.into_iter().chain([Input::Text("b".into())]));
    assert_eq!(stage.show("t:Text"), "b");
}
