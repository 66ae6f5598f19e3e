//! Any bytes as markup, which is then played, clicked and made ready to draw. It can name itself as `local:Part`.

#![no_main]

use footlight::prelude::*;

struct Everywhere(Vec<u8>);

impl Assets for Everywhere {
    fn read(&self, path: &str) -> std::io::Result<Vec<u8>> {
        if matches!(path, "main.xaml" | "Part.xaml") {
            Ok(self.0.clone())
        } else {
            Err(std::io::ErrorKind::NotFound.into())
        }
    }
}

fn play(bytes: &[u8]) -> Result<()> {
    let mut host = App::new("main.xaml").assets(Everywhere(bytes.to_vec())).size(200, 200).headless(|_| Ok(()))?;
    let left = PointerButton::Left;
    for input in [Input::PointerMove(Point::new(20.0, 10.0)), Input::PointerDown(left), Input::PointerUp(left)] {
        host.send(input);
    }
    [Key::Tab, Key::Down, Key::Enter].into_iter().for_each(|key| host.send(Input::KeyDown(key)));
    host.step(0.1)?;
    host.step(10.0)?;
    host.warnings();
    Ok(())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    assert!(play(bytes).err().is_none_or(|error| !error.to_string().is_empty()));
});
