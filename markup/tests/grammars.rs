//! No text makes a grammar panic.

use footlight_markup::{AttributeValue, Code, Document, Source, color, number, path_data, property_path, time};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_error_lies_within_its_text(text in r"([-+.,:#(){}\[\]='\\ 0-9eéMmLCSQTAzFx]|NaN|1e308|sc#|Infinity){0,24}") {
        let errors = [
            color::parse(&text).err(),
            number::list(&text).err(),
            number::number(&text).err(),
            path_data::parse(&format!("M0,0{text}")).err().map(|error| error.at(0)),
            property_path::parse(&text).err(),
            time::parse(&text).err(),
            AttributeValue::parse(&text).err(),
        ];
        for error in errors.into_iter().flatten() {
            prop_assert!(error.offset <= text.len());
            prop_assert_eq!(error.locate(Code::InvalidValue, &Source::new("", text.as_str()), 0).line(), 1);
        }
    }

    #[test]
    fn broken_xml_gives_a_printable_diagnostic(text in r"(<a|</a>|/>|>| x:b='é'|<!--|-->|<\?xml|\?>|&|\r|\n|é){0,12}") {
        if let Err(found) = Document::parse(&Source::new("f", text), |_| ()) {
            prop_assert!(found.to_string().contains("malformed-xml"));
        }
    }
}
