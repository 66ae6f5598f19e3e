//! ChildWindow, Popup, and where the Tab key may go.

use footlight::prelude::*;

use crate::stage::Stage;

fn focus(stage: &mut Stage) -> String {
    let focused = Vec::from_iter(stage.cx().focused());
    stage.names(focused)
}

const PAGE: &str = r#"<Canvas Width="400" Height="300" FocusManager.FocusedElement="{Binding ElementName=behind}">
    <Button Name="behind" Width="50" Height="20" Click="behind" IsDefault="True"/>
</Canvas>"#;
const WINDOW: &str = r#"<ChildWindow Title="Quit?" Width="200" Height="100" Closed="closed">
    <StackPanel><CheckBox Name="yes"/><CheckBox Name="no"/></StackPanel>
</ChildWindow>"#;

#[test]
fn a_child_window_has_the_focus_and_the_pointer_until_it_is_answered() -> Result<()> {
    let mut stage = Stage::new(PAGE);
    let window = stage.load_element(WINDOW);
    stage.cx().show_dialog(window)?;
    stage.frame();
    assert_eq!(focus(&mut stage), "yes");
    assert_eq!(stage.cx().transform_between(window, None)?.transform_point(Point::ZERO), Point::new(100.0, 100.0));
    stage.tap(&[Key::Tab, Key::Tab]);
    assert_eq!(focus(&mut stage), "yes");
    stage.click(5.0, 5.0);
    assert!(stage.take_log().is_empty());

    stage.cx().set(window, ChildWindow::DIALOG_RESULT, true)?;
    stage.frame();
    assert_eq!((focus(&mut stage), stage.cx().parent(window)?), ("behind".to_owned(), None));
    stage.click(5.0, 5.0);
    assert_eq!(stage.take_log(), ["closed", "behind"]);
    Ok(())
}

#[test]
fn a_child_window_that_is_dismissed_answers_false_and_can_be_shown_again() -> Result<()> {
    let mut stage = Stage::new(PAGE);
    let window = stage.load_element(WINDOW);
    for _ in 0..2 {
        stage.cx().show_dialog(window)?;
        stage.frame();
        assert_eq!(stage.cx().get_by_name(window, "DialogResult")?, Value::Null);
        stage.tap(&[Key::Escape]);
        assert_eq!(stage.cx().get_by_name(window, "DialogResult")?, false.into());
        assert_eq!(stage.take_log(), ["closed"]);
    }
    Ok(())
}

#[test]
fn a_handler_of_closing_can_keep_a_window_open_however_it_is_closed() -> Result<()> {
    let ways: [fn(&mut Stage, Element) -> Result<()>; 3] = [
        |stage, window| stage.cx().close_dialog(window),
        |stage, window| stage.cx().set(window, ChildWindow::DIALOG_RESULT, true),
        |stage, _| {
            stage.tap(&[Key::Escape]);
            Ok(())
        },
    ];
    for close in ways {
        let mut stage = Stage::new(PAGE);
        let window = stage.load_element(WINDOW);
        let mut refusals = 0..1;
        stage.cx().on(window, ChildWindow::CLOSING, move |log: &mut crate::stage::Log, _, event| {
            log.push("closing");
            event.set_cancelled(refusals.next().is_some());
            Ok(())
        })?;
        stage.cx().show_dialog(window)?;
        stage.frame();
        close(&mut stage, window)?;
        stage.frame();
        assert_eq!((focus(&mut stage).as_str(), stage.cx().get_by_name(window, "DialogResult")?), ("yes", Value::Null));
        close(&mut stage, window)?;
        stage.frame();
        assert_eq!(stage.take_log(), ["closing", "closing", "closed"]);
    }
    Ok(())
}

#[test]
fn a_popup_says_when_it_opens_and_closes_and_may_close_on_a_press_outside() {
    let mut stage = Stage::new(
        r#"<Canvas><Popup Name="tip" StaysOpen="False" Opened="opened" Closed="closed">
            <Border Width="50" Height="30" Background="Gold"/>
        </Popup></Canvas>"#,
    );
    stage.put("tip", "IsOpen", false);
    stage.put("tip", "IsOpen", true);
    stage.click(10.0, 10.0);
    assert_eq!(stage.take_log(), ["opened"]);
    stage.click(100.0, 10.0);
    assert_eq!(stage.take_log(), ["closed"]);
}

#[test]
fn tab_navigation_says_how_tab_passes_through_a_panel() {
    let modes = [
        ("Continue", "a b after"),
        ("Cycle", "a b a"),
        ("Contained", "a b b"),
        ("Once", "a after before"),
        ("None", "after before after"),
    ];
    for (mode, expected) in modes {
        let mut stage = Stage::new(&format!(
            r#"<StackPanel>
                <Button Name="before"/>
                <StackPanel KeyboardNavigation.TabNavigation="{mode}"><Button Name="a"/><Button Name="b"/></StackPanel>
                <Button Name="after"/>
            </StackPanel>"#
        ));
        stage.tap(&[Key::Tab]);
        let visits = [(); 3].map(|()| {
            stage.tap(&[Key::Tab]);
            focus(&mut stage)
        });
        assert_eq!(visits.join(" "), expected, "{mode}");
    }
}

#[test]
fn handlers_that_take_the_focus_from_each_other_end_in_a_warning() -> Result<()> {
    let mut stage = Stage::new(r#"<StackPanel><Button Name="a"/><Button Name="b"/></StackPanel>"#);
    for name in ["a", "b"] {
        let button = stage.element(name);
        stage.cx().focus(button)?;
        stage.cx().on(button, Element::LOST_FOCUS, move |_: &mut crate::stage::Log, cx, _| cx.focus(button))?;
    }
    stage.frame();
    assert!(stage.warnings()[0].contains("again and again"));
    Ok(())
}
