//! The module `math`, on `libm`, so that every machine gives the same numbers.

use std::f64::consts;

use rustpython_vm::function::{OptionalArg, PosArgs};
use rustpython_vm::{PyResult, VirtualMachine};

use crate::arguments::Num;
use crate::imports;
use crate::python::Python;
use crate::traceback::OWN_FILES;

macro_rules! functions {
    ($globals:ident, $vm:ident; $($name:ident($($argument:ident),*) = $body:expr;)*) => {$(
        let function = |$(Num($argument): Num,)* vm: &VirtualMachine| checked($body, &[$($argument),*], vm);
        $globals.set_item(stringify!($name), $vm.new_function(stringify!($name), function).into(), $vm)?;
    )*};
}

pub(crate) fn module(vm: &VirtualMachine) -> PyResult {
    let (module, globals) = imports::new_module("math", "", "", vm)?;
    for (name, number) in
        [("pi", consts::PI), ("e", consts::E), ("tau", consts::TAU), ("inf", f64::INFINITY), ("nan", f64::NAN)]
    {
        globals.set_item(name, vm.new_pyobj(number), vm)?;
    }
    functions! { globals, vm;
        sin(x) = libm::sin(x); cos(x) = libm::cos(x); tan(x) = libm::tan(x);
        asin(x) = libm::asin(x); acos(x) = libm::acos(x); atan(x) = libm::atan(x); atan2(y, x) = libm::atan2(y, x);
        sinh(x) = libm::sinh(x); cosh(x) = libm::cosh(x); tanh(x) = libm::tanh(x);
        asinh(x) = libm::asinh(x); acosh(x) = libm::acosh(x); atanh(x) = libm::atanh(x);
        sqrt(x) = libm::sqrt(x); cbrt(x) = libm::cbrt(x); pow(x, y) = libm::pow(x, y);
        exp(x) = libm::exp(x); exp2(x) = libm::exp2(x); expm1(x) = libm::expm1(x);
        log1p(x) = libm::log1p(x); log2(x) = libm::log2(positive_or_not(x)); log10(x) = libm::log10(positive_or_not(x));
        erf(x) = libm::erf(x); erfc(x) = libm::erfc(x); gamma(x) = libm::tgamma(x); lgamma(x) = libm::lgamma(x);
        fabs(x) = x.abs(); copysign(x, y) = x.copysign(y); fmod(x, y) = libm::fmod(x, y);
        remainder(x, y) = libm::remainder(x, y); ldexp(x, i) = libm::ldexp(x, i as i32);
        nextafter(x, y) = libm::nextafter(x, y); degrees(x) = x.to_degrees(); radians(x) = x.to_radians();
    }
    let log = |Num(x): Num, base: OptionalArg<Num>, vm: &VirtualMachine| {
        let divisor = base.into_option().map_or(1.0, |base| libm::log(positive_or_not(base.0)));
        checked(libm::log(positive_or_not(x)) / divisor, &[x], vm)
    };
    let hypot = |sides: PosArgs<Num>| sides.into_iter().fold(0.0, |length, side| libm::hypot(length, side.0));
    globals.set_item("log", vm.new_function("log", log).into(), vm)?;
    globals.set_item("hypot", vm.new_function("hypot", hypot).into(), vm)?;
    globals.set_item("frexp", vm.new_function("frexp", |Num(x): Num| libm::frexp(x)).into(), vm)?;
    globals.set_item("modf", vm.new_function("modf", |Num(x): Num| libm::modf(x)).into(), vm)?;
    let rest =
        footlight_markup::Source::new(&format!("{OWN_FILES}/math.py"), include_str!("../python/_footlight/math.py"));
    Python::current(vm)?.execute(&globals, rest, vm)?;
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
