//! Any text, through every grammar of values.

#![no_main]

use footlight_markup::format::{Operand, format};
use footlight_markup::{AttributeValue, Code, Source, color, number, path_data, property_path, time};

libfuzzer_sys::fuzz_target!(|input: (f64, &str)| {
    let (operand, text) = input;
    let errors = [
        AttributeValue::parse(text).err(),
        color::parse(text).err(),
        number::number(text).err(),
        number::integer(text).err(),
        number::boolean(text).err(),
        number::list(text).err(),
        number::points(text).err(),
        number::rect(text).err(),
        number::thickness(text).err(),
        number::matrix(text).err(),
        path_data::parse(text).err(),
        property_path::parse(text).err(),
        property_path::parse_for_binding(text).err(),
        time::parse(text).err(),
        format(text, &[Operand::Number(operand)]).err(),
        format(text, &[Operand::Time(operand), Operand::Text(text.to_owned())]).err(),
    ];
    // Showing an error must be safe too, wherever it points.
    let source = Source::new("", text);
    let shown = errors.into_iter().flatten().nth(operand.to_bits() as usize % 16);
    assert!(shown.is_none_or(|error| !error.locate(Code::InvalidValue, &source, 0).to_string().is_empty()));
});
