//! Menu bars, by pointer, keyboard and gamepad.

use footlight::prelude::*;

use crate::stage::Stage;

const OPEN: &str = "game:IsSubmenuOpen level:IsSubmenuOpen help:IsSubmenuOpen";

fn bar() -> Stage {
    let mut stage = Stage::new(
        r#"<DockPanel Name="root" Width="400" Height="300" Background="White">
             <Menu Name="bar" DockPanel.Dock="Top">
               <MenuItem Name="game" Header="_Game">
                 <MenuItem Name="new" Header="New" InputGestureText="F2" Click="New"/>
                 <MenuItem Name="off" Header="Undo" IsEnabled="False" Click="Undo"/>
                 <Separator Name="line"/>
                 <MenuItem Name="level" Header="Level">
                   <MenuItem Name="hard" Header="Hard" IsCheckable="True" Checked="On" Unchecked="Off"/>
                 </MenuItem>
               </MenuItem>
               <MenuItem Name="help" Header="H_elp__me"><MenuItem Name="about" Header="About" Command="About"/></MenuItem>
               <MenuItem Name="quit" Header="Quit" Click="Quit"/>
             </Menu>
             <StatusBar Name="status" DockPanel.Dock="Bottom">
               <StatusBarItem Name="time" DockPanel.Dock="Right" Content="0:10"/><TextBlock Name="note" Text="Ready"/>
             </StatusBar>
             <Button Name="board" Width="50" Height="50" HorizontalAlignment="Right"/>
           </DockPanel>"#,
    );
    let board = stage.element("board");
    stage.cx().focus(board).unwrap();
    stage.frame();
    stage
}

/// The top left corner of an element, in the viewport.
fn corner(stage: &mut Stage, name: &str) -> Point {
    let element = stage.element(name);
    let origin = stage.cx().point_in(element, Point::new(0.0, 0.0)).unwrap();
    Point::new(-origin.x, -origin.y)
}

fn point_at(stage: &mut Stage, name: &str) {
    let at = corner(stage, name) + Vector::new(8.0, 0.5);
    stage.give([Input::PointerMove(at)]);
}

fn click(stage: &mut Stage, name: &str) {
    point_at(stage, name);
    stage.give([Input::PointerDown(PointerButton::Left)]);
    stage.give([Input::PointerUp(PointerButton::Left)]);
}

#[test]
fn a_click_on_an_item_closes_the_menu_and_gives_the_focus_back() {
    let mut stage = bar();
    point_at(&mut stage, "game");
    assert_eq!(stage.show(OPEN), "False False False");
    ["game", "off", "line"].into_iter().for_each(|name| click(&mut stage, name));
    assert_eq!((stage.show(OPEN).as_str(), stage.take_log().len()), ("True False False", 0));
    ["new", "help", "about", "quit"].into_iter().for_each(|name| click(&mut stage, name));
    assert_eq!(stage.take_log(), ["New", "About", "Quit"]);
    assert_eq!((stage.show(OPEN).as_str(), stage.show("board:IsFocused").as_str()), ("False False False", "True"));
    assert_eq!(stage.warnings(), [""; 0]);
}

#[test]
fn an_open_menu_follows_the_pointer_and_closes_on_a_click_elsewhere() {
    let mut stage = bar();
    click(&mut stage, "game");
    for (name, open) in [("level", "True True False"), ("new", "True False False"), ("help", "False False True")] {
        point_at(&mut stage, name);
        assert_eq!(stage.show(OPEN), open, "{name}");
    }
    stage.click(250.0, 200.0);
    assert_eq!(stage.show(OPEN), "False False False");
    (0..2).for_each(|_| click(&mut stage, "game"));
    assert_eq!(stage.show(OPEN), "False False False");
    click(&mut stage, "game");
    stage.give([Input::FocusLost]);
    assert_eq!(stage.show(OPEN), "False False False");
}

#[test]
fn keys_and_a_gamepad_pass_over_what_cannot_be_chosen() {
    let mut stage = bar();
    stage.tap(&[Key::Tab, Key::Down, Key::Down, Key::Right]);
    assert_eq!((stage.show(OPEN).as_str(), stage.show("hard:IsFocused").as_str()), ("True True False", "True"));
    stage.tap(&[Key::Enter]);
    assert_eq!(
        (stage.show("hard:IsChecked board:IsFocused").as_str(), stage.take_log()),
        ("True True", vec!["On".into()])
    );
    stage.tap(&[Key::Tab, Key::Enter, Key::Right]);
    assert_eq!(stage.show(OPEN), "False False True");
    stage.tap(&[Key::Escape, Key::Escape]);
    assert_eq!((stage.show(OPEN).as_str(), stage.show("board:IsFocused").as_str()), ("False False False", "True"));
    stage.tap(&[Key::Tab]);
    for button in [GamepadButton::South, GamepadButton::Up, GamepadButton::Up, GamepadButton::South] {
        stage.give([true, false].map(|down| Input::GamepadButton(0, button, down)));
    }
    assert_eq!(stage.take_log(), ["New"]);
}

#[test]
fn a_submenu_lies_below_the_bar_or_beside_its_item_and_stays_in_view() {
    let mut stage = bar();
    ["game", "level"].into_iter().for_each(|name| click(&mut stage, name));
    let [new, level, hard] = ["new", "level", "hard"].map(|name| corner(&mut stage, name));
    assert!(new.x < 8.0 && new.y > 16.0 && hard.x > level.x + 60.0 && (hard.y - level.y).abs() < 5.0);
    stage.give([Input::FocusLost]);
    let width = stage.cx().viewport().width;
    stage.put("root", "Width", width);
    stage.put("bar", "HorizontalAlignment", "Right");
    stage.frame();
    ["game", "level"].into_iter().for_each(|name| click(&mut stage, name));
    assert!(corner(&mut stage, "hard").x < corner(&mut stage, "level").x);
}

#[test]
fn headings_lose_the_marks_of_their_access_keys_and_a_status_bar_docks_its_items() {
    let mut stage = bar();
    assert!(stage.texts("game").split('|').any(|text| text == "Game"));
    assert!(stage.texts("help").contains("Help_me"));
    assert!(corner(&mut stage, "time").x > 300.0);
    assert_eq!(corner(&mut stage, "note") - corner(&mut stage, "status"), Vector::new(5.0, 3.0));
}
