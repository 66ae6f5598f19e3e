//! The mixer's way out to Web Audio.

use kira::backend::{Backend, Renderer};
use wasm_bindgen::prelude::*;

use super::page;

#[wasm_bindgen(module = "/src/host/web/audio.js")]
extern "C" {
    /// Gives the samples a second.
    #[wasm_bindgen(catch, js_name = openSound)]
    fn open_sound() -> Result<u32, JsValue>;
    /// Has `mix` called for more sound. It gets a count of samples a channel, and gives left and right in turn.
    #[wasm_bindgen(js_name = startSound)]
    fn start_sound(mix: &Closure<dyn FnMut(u32) -> Vec<f32>>);
    #[wasm_bindgen(js_name = closeSound)]
    fn close_sound();
}

/// Unlike kira's own backend, it waits for the browser to allow sound, and pauses while the page is hidden.
pub(crate) struct WebAudio(Option<Closure<dyn FnMut(u32) -> Vec<f32>>>);

impl Backend for WebAudio {
    type Settings = ();
    type Error = String;

    fn setup((): (), _buffer_size: usize) -> Result<(Self, u32), String> {
        open_sound().map(|rate| (Self(None), rate)).map_err(|error| page::describe(&error))
    }

    fn start(&mut self, mut renderer: Renderer) -> Result<(), String> {
        start_sound(self.0.insert(Closure::new(move |count: u32| {
            let mut samples = vec![0.0; 2 * count as usize];
            renderer.on_start_processing();
            renderer.process(&mut samples, 2);
            samples
        })));
        Ok(())
    }
}

impl Drop for WebAudio {
    fn drop(&mut self) {
        close_sound();
    }
}
