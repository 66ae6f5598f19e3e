//! What a control has done by the time that a setter returns.

use footlight::prelude::*;

use crate::stage::Stage;

#[test]
fn a_range_keeps_its_maximum_and_value_in_order_and_remembers_what_was_asked() {
    let mut stage = Stage::new(r#"<Slider Name="s" Maximum="10"/>"#);
    stage.put("s", "Value", 50.0);
    assert_eq!(stage.show("s:Value"), "10");
    stage.put("s", "Minimum", 20.0);
    assert_eq!(stage.show("s:Maximum s:Value"), "20 20");
    stage.put("s", "Minimum", 0.0);
    assert_eq!(stage.show("s:Maximum s:Value"), "10 10");
    stage.put("s", "Maximum", 100.0);
    assert_eq!(stage.show("s:Value"), "50");
}

#[test]
fn the_radio_button_that_was_checked_last_wins() {
    let mut stage = Stage::new(
        r#"<Grid><RadioButton Name="a" GroupName="g"/><Border><RadioButton Name="b" GroupName="g"/></Border></Grid>"#,
    );
    for (name, expected) in [("a", "True False"), ("b", "False True"), ("a", "True False")] {
        stage.put(name, "IsChecked", true);
        assert_eq!(stage.show("a:IsChecked b:IsChecked"), expected);
    }
}

const LIST: &str = r#"<ListBox Name="l" SelectedValuePath="Code"><Data Code="7"/><Data Code="8"/></ListBox>"#;

#[test]
fn a_lists_index_item_and_value_follow_whichever_was_set_last() {
    let mut stage = Stage::new(LIST);
    stage.put("l", "SelectedIndex", 1);
    assert_eq!(stage.show("l:SelectedValue l:SelectedItem.Code"), "8 8");
    let second = stage.value("l", "SelectedItem");
    stage.put("l", "SelectedValue", "7");
    assert_eq!(stage.show("l:SelectedIndex"), "0");
    stage.put("l", "SelectedItem", second);
    assert_eq!(stage.show("l:SelectedIndex l:SelectedValue"), "1 8");
}

#[test]
fn an_index_past_the_end_waits_for_the_items_that_the_same_code_adds() -> Result<()> {
    let mut stage = Stage::new(LIST);
    let list = stage.object("l");
    stage.put("l", "SelectedIndex", 2);
    let third = stage.cx().load(r#"<Data Code="9"/>"#)?;
    stage.cx().push(list, ItemsControl::ITEMS, third)?;
    stage.frame();
    assert_eq!(stage.show("l:SelectedValue"), "9");
    stage.put("l", "SelectedIndex", 5);
    stage.frame();
    assert_eq!(stage.show("l:SelectedIndex"), "-1");
    Ok(())
}

#[test]
fn a_handler_does_not_hear_of_the_values_that_a_new_control_was_given_before_it() -> Result<()> {
    let mut stage = Stage::new("<Canvas/>");
    let slider = stage.load_element(r#"<Slider Name="s"/>"#);
    let cx = stage.cx();
    cx.set(slider, RangeBase::VALUE, 1.0)?;
    cx.set(slider, RangeBase::VALUE, 2.0)?;
    cx.on(slider, RangeBase::VALUE_CHANGED, |log: &mut crate::stage::Log, _, _| {
        log.push("changed");
        Ok(())
    })?;
    cx.set(slider, RangeBase::VALUE, 3.0)?;
    stage.frame();
    assert_eq!(stage.take_log(), ["changed"]);
    Ok(())
}

#[test]
fn a_text_boxs_selection_can_be_read_and_replaced_and_new_text_clears_it() {
    let mut stage = Stage::new(r#"<TextBox Name="t" Text="player one"/>"#);
    stage.put("t", "SelectionStart", 7);
    stage.put("t", "SelectionLength", 30);
    assert_eq!(stage.show("t:SelectedText t:SelectionLength"), "one 3");
    stage.put("t", "SelectedText", "two");
    assert_eq!(stage.show("t:Text"), "player two");
    stage.put("t", "Text", "another long name");
    assert_eq!(stage.show("t:SelectionStart t:SelectionLength"), "0 0");
}
