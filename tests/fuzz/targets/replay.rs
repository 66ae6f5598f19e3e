//! Any text as a replay, which is then played to some controls.

#![no_main]

use footlight::prelude::*;

const MENU: &str =
    r#"<StackPanel Width="100" Height="100"><TextBox AcceptsReturn="True"/><Slider/><CheckBox/></StackPanel>"#;

libfuzzer_sys::fuzz_target!(|text: &str| {
    match Replay::parse(text) {
        Ok(replay) => {
            _ = App::from_markup(MENU).replay(replay).headless(|_| Ok(())).and_then(|mut host| host.step(5.0))
        }
        Err(error) => assert!(!error.diagnostics().is_empty() && !error.to_string().is_empty()),
    }
});
