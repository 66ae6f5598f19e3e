//! Edits that a binding checks.

use footlight::prelude::*;
use footlight::validation::{self, Objection};
use serde::Serialize;

use crate::stage::{Log, Stage};

#[derive(Serialize)]
struct Player {
    age: i32,
}

fn form(attributes: &str, rules: &str) -> (Stage, Object) {
    let mut stage = Stage::new(&format!(
        r#"<StackPanel Name="form">
            <TextBox Name="age"><TextBox.Text>
                <Binding Path="Age" NotifyOnValidationError="True" {attributes}>
                    <Binding.ValidationRules>{rules}</Binding.ValidationRules>
                </Binding>
            </TextBox.Text></TextBox>
            <TextBlock Name="why" Text="{{Binding (Validation.Errors)[0].ErrorContent, ElementName=age}}"/>
            <TextBlock Name="source" Text="{{Binding Age}}"/>
        </StackPanel>"#
    ));
    let data = stage.bind_to(&Player { age: 7 });
    stage.describe("form", Element::BINDING_VALIDATION_ERROR, |event| event.validation_error().unwrap().1.to_string());
    stage.tap(&[Key::Tab, Key::End]);
    (stage, data)
}

fn state(stage: &mut Stage) -> String {
    stage.show("age:Text source:Text age:(Validation.HasError) why:Text")
}

fn type_in(stage: &mut Stage, text: &str) {
    stage.give([Input::Text(text.to_owned())]);
}

#[test]
fn a_rule_keeps_a_value_from_the_source_until_it_is_corrected() {
    let (mut stage, _) = form("", r#"<local:AgeRule Max="120"/>"#);
    validation::add_rule(stage.cx(), "AgeRule", |value, rule| {
        let age = value.to_string().parse().unwrap_or(0);
        if Some(age) > rule["Max"].to::<i32>() { Err(Error::new("Too old")) } else { Ok(()) }
    });
    type_in(&mut stage, "00");
    assert_eq!(state(&mut stage), "700 7 True Too old");
    type_in(&mut stage, "0");
    stage.tap(&[Key::Back, Key::Back]);
    assert_eq!(state(&mut stage), "70 70 False ");
    assert_eq!(stage.take_log(), ["true", "false"]);
}

#[test]
fn text_that_is_no_number_is_an_error_only_if_the_binding_validates() {
    let asked = [(r#"ValidatesOnExceptions="True""#, ""), ("", "<ExceptionValidationRule/>"), ("", "")];
    for ((attributes, rules), has_error) in asked.into_iter().zip([true, true, false]) {
        let (mut stage, _) = form(attributes, rules);
        type_in(&mut stage, "x");
        assert_eq!(stage.value("age", "(Validation.HasError)"), has_error.into());
        assert_eq!(stage.show("age:Text source:Text"), "7x 7");
    }
}

#[test]
fn a_new_value_from_the_source_removes_the_error() -> Result<()> {
    let (mut stage, data) = form(r#"ValidatesOnExceptions="True""#, "");
    type_in(&mut stage, "x");
    stage.cx().publish(data, &Player { age: 9 })?;
    assert_eq!(state(&mut stage), "9 9 False ");
    Ok(())
}

#[test]
fn the_game_can_refuse_an_edit_or_keep_it_and_object() -> Result<()> {
    let cases = [
        (r#"ValidatesOnExceptions="True""#, Objection::Exception, "71 7 True No"),
        (r#"ValidatesOnDataErrors="True""#, Objection::DataError, "71 71 True No"),
        (r#"ValidatesOnDataErrors="True""#, Objection::Exception, "71 71 False "),
    ];
    for (attributes, objection, expected) in cases {
        let (mut stage, data) = form(attributes, "");
        stage.cx().on(data, Data::CHANGED, move |_: &mut Log, cx, event| {
            validation::object(cx, event, objection, "No");
            Ok(())
        })?;
        type_in(&mut stage, "1");
        assert_eq!(state(&mut stage), expected);
    }
    Ok(())
}
