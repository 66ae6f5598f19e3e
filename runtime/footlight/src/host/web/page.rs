//! The functions of `page.js`.

use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

#[wasm_bindgen(module = "/src/host/web/page.js")]
extern "C" {
    /// Says that a game has begun to open, and gives the canvas.
    pub fn claim() -> HtmlCanvasElement;
    #[wasm_bindgen(js_name = takePack)]
    pub fn take_pack() -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = allowsWebGpu)]
    pub fn allows_webgpu() -> bool;

    /// Starts to queue events. `turn` gets the time in milliseconds, after events and when it has been asked for.
    pub fn listen(turn: &Closure<dyn FnMut(f64)>);
    #[wasm_bindgen(js_name = wakeIn)]
    pub fn wake_in(milliseconds: f64);
    /// Has a frame run soon, as an event does.
    pub fn wake();
    #[wasm_bindgen(js_name = nextEvent)]
    pub fn next_event() -> Option<PageEvent>;

    /// The room for the canvas, in CSS pixels.
    #[wasm_bindgen(js_name = roomWidth)]
    pub fn room_width() -> f64;
    #[wasm_bindgen(js_name = roomHeight)]
    pub fn room_height() -> f64;
    #[wasm_bindgen(js_name = pixelRatio)]
    pub fn pixel_ratio() -> f64;
    /// Gives the canvas its place within that room, in CSS pixels.
    pub fn place(left: f64, top: f64, width: f64, height: f64);
    /// What was just presented, as RGBA bytes with straight alpha.
    #[wasm_bindgen(js_name = readCanvas)]
    pub fn read_canvas() -> Vec<u8>;

    #[wasm_bindgen(js_name = setTitle)]
    pub fn set_title(title: &str);
    #[wasm_bindgen(js_name = setCursor)]
    pub fn set_cursor(css: &str);
    /// Has an on-screen keyboard or an input method open, where there is one, or close.
    #[wasm_bindgen(js_name = setWantsText)]
    pub fn set_wants_text(wanted: bool);
    pub fn copy(text: &str);
    #[wasm_bindgen(js_name = setFullScreen)]
    pub fn set_full_screen(full_screen: bool);

    /// Says that the first frame is on screen.
    pub fn started();
    /// Stops listening, and has the page say that the game has ended, with an error or without.
    pub fn end(error: Option<&str>);
    pub fn log(line: &str);
    pub fn warn(line: &str);
    pub fn describe(error: &JsValue) -> String;
    pub fn random() -> f64;

    #[wasm_bindgen(catch)]
    pub fn stored(key: &str) -> Result<Option<String>, JsValue>;
    /// With no text, removes the key.
    #[wasm_bindgen(catch)]
    pub fn store(key: &str, text: Option<&str>) -> Result<(), JsValue>;
}

#[wasm_bindgen]
extern "C" {
    /// Something that has happened in the page. Its kind says which of the rest it has.
    pub type PageEvent;
    #[wasm_bindgen(method, getter)]
    pub fn kind(this: &PageEvent) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn text(this: &PageEvent) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn number(this: &PageEvent) -> u32;
    /// For a place, a fraction of the canvas's width.
    #[wasm_bindgen(method, getter)]
    pub fn x(this: &PageEvent) -> f64;
    #[wasm_bindgen(method, getter)]
    pub fn y(this: &PageEvent) -> f64;
}
