//! The module `math`. It is RustPython's, but for the functions that are not exact. Those are `libm`'s, so that every
//! machine gives the same numbers.

use rustpython_vm::function::{FuncArgs, OptionalArg, PosArgs};
use rustpython_vm::{PyResult, VirtualMachine};

use crate::arguments::NumberArg;
use crate::{imports, library, limits};

macro_rules! functions {
    ($globals:ident, $vm:ident; $($name:ident($($argument:ident),*) = $body:expr;)*) => {$(
        let function = |$(NumberArg($argument): NumberArg,)* vm: &VirtualMachine| checked($body, &[$($argument),*], vm);
        $globals.set_item(stringify!($name), $vm.new_function(stringify!($name), function).into(), $vm)?;
    )*};
}

pub(crate) fn module(vm: &VirtualMachine) -> PyResult {
    let (module, globals) = imports::new_module("math", "", "", vm)?;
    for (name, value) in library::detached_native("math", vm)?.dict().iter().flat_map(|all| all.items_vec()) {
        globals.get_or_insert(vm, &name, || value)?;
    }
    functions! { globals, vm;
        sin(x) = libm::sin(x); cos(x) = libm::cos(x); tan(x) = libm::tan(x);
        asin(x) = libm::asin(x); acos(x) = libm::acos(x); atan(x) = libm::atan(x); atan2(y, x) = libm::atan2(y, x);
        sinh(x) = libm::sinh(x); cosh(x) = libm::cosh(x); tanh(x) = libm::tanh(x);
        asinh(x) = libm::asinh(x); acosh(x) = libm::acosh(x); atanh(x) = libm::atanh(x);
        cbrt(x) = libm::cbrt(x); pow(x, y) = libm::pow(x, y);
        exp(x) = libm::exp(x); exp2(x) = libm::exp2(x); expm1(x) = libm::expm1(x);
        log1p(x) = libm::log1p(x); log2(x) = libm::log2(positive_or_not(x)); log10(x) = libm::log10(positive_or_not(x));
        erf(x) = libm::erf(x); erfc(x) = libm::erfc(x); gamma(x) = libm::tgamma(x); lgamma(x) = libm::lgamma(x);
    }
    let log = |NumberArg(x): NumberArg, base: OptionalArg<NumberArg>, vm: &VirtualMachine| {
        let divisor = base.into_option().map_or(1.0, |base| libm::log(positive_or_not(base.0)));
        checked(libm::log(positive_or_not(x)) / divisor, &[x], vm)
    };
    let hypot = |sides: PosArgs<NumberArg>| sides.into_iter().fold(0.0, |length, side| libm::hypot(length, side.0));
    globals.set_item("log", vm.new_function("log", log).into(), vm)?;
    globals.set_item("hypot", vm.new_function("hypot", hypot).into(), vm)?;
    for name in ["comb", "factorial", "perm"] {
        let original = globals.get_item(name, vm)?;
        let bounded = move |arguments: FuncArgs, vm: &VirtualMachine| {
            limits::product_fits(name, &arguments, vm)?;
            original.call(arguments, vm)
        };
        globals.set_item(name, vm.new_function(name, bounded).into(), vm)?;
    }
    Ok(module)
}

/// Zero is outside a logarithm's domain, as a negative number is.
fn positive_or_not(x: f64) -> f64 {
    if x == 0.0 { -1.0 } else { x }
}

/// Raises where CPython does: when ordinary arguments give NaN or infinity.
fn checked(result: f64, arguments: &[f64], vm: &VirtualMachine) -> PyResult<f64> {
    if result.is_nan() && !arguments.iter().any(|argument| argument.is_nan()) {
        Err(vm.new_value_error("math domain error"))
    } else if result.is_infinite() && arguments.iter().all(|argument| argument.is_finite()) {
        Err(vm.new_overflow_error("math range error"))
    } else {
        Ok(result)
    }
}
