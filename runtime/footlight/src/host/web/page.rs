//! The functions of `page.js`.

use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

#[wasm_bindgen(module = "/src/host/web/page.js")]
extern "C" {
    /// Says that a game has begun to open, and gives the canvas.
    pub fn claim() -> HtmlCanvasElement;
    #[wasm_bindgen(js_name = takePack)]
    pub fn take_pack() -> Option<Vec<u8>>;
    /// One of the site's faces of DejaVu. It waits for one that has not been downloaded.
    #[wasm_bindgen(js_name = bundledFont)]
    pub fn bundled_font(file_name: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = allowsWebGpu)]
    pub fn allows_webgpu() -> bool;
    /// Spares WebGL2 on Apple's systems the emulation of OpenGL's rule for `flat` varyings.
    #[wasm_bindgen(js_name = useFirstProvokingVertex)]
    pub fn use_first_provoking_vertex();

    /// Starts to queue events. `turn` gets the time in milliseconds, after events and when it has been asked for.
    /// `has_tab_stop` says whether Tab, or with `true` Shift+Tab, has a further control to go to.
    pub fn listen(turn: &Closure<dyn FnMut(f64)>, has_tab_stop: &Closure<dyn FnMut(bool) -> bool>);
    #[wasm_bindgen(js_name = wakeIn)]
    pub fn wake_in(milliseconds: f64);
    /// Has a frame run soon, as an event does.
    pub fn wake();
    #[wasm_bindgen(js_name = nextEvent)]
    pub fn next_event() -> Option<PageEvent>;

    /// The size of the canvas's parent, in CSS pixels.
    #[wasm_bindgen(js_name = containerWidth)]
    pub fn container_width() -> f64;
    #[wasm_bindgen(js_name = containerHeight)]
    pub fn container_height() -> f64;
    #[wasm_bindgen(js_name = pixelRatio)]
    pub fn pixel_ratio() -> f64;
    /// Gives the canvas its place within its parent, in CSS pixels.
    pub fn place(left: f64, top: f64, width: f64, height: f64);
    /// What was just presented, as RGBA bytes with straight alpha.
    #[wasm_bindgen(js_name = readCanvas)]
    pub fn read_canvas() -> Vec<u8>;

    #[wasm_bindgen(js_name = setTitle)]
    pub fn set_title(title: &str);
    #[wasm_bindgen(js_name = setCursor)]
    pub fn set_cursor(css: &str);
    /// From RGBA bytes with straight alpha. A page that has an icon of its own keeps it.
    #[wasm_bindgen(js_name = setIcon)]
    pub fn set_icon(width: u32, height: u32, rgba: &[u8]);
    /// Has an on-screen keyboard or an input method open, for a text box at this place in CSS pixels.
    #[wasm_bindgen(js_name = openTextField)]
    pub fn open_text_field(is_password: bool, left: f64, top: f64, height: f64);
    #[wasm_bindgen(js_name = closeTextField)]
    pub fn close_text_field();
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
    #[wasm_bindgen(js_name = unixSecs)]
    pub fn unix_secs() -> f64;
    #[wasm_bindgen(js_name = utcOffsetSecs)]
    pub fn utc_offset_secs() -> i32;
    /// The tags of the player's languages, with spaces between them.
    #[wasm_bindgen(js_name = preferredLanguages)]
    pub fn preferred_languages() -> String;

    /// How often another tab has changed the local storage.
    #[wasm_bindgen(js_name = storageChanges)]
    pub fn storage_changes() -> u32;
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
    /// For a key, what it is in the player's layout.
    #[wasm_bindgen(method, getter)]
    pub fn meaning(this: &PageEvent) -> String;
    /// For a key, the modifiers that are on.
    #[wasm_bindgen(method, getter)]
    pub fn shift(this: &PageEvent) -> bool;
    #[wasm_bindgen(method, getter)]
    pub fn ctrl(this: &PageEvent) -> bool;
    #[wasm_bindgen(method, getter)]
    pub fn alt(this: &PageEvent) -> bool;
    #[wasm_bindgen(method, getter)]
    pub fn meta(this: &PageEvent) -> bool;
}
