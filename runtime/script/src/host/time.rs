//! Storyboards, and the world's time.

use rustpython_vm::builtins::PyDictRef;
use rustpython_vm::{PyResult, VirtualMachine};

use crate::arguments::{NumberArg, ObjectArg};
use crate::context::with_context;

pub(super) fn define(globals: &PyDictRef, vm: &VirtualMachine) -> PyResult<()> {
    define! { globals, vm;
        fn begin(cx, storyboard: ObjectArg) { cx.begin(storyboard.0).map(drop) }
        fn stop(cx, storyboard: ObjectArg) { cx.stop(storyboard.0) }
        fn cancel(cx, storyboard: ObjectArg) { cx.cancel(storyboard.0) }
        fn pause(cx, storyboard: ObjectArg) { cx.pause(storyboard.0) }
        fn resume(cx, storyboard: ObjectArg) { cx.resume(storyboard.0) }
        fn seek(cx, storyboard: ObjectArg, secs: NumberArg) { cx.seek(storyboard.0, secs.0) }
        fn seek_now(cx, storyboard: ObjectArg, secs: NumberArg) { cx.seek_now(storyboard.0, secs.0) }
        fn skip_to_fill(cx, storyboard: ObjectArg) { cx.skip_to_fill(storyboard.0) }
        fn clock_state(cx, storyboard: ObjectArg) { Ok(format!("{:?}", cx.clock_state(storyboard.0)?)) }
        fn current_time(cx, storyboard: ObjectArg) { cx.current_time(storyboard.0) }
        fn now(cx) { Ok(cx.frame().total_secs()) }
        fn real_now(cx) { Ok(cx.frame().real_total_secs()) }
        fn start_date(cx) { Ok(cx.start_date()) }
        fn time_scale(cx) { Ok(cx.time_scale()) }
        fn set_time_scale(cx, scale: NumberArg) { cx.set_time_scale(scale.0) }
        fn is_paused(cx) { Ok(cx.is_world_paused()) }
        fn set_paused(cx, paused: bool) {
            if paused { cx.pause_world() } else { cx.resume_world() }
            Ok(())
        }
        fn set_update_rate(cx, hz: NumberArg) { cx.set_update_rate(hz.0) }
        fn random(cx) { Ok(cx.random()) }
    }
    Ok(())
}
