//! Which of a script's functions take the frames' time.

use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;
use std::time::Duration;

use rustc_hash::FxHashMap;
use rustpython_vm::builtins::PyStrRef;
use rustpython_vm::frame::FrameObjectRef;
use rustpython_vm::{PyObjectRef, VirtualMachine};
use web_time::Instant;

use crate::traceback;

/// How many functions the table has.
const ROWS: usize = 20;

/// The time that each Python function has taken since the first frame. A clone is the same profile, so it can be read
/// after the game has ended. Its `Display` is a table.
///
/// Every call is timed, which makes scripts slower. The time of a built-in counts as that of its caller.
#[derive(Clone, Debug, Default)]
pub struct Profile(Rc<RefCell<Times>>);

/// A function's name, file and line.
type Function = (&'static str, &'static str, usize);

#[derive(Debug, Default)]
struct Times {
    frames: u32,
    functions: FxHashMap<Function, Timing>,
    /// The calls in progress, outermost first.
    stack: Vec<Call>,
}

#[derive(Debug, Default)]
struct Timing {
    calls: u64,
    /// Without the functions that it calls.
    own: Duration,
    total: Duration,
    own_in_this_frame: Duration,
    own_in_worst_frame: Duration,
    /// How many of its calls are in progress. Only the outermost adds to `total`.
    depth: u32,
}

#[derive(Debug)]
struct Call {
    function: Function,
    start: Instant,
    in_callees: Duration,
}

impl Profile {
    /// An empty profile, for [`ScriptOptions::profile`](crate::ScriptOptions::profile).
    pub fn new() -> Self {
        Self::default()
    }

    /// Has the interpreter tell it of each call and return, as `sys.setprofile` would.
    pub(crate) fn attach(&self, vm: &VirtualMachine) {
        let times = self.0.clone();
        let observe = move |frame: FrameObjectRef, event: PyStrRef, _: PyObjectRef| match event.as_bytes() {
            b"call" => {
                let code = frame.iframe().code();
                let line = code.first_line_number.map_or(0, |line| line.get());
                times.borrow_mut().enter((code.qualname.as_str(), code.source_path().as_str(), line));
            }
            b"return" => times.borrow_mut().leave(),
            _ => {}
        };
        vm.profile_func.replace(vm.new_function("profile", observe).into());
        vm.use_tracing.set(true);
    }

    pub(crate) fn end_frame(&self) {
        let mut times = self.0.borrow_mut();
        times.frames += 1;
        // A call that had to be stopped may not have told of its return.
        while !times.stack.is_empty() {
            times.leave();
        }
        for timing in times.functions.values_mut() {
            timing.own_in_worst_frame = timing.own_in_worst_frame.max(std::mem::take(&mut timing.own_in_this_frame));
        }
    }
}

impl Times {
    fn enter(&mut self, function: Function) {
        let timing = self.functions.entry(function).or_default();
        timing.calls += 1;
        timing.depth += 1;
        self.stack.push(Call { function, start: Instant::now(), in_callees: Duration::ZERO });
    }

    fn leave(&mut self) {
        let Some(call) = self.stack.pop() else { return };
        let elapsed = call.start.elapsed();
        if let Some(caller) = self.stack.last_mut() {
            caller.in_callees += elapsed;
        }
        let timing = self.functions.entry(call.function).or_default();
        let own = elapsed.saturating_sub(call.in_callees);
        timing.own += own;
        timing.own_in_this_frame += own;
        timing.depth -= 1;
        if timing.depth == 0 {
            timing.total += elapsed;
        }
    }
}

impl fmt::Display for Profile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let times = self.0.borrow();
        let frames = f64::from(times.frames.max(1));
        let milliseconds = |time: Duration| time.as_secs_f64() * 1000.0;
        let mut rows: Vec<_> = times.functions.iter().collect();
        rows.sort_by_key(|&(function, timing)| (std::cmp::Reverse(timing.own), function));

        let all = milliseconds(rows.iter().map(|(_, timing)| timing.own).sum()) / frames;
        writeln!(f, "Scripts took {all:.3} ms a frame, over {} frames.", times.frames)?;
        if !rows.is_empty() {
            writeln!(f, "{:>9} {:>9} {:>9} {:>9}  function", "own ms", "total ms", "worst ms", "calls")?;
        }
        for &(&(name, file, line), timing) in rows.iter().take(ROWS) {
            let own = milliseconds(timing.own) / frames;
            let total = milliseconds(timing.total) / frames;
            let worst = milliseconds(timing.own_in_worst_frame);
            let calls = timing.calls as f64 / frames;
            let place = if traceback::is_own(file) { "built in".to_owned() } else { format!("{file}:{line}") };
            writeln!(f, "{own:9.3} {total:9.3} {worst:9.3} {calls:9.1}  {name} ({place})")?;
        }
        Ok(())
    }
}
