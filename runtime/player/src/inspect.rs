//! `footlight inspect`

use footlight::{Context, Error, Headless, Result, SolidColorBrush, Value};
use serde_json::{Map, Value as Json, json};

use crate::arguments::Query;
use crate::output;

pub fn run(host: &mut Headless<footlight_script::Script>, queries: &[Query], mut times: Vec<f64>) -> Result<()> {
    times.sort_by(f64::total_cmp);
    times.dedup();
    for &time in &times {
        host.run_to(time)?;
        let cx = host.context();
        if queries.is_empty() {
            if times.len() > 1 {
                output::print(format_args!("At {time} s:"))?;
            }
            output::print(cx.describe(cx.root())?.trim_end())?;
        } else {
            let values = queries.iter().map(|query| answer(cx, query)).collect::<Result<Map<_, _>>>()?;
            output::print(json!({ "time": time, "values": values }))?;
        }
    }
    Ok(())
}

fn answer(cx: &mut Context, Query { name, path }: &Query) -> Result<(String, Json)> {
    let key = format!("{name}:{path}");
    let value = cx.find_object(name).and_then(|object| cx.get_by_name(object, path));
    let value = value.map_err(|error| Error::new(format!("cannot get `{key}`: {error}")))?;
    Ok((key, to_json(cx, &value)))
}

fn to_json(cx: &Context, value: &Value) -> Json {
    let list = |numbers: &[f64]| numbers.iter().copied().map(number).collect();
    match value {
        Value::Null => Json::Null,
        Value::Bool(flag) => json!(flag),
        Value::Int(whole) => json!(whole),
        Value::Number(amount) | Value::Time(amount) => number(*amount),
        Value::Point(point) => list(&[point.x, point.y]),
        Value::Size(size) => list(&[size.width, size.height]),
        Value::Rect(rect) => list(&[rect.x, rect.y, rect.width, rect.height]),
        Value::Thickness(sides) => list(&[sides.left, sides.top, sides.right, sides.bottom]),
        Value::Matrix(matrix) => list(&matrix.coefficients()),
        Value::Numbers(numbers) => list(numbers),
        Value::Points(points) => points.iter().map(|point| -> Json { list(&[point.x, point.y]) }).collect(),
        // `Fill="Red"` is the same to an author whether or not an animation has made an object of it.
        Value::Object(object) => match cx.type_name(*object) {
            Ok("SolidColorBrush") => json!(cx.get(*object, SolidColorBrush::COLOR).ok().map(|color| color.to_string())),
            name => json!(name.ok()),
        },
        Value::List(objects) => objects.iter().map(|&object| to_json(cx, &object.into())).collect(),
        other => json!(other.to_string()),
    }
}

/// JSON has no numbers that are not finite, so those are spelt as markup spells them.
fn number(number: f64) -> Json {
    match number {
        f64::INFINITY => json!("Infinity"),
        f64::NEG_INFINITY => json!("-Infinity"),
        _ if number.is_nan() => json!("NaN"),
        _ => json!(number),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_that_json_lacks_are_strings() {
        let found = Json::from_iter([150.0, f64::NAN, f64::NEG_INFINITY].map(number));
        assert_eq!(found.to_string(), r#"[150.0,"NaN","-Infinity"]"#);
    }
}
