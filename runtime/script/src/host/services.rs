//! The window, sound, settings, assets and bitmaps.

use std::cell::RefCell;

use footlight::reflection::Source;
use footlight::{Bitmap, Pack, Playback, SoundBus, Value, Voice, WriteableBitmap};
use rustpython_vm::builtins::{PyDict, PyDictRef, PyFloat, PyInt, PyList, PyStr, PyTuple};
use rustpython_vm::{AsObject, PyObject, PyObjectRef, PyRef, PyResult, VirtualMachine};
use serde_json::Value as Json;

use crate::arguments::{ColorArg, ElementArg, Native, NumberArg};
use crate::context::with_context;

type Pixels = RefCell<WriteableBitmap>;

/// As deep as a file of settings can be read back.
const MAX_NESTING: usize = 64;

pub(super) fn define(globals: &PyDictRef, vm: &VirtualMachine) -> PyResult<()> {
    define! { globals, vm;
        value viewport(cx) { Ok(cx.viewport()) }
        fn is_active(cx) { Ok(cx.is_window_active()) }
        fn exit(cx) { done!(cx.exit()) }
        fn set_title(cx, title: String) { done!(cx.set_title(title)) }
        fn is_full_screen(cx) { Ok(cx.is_full_screen()) }
        fn set_full_screen(cx, full_screen: bool) { done!(cx.set_full_screen(full_screen)) }
        fn read_text(cx, path: String) {
            Ok(Source::decode(&path, &cx.read_asset(&path)?).text().replace("\r\n", "\n"))
        }

        fn sound(cx, path: String) { cx.sound(&path).map(Native::new) }
        fn playback(cx, volume: NumberArg, pan: NumberArg, pitch: NumberArg, bus: String, fade_in: NumberArg) {
            let playback = Playback::new().volume(volume.0).pan(pan.0).pitch(pitch.0);
            Ok(Native::new(playback.bus(SoundBus::named(cx, &bus)).fade_in(fade_in.0)))
        }
        fn play(
            cx, sound: PyRef<Native>, playback: PyRef<Native>, loops: bool, loop_start: NumberArg, loop_end: NumberArg
        ) {
            let playback = *playback.get::<Playback>()?;
            let playback = if loops { playback.loop_between(loop_start.0, loop_end.0) } else { playback };
            Ok(Native::new(cx.play_with(sound.get()?, playback)))
        }
        fn fade_to(cx, voice: PyRef<Native>, volume: NumberArg, secs: NumberArg) {
            done!(voice.get::<Voice>()?.fade_to(cx, volume.0, secs.0))
        }
        fn fade_out(cx, voice: PyRef<Native>, secs: NumberArg) { done!(voice.get::<Voice>()?.fade_out(cx, secs.0)) }
        fn is_playing(cx, voice: PyRef<Native>) { Ok(cx.is_playing(*voice.get::<Voice>()?)) }
        fn stop_voice(cx, voice: PyRef<Native>) { done!(cx.stop_voice(*voice.get()?)) }
        fn set_volume(cx, voice: PyRef<Native>, volume: NumberArg) { done!(cx.set_volume(*voice.get()?, volume.0)) }
        fn set_pan(cx, voice: PyRef<Native>, pan: NumberArg) { done!(cx.set_pan(*voice.get()?, pan.0)) }
        fn set_pitch(cx, voice: PyRef<Native>, pitch: NumberArg) { done!(cx.set_pitch(*voice.get()?, pitch.0)) }
        fn is_muted(cx) { Ok(cx.is_muted()) }
        fn set_muted(cx, muted: bool) { done!(cx.set_muted(muted)) }

        fn has_setting(cx, name: String) { Ok(cx.settings().get::<Json>(&name)?.is_some()) }
        fn remove_setting(cx, name: String) { done!(cx.settings().remove(&name)) }
        fn save_settings(cx) { cx.settings().save() }

        fn load_pack(cx, path: String) { Ok(Native::new(cx.load_pack(&path))) }
        fn pack_progress(cx, pack: PyRef<Native>) { Ok(cx.pack_progress(*pack.get::<Pack>()?)) }
        fn is_pack_loaded(cx, pack: PyRef<Native>) { cx.is_pack_loaded(*pack.get()?) }
        fn unload_pack(cx, pack: PyRef<Native>) { done!(cx.unload_pack(*pack.get()?)) }

        fn new_pixels(_cx, width: u32, height: u32) {
            WriteableBitmap::new(width, height).map(|it| Native::new(Pixels::new(it)))
        }
        fn load_pixels(cx, path: String) { Ok(pixels_of(&cx.bitmap(&path)?)) }
        fn render_pixels(cx, element: ElementArg, scale: NumberArg) {
            Ok(pixels_of(&cx.render_to_bitmap(element.0, scale.0)?))
        }
        fn pixels_size(_cx, pixels: PyRef<Native>) {
            let pixels = pixels.get::<Pixels>()?.borrow();
            Ok((pixels.width(), pixels.height()))
        }
        value pixel(_cx, pixels: PyRef<Native>, x: u32, y: u32) {
            Ok(pixels.get::<Pixels>()?.borrow().pixel(x, y).map_or(Value::Null, Value::from))
        }
        fn set_pixel(_cx, pixels: PyRef<Native>, x: u32, y: u32, color: ColorArg) {
            done!(pixels.get::<Pixels>()?.borrow_mut().set_pixel(x, y, color.0))
        }
        fn fill_pixels(_cx, pixels: PyRef<Native>, color: ColorArg) {
            done!(pixels.get::<Pixels>()?.borrow_mut().fill(color.0))
        }
        fn draw_pixels(_cx, pixels: PyRef<Native>, source: PyRef<Native>, x: i32, y: i32) {
            let source = source.get::<Pixels>()?.borrow().to_bitmap();
            done!(pixels.get::<Pixels>()?.borrow_mut().draw(&source, x, y))
        }
        value bitmap_of(_cx, pixels: PyRef<Native>) { Ok(pixels.get::<Pixels>()?.borrow().to_bitmap()) }
    }
    let get = |name: String, vm: &VirtualMachine| {
        from_json(&with_context(vm, |cx| cx.settings().get(&name))?.unwrap_or_default(), vm)
    };
    let set = |name: String, value: PyObjectRef, vm: &VirtualMachine| {
        let value = to_json(&value, 0, vm)?;
        with_context(vm, |cx| cx.settings().set(&name, value))
    };
    globals.set_item("setting", vm.new_function("setting", get).into(), vm)?;
    globals.set_item("set_setting", vm.new_function("set_setting", set).into(), vm)
}

