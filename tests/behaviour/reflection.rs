//! Types as data, used as the author of a binding for another language would.

use footlight::prelude::*;
use footlight::reflection::{self, Kind, MentionKind, Method, Problem, ProblemKind, Reflection, Signature};

fn with_lamps(markup: &str) -> Result<Headless<()>> {
    let register = |types: &mut Types| {
        let lamp = types.element("Lamp", "Ellipse", "A light.")?;
        types.element("Torch", "Lamp", "A light to carry.")?;
        let resize = Signature::new("Resize", "Sets its size.").parameter::<f64>("width").optional("height", 5.0);
        types.method(lamp, resize.returns::<f64>(), |cx, lamp, arguments| {
            let width: f64 = arguments.get("width")?;
            cx.set(lamp, Element::WIDTH, width)?;
            Ok((width * arguments.get::<f64>("height")?).into())
        })
    };
    App::from_markup(markup).extension(register).headless(|_| Ok(()))
}

fn only_method(reflection: &Reflection<'_>) -> Method {
    let mut classes = reflection.classes().into_iter().map(|id| reflection.class(id));
    classes.find(|class| class.name() == "Lamp").unwrap().methods()[0].clone()
}

#[test]
fn a_method_is_described_and_serves_the_types_that_extend_its_own() -> Result<()> {
    let mut host = with_lamps("<Torch/>")?;
    let torch = host.context().root().into();
    let mut reflection = Reflection::of(host.context());
    let resize = only_method(&reflection);
    let parameters: Vec<_> = resize.parameters().iter().map(|it| (it.name(), it.default().cloned())).collect();
    assert_eq!(parameters, [("width", None), ("height", Some(Value::Number(5.0)))]);
    assert_eq!(resize.result(), Some(Kind::Number));
    assert_eq!(reflection.call(torch, &resize, vec![Value::Int(4)])?, Value::Number(20.0));
    assert_eq!(host.context().get(torch, Element::WIDTH)?, 4.0);
    Ok(())
}

#[test]
fn a_wrong_call_of_a_method_says_what_is_wrong() -> Result<()> {
    let mut host = with_lamps(r#"<Canvas><Lamp x:Name="lamp"/></Canvas>"#)?;
    let (canvas, lamp) = (host.context().root().into(), host.context().find_object("lamp")?);
    let mut reflection = Reflection::of(host.context());
    let resize = only_method(&reflection);
    for (object, arguments, message) in [
        (lamp, vec![], "`Resize` needs `width`"),
        (lamp, vec![1.0.into(); 3], "`Resize` takes 2 arguments, not 3"),
        (lamp, vec!["wide".into()], "`Resize` cannot take `wide` as `width`"),
        (canvas, vec![1.0.into()], "a Canvas has no method `Resize`"),
    ] {
        assert_eq!(reflection.call(object, &resize, arguments).unwrap_err().to_string(), message);
    }
    Ok(())
}

#[test]
fn the_current_context_is_there_only_within_a_call_and_for_one_user_at_a_time() -> Result<()> {
    let mut host = App::from_markup(r#"<Canvas Width="7"/>"#).headless(|_| Ok(()))?;
    let width = || reflection::with_current(|cx| cx.get(cx.root(), Element::WIDTH).unwrap());
    assert_eq!(width(), None);
    assert_eq!(reflection::enter(host.context(), width)?, Some(7.0));
    assert_eq!(reflection::enter(host.context(), || reflection::with_current(|_| width()))?, Some(None));
    let nested = || reflection::with_current(|cx| reflection::enter(cx, width).unwrap());
    assert_eq!(reflection::enter(host.context(), nested)?, Some(Some(7.0)));
    Ok(())
}

#[test]
fn a_binding_takes_the_code_that_markup_names_and_reports_at_its_place() -> Result<()> {
    let markup = "<Canvas>\n<x:Code Type=\"text/python\">go()</x:Code></Canvas>";
    let mut host = App::from_markup(markup).headless(|cx| {
        let mut reflection = Reflection::of(cx);
        for mention in reflection.take_mentions() {
            assert_eq!((mention.kind(), mention.text()), (MentionKind::Inline, "go()"));
            reflection.report(Problem::new(ProblemKind::Exception, "no `go`").at(mention.source(), mention.offset()));
        }
        Ok(())
    })?;
    let found: Vec<_> = host.warnings().iter().map(|it| (it.code(), it.line(), it.message())).collect();
    assert_eq!(found, [("script-error", 2, "no `go`")]);
    Ok(())
}
