//! Tool tips, and popups that have no parent.

use footlight::prelude::*;

use crate::stage::Stage;

fn page(placement: &str) -> Stage {
    let mut stage = Stage::new(&format!(
        r#"<Canvas Width="400" Height="300" DataContext="gold">
            <Button Name="buy" Canvas.Left="100" Canvas.Top="100" Width="80" Height="20" Click="click" {placement}>
                <ToolTipService.ToolTip>
                    <ToolTip Name="tip" Width="60" Height="30" Opened="opened" Closed="closed">
                        <TextBlock Name="price" Text="{{Binding}}"/>
                    </ToolTip>
                </ToolTipService.ToolTip>
            </Button>
        </Canvas>"#
    ));
    stage.frame();
    stage
}

fn rest_at(stage: &mut Stage, x: f64, y: f64, secs: f64) -> Vec<String> {
    stage.give([Input::PointerMove(Point::new(x, y))]);
    stage.step(secs);
    stage.take_log()
}

#[test]
fn a_tip_shows_under_the_pointer_after_a_delay_and_for_a_time() {
    let mut stage = page("");
    assert!(rest_at(&mut stage, 110.0, 105.0, 0.3).is_empty());
    assert_eq!(rest_at(&mut stage, 120.0, 110.0, 0.2), ["opened"]);
    assert_eq!(
        (stage.show("tip:IsOpen price:Text").as_str(), stage.bounds("tip")),
        ("True gold", Rect::new(120.0, 131.0, 60.0, 30.0))
    );
    assert_eq!(stage.cx().hit_test(Point::new(130.0, 140.0)), None);
    assert_eq!(rest_at(&mut stage, 121.0, 110.0, 5.0), ["closed"]);
    rest_at(&mut stage, 0.0, 0.0, 0.1);
    assert_eq!(rest_at(&mut stage, 120.0, 110.0, 0.5), ["opened"]);
    assert_eq!(rest_at(&mut stage, 0.0, 0.0, 0.0), ["closed"]);
    assert_eq!(stage.show("tip:IsOpen price:Name"), "False price");
}

#[test]
fn a_press_ends_a_tip_until_the_pointer_has_left() {
    let mut stage = page("");
    rest_at(&mut stage, 120.0, 110.0, 0.5);
    stage.click(120.0, 110.0);
    assert_eq!(rest_at(&mut stage, 122.0, 110.0, 1.0), ["click", "closed"]);
}

#[test]
fn the_focus_and_a_finger_show_a_tip_too() {
    let mut stage = page(r#"ToolTipService.Placement="Left""#);
    stage.tap(&[Key::Tab]);
    stage.step(0.5);
    assert_eq!(stage.bounds("tip"), Rect::new(37.0, 95.0, 60.0, 30.0));
    stage.tap(&[Key::Escape]);
    assert_eq!(stage.take_log(), ["opened", "closed"]);

    let mut stage = page("");
    stage.give([Input::Touch(1, TouchPhase::Down, Point::new(120.0, 110.0))]);
    stage.step(0.5);
    assert!(stage.bounds("tip").bottom() < 100.0);
    stage.give([Input::Touch(1, TouchPhase::Cancel, Point::new(120.0, 110.0))]);
    assert_eq!(stage.take_log(), ["opened", "closed"]);
}

#[test]
fn a_tip_that_code_opens_stays_and_keeps_within_the_viewport() {
    let mut stage = page("");
    stage.put("buy", "(Canvas.Left)", 380.0);
    stage.put("buy", "(Canvas.Top)", 280.0);
    stage.put("tip", "IsOpen", true);
    assert_eq!(rest_at(&mut stage, 0.0, 0.0, 9.0), ["opened"]);
    assert_eq!(stage.bounds("tip"), Rect::new(340.0, 247.0, 60.0, 30.0));
    stage.put("tip", "IsOpen", false);
    assert_eq!(rest_at(&mut stage, 0.0, 0.0, 0.0), ["closed"]);
}

#[test]
fn a_tip_leaves_nothing_behind_even_if_its_owner_goes() -> Result<()> {
    for tip in ["Text", "<Ellipse/>", "<ToolTip/>"] {
        let mut stage = Stage::new("<Canvas><Button Width=\"0\"/></Canvas>");
        stage.frame();
        let count = stage.cx().object_count();
        let owner = stage.load_element(&format!(
            r#"<Border Width="50" Height="50" Background="Red"><Border.ToolTip>{tip}</Border.ToolTip></Border>"#
        ));
        let root = stage.cx().root();
        stage.cx().add(root, owner)?;
        let before = stage.cx().object_count();
        rest_at(&mut stage, 9.0, 9.0, 0.5);
        assert!(stage.cx().object_count() > before);
        assert_eq!(stage.cx().children(root)?.count(), 2);
        stage.cx().remove(owner)?;
        stage.frame();
        assert_eq!(stage.cx().object_count(), count, "{tip}");
    }
    Ok(())
}

#[test]
fn a_popup_with_no_parent_is_over_the_page_while_it_is_open() -> Result<()> {
    let mut stage = Stage::new("<Canvas/>");
    let popup =
        stage.load_element(r#"<Popup HorizontalOffset="50"><Button Width="20" Height="20" Click="hit"/></Popup>"#);
    for (is_open, clicks) in [(true, 2), (false, 0)] {
        stage.cx().set(popup, Popup::IS_OPEN, is_open)?;
        stage.tap(&[Key::Tab, Key::Enter]);
        stage.click(60.0, 10.0);
        assert_eq!(stage.take_log().len(), clicks);
    }
    Ok(())
}
