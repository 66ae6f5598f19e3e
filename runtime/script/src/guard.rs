//! Stops a call that runs too long or takes too much memory.
//!
//! [`check`] decides. Natively a thread has the interpreter call it every few milliseconds, which costs a
//! running script nothing. A browser has no threads, so there `sys.monitoring` calls it at every jump and call.

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, Thread};
use std::time::Duration;

use rustpython_vm::builtins::PyBaseExceptionRef;
use rustpython_vm::function::FuncArgs;
use rustpython_vm::signal::UserSignalSender;
use rustpython_vm::{PyObjectRef, PyResult, VirtualMachine};
use web_time::Instant;

/// How much one call may add to the memory that the process uses.
pub(crate) const MAX_GROWTH: usize = 512 << 20;
const PERIOD: Duration = Duration::from_millis(5);

thread_local! {
    /// The outermost call in progress.
    static CALL: RefCell<Option<Call>> = const { RefCell::new(None) };
}

struct Call {
    start: Instant,
    limit: Duration,
    /// When memory is next looked at. Short calls never are.
    next_look: Duration,
    first_memory: Option<usize>,
    /// What it has been stopped with. It is raised until the call ends, since `except:` can swallow it.
    stop: Option<PyBaseExceptionRef>,
    signals: Option<UserSignalSender>,
}

pub(crate) struct Guard {
    watchdog: Option<Watchdog>,
}

struct Watchdog {
    thread: Thread,
    signals: UserSignalSender,
    is_busy: Arc<AtomicBool>,
}

impl Guard {
    /// A guard with a thread, if it is given `signals` and one can be started.
    pub fn new(signals: Option<UserSignalSender>) -> Self {
        Self { watchdog: signals.and_then(Watchdog::start) }
    }

    /// Has the interpreter do the checking, unless a thread does.
    pub fn install(&self, vm: &VirtualMachine) -> PyResult<()> {
        if self.watchdog.is_some() {
            return Ok(());
        }
        let monitoring = vm.sys_module.get_attr("monitoring", vm)?;
        let callback: PyObjectRef = vm.new_function("check", |_: FuncArgs, vm: &VirtualMachine| check(vm)).into();
        vm.call_method(&monitoring, "use_tool_id", (0, "guard"))?;
        let mut events = 0;
        // An error at EXCEPTION_HANDLED passes the handler by.
        for name in ["JUMP", "PY_START", "EXCEPTION_HANDLED"] {
            let event: i32 = monitoring.get_attr("events", vm)?.get_attr(name, vm)?.try_into_value(vm)?;
            vm.call_method(&monitoring, "register_callback", (0, event, callback.clone()))?;
            events |= event;
        }
        vm.call_method(&monitoring, "set_events", (0, events)).map(drop)
    }

    /// Runs `work` under the limits, and gives what it was stopped with. Within another call, it shares that one's.
    pub fn watch<T>(&self, limit: Duration, work: impl FnOnce() -> T) -> (T, Option<PyBaseExceptionRef>) {
        struct End<'a>(&'a Guard);
        impl Drop for End<'_> {
            fn drop(&mut self) {
                self.0.watchdog.iter().for_each(|watchdog| watchdog.is_busy.store(false, Ordering::Relaxed));
                drop(CALL.take());
            }
        }
        let _end = CALL.with_borrow(Option::is_none).then(|| {
            let signals = self.watchdog.as_ref().map(|watchdog| {
                watchdog.is_busy.store(true, Ordering::Relaxed);
                watchdog.thread.unpark();
                watchdog.signals.clone()
            });
            let start = Instant::now();
            CALL.set(Some(Call { start, limit, next_look: PERIOD / 2, first_memory: None, stop: None, signals }));
            End(self)
        });
        (work(), CALL.with_borrow(|call| call.as_ref()?.stop.clone()))
    }
}

impl Watchdog {
    fn start(signals: UserSignalSender) -> Option<Self> {
        let is_busy = Arc::new(AtomicBool::new(false));
        let (watched, sender) = (Arc::downgrade(&is_busy), signals.clone());
        let watch = move || {
            while let Some(is_busy) = watched.upgrade().map(|flag| flag.load(Ordering::Relaxed)) {
                if is_busy {
                    _ = sender.send(Box::new(check));
                } else {
                    thread::park();
                }
                thread::sleep(PERIOD);
            }
        };
        let thread = thread::Builder::new().name("script guard".into()).spawn(watch).ok()?.thread().clone();
        Some(Self { thread, signals, is_busy })
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        self.is_busy = Arc::default();
        self.thread.unpark();
    }
}

/// Raises if the call in progress is over a limit.
pub(crate) fn check(vm: &VirtualMachine) -> PyResult<()> {
    let exceptions = &vm.ctx.exceptions;
    let fault = CALL.with_borrow_mut(|call| {
        let call = call.as_mut().filter(|call| call.stop.is_none())?;
        let elapsed = call.start.elapsed();
        if elapsed > call.limit {
            let secs = call.limit.as_secs_f64();
            return Some((exceptions.timeout_error, format!("stopped after {secs} s: is this an endless loop?")));
        } else if elapsed < call.next_look {
            return None;
        }
        call.next_look = elapsed + PERIOD / 2;
        let memory = memory_in_use()?;
        let growth = memory.saturating_sub(*call.first_memory.get_or_insert(memory));
        (growth > MAX_GROWTH)
            .then(|| (exceptions.memory_error, format!("stopped after taking {} MiB", MAX_GROWTH >> 20)))
    });
    let fault = fault.map(|(class, why)| vm.invoke_exception(class, vec![vm.new_pyobj(why)]));
    CALL.with_borrow_mut(|call| {
        let Some(call) = call else { return Ok(()) };
        if let Some(Ok(fault) | Err(fault)) = fault {
            call.stop = Some(fault);
        }
        let Some(stop) = &call.stop else { return Ok(()) };
        call.signals.iter().for_each(|signals| _ = signals.send(Box::new(check)));
        Err(stop.clone())
    })
}

#[cfg(target_arch = "wasm32")]
fn memory_in_use() -> Option<usize> {
    Some(core::arch::wasm32::memory_size(0).saturating_mul(1 << 16))
}

/// The resident bytes, on systems that tell them as Linux does.
#[cfg(not(target_arch = "wasm32"))]
fn memory_in_use() -> Option<usize> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes: usize = status.split_once("VmRSS:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes << 10)
}