fn pixels_of(bitmap: &Bitmap) -> Native {
    Native::new(Pixels::new(bitmap.into()))
}

fn to_json(value: &PyObject, depth: usize, vm: &VirtualMachine) -> PyResult<Json> {
    let inner = |value: &PyObjectRef| crate::guard::check(vm).and_then(|()| to_json(value, depth + 1, vm));
    if depth > MAX_NESTING {
        Err(vm.new_value_error(format!("a setting nests at most {MAX_NESTING} deep, and cannot hold itself")))
    } else if vm.is_none(value) {
        Ok(Json::Null)
    } else if value.class().is(vm.ctx.types.bool_type) {
        Ok(Json::Bool(value.try_to_value(vm)?))
    } else if value.downcastable::<PyInt>() {
        let whole =
            value.try_to_value::<i64>(vm).map(Json::from).or_else(|_| value.try_to_value::<u64>(vm).map(Json::from));
        whole.map_err(|_| {
            vm.new_overflow_error("a whole number in a setting has at most 64 bits: store a larger one as text")
        })
    } else if let Some(number) = value.downcast_ref::<PyFloat>().filter(|number| number.to_f64().is_finite()) {
        Ok(number.to_f64().into())
    } else if let Some(text) = value.downcast_ref::<PyStr>() {
        Ok(text.to_string_lossy().into())
    } else if value.downcastable::<PyList>() || value.downcastable::<PyTuple>() {
        value.try_to_value::<Vec<PyObjectRef>>(vm)?.iter().map(inner).collect()
    } else if let Some(entries) = value.downcast_ref::<PyDict>() {
        let entry = |(key, value): &(PyObjectRef, PyObjectRef)| match key.downcast_ref::<PyStr>() {
            Some(key) => Ok((key.to_string_lossy().into_owned(), inner(value)?)),
            None => Err(vm.new_type_error("the keys of a dict in a setting must be text")),
        };
        entries.items_vec().iter().map(entry).collect()
    } else {
        Err(vm.new_type_error("a setting holds None, booleans, finite numbers, text, lists and dicts"))
    }
}

fn from_json(value: &Json, vm: &VirtualMachine) -> PyResult {
    Ok(match value {
        Json::Null => vm.ctx.none(),
        Json::Bool(flag) => vm.new_pyobj(*flag),
        Json::Number(number) => {
            number.as_i128().map_or_else(|| vm.new_pyobj(number.as_f64()), |whole| vm.new_pyobj(whole))
        }
        Json::String(text) => vm.new_pyobj(text),
        Json::Array(items) => vm.new_pyobj(items.iter().map(|item| from_json(item, vm)).collect::<PyResult<Vec<_>>>()?),
        Json::Object(entries) => {
            let dict = vm.ctx.new_dict();
            entries.iter().try_for_each(|(key, value)| dict.set_item(&**key, from_json(value, vm)?, vm))?;
            dict.into()
        }
    })
}
