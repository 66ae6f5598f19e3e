//! The mixer's way out to Web Audio.

use kira::backend::{Backend, Renderer};
use wasm_bindgen::closure::Closure;

use super::page;

/// Unlike kira's own backend, it waits for the browser to allow sound, and pauses while the page is hidden.
pub(crate) struct Speaker(Option<Closure<dyn FnMut(u32) -> Vec<f32>>>);

impl Backend for Speaker {
    type Settings = ();
    type Error = String;

    fn setup((): (), _buffer_size: usize) -> Result<(Self, u32), String> {
        page::open_sound().map(|rate| (Self(None), rate)).map_err(|error| page::describe(&error))
    }

    fn start(&mut self, mut renderer: Renderer) -> Result<(), String> {
        page::start_sound(self.0.insert(Closure::new(move |count: u32| {
            let mut samples = vec![0.0; 2 * count as usize];
            renderer.on_start_processing();
            renderer.process(&mut samples, 2);
            samples
        })));
        Ok(())
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        page::close_sound();
    }
}
