//! Gives native classes their methods, with parameters that can be passed by name as Python's can.

use rustpython_vm::builtins::PyType;
use rustpython_vm::class::{PyClassImpl, StaticType};
use rustpython_vm::function::FuncArgs;
use rustpython_vm::{Py, PyResult, TryFromObject, VirtualMachine};

/// Adds members to a class. The first parameter of a method or getter is the object. A body can use `?`.
macro_rules! members {
    ($class:ident, $vm:ident;) => {};
    ($class:ident, $vm:ident; get $name:ident($object:ident: $type:ty) $body:block $($rest:tt)*) => {
        let getter = |$object: $type, $vm: &VirtualMachine| -> PyResult { Ok($vm.new_pyobj($body)) };
        let getter = $vm.ctx.new_readonly_getset(stringify!($name), $class, getter);
        $class.set_attr($vm.ctx.intern_str(stringify!($name)), getter.into());
        members!($class, $vm; $($rest)*);
    };
    ($class:ident, $vm:ident; fn $name:ident $parameters:tt $body:block $($rest:tt)*) => {
        let method = $vm.new_method(stringify!($name), $class, members!(@function $vm $name $parameters $body));
        $class.set_attr($vm.ctx.intern_str(stringify!($name)), method.into());
        members!($class, $vm; $($rest)*);
    };
    ($class:ident, $vm:ident; static $name:ident $parameters:tt $body:block $($rest:tt)*) => {
        let function = $vm.new_function(stringify!($name), members!(@function $vm $name $parameters $body));
        $class.set_attr($vm.ctx.intern_str(stringify!($name)), function.into());
        members!($class, $vm; $($rest)*);
    };
    (@function $vm:ident $name:ident ($($parameter:ident: $type:ty $(= $default:expr)?),*) $body:block) => {
        |arguments: rustpython_vm::function::FuncArgs, $vm: &VirtualMachine| -> PyResult {
            let mut call = crate::native_class::Call::new(stringify!($name), arguments, $vm);
            $(let $parameter: $type = call.take(stringify!($parameter), None$(.or(Some($default)))?)?;)*
            call.finish()?;
            Ok($vm.new_pyobj($body))
        }
    };
}

/// A native class, which `define` is given if it is new. The interpreters of a thread share their native classes.
pub(crate) fn class_of<T: PyClassImpl + StaticType>(
    vm: &VirtualMachine,
    define: impl FnOnce(&'static Py<PyType>, &VirtualMachine),
) -> &'static Py<PyType> {
    let is_new = T::static_cell().get().is_none();
    _ = T::make_static_type();
    if is_new {
        define(T::static_type(), vm);
    }
    T::static_type()
}

/// The arguments of a call, as its parameters take them in order.
pub(crate) struct Call<'a> {
    function: &'a str,
    arguments: FuncArgs,
    vm: &'a VirtualMachine,
}

impl<'a> Call<'a> {
    pub fn new(function: &'a str, arguments: FuncArgs, vm: &'a VirtualMachine) -> Self {
        Self { function, arguments, vm }
    }

    /// The next positional argument, or else the one of this name, or else the default.
    #[inline]
    pub fn take<T: TryFromObject>(&mut self, name: &str, default: Option<T>) -> PyResult<T> {
        match self.arguments.take_positional_keyword(name) {
            Some(argument) => T::try_from_object(self.vm, argument),
            None => default.ok_or_else(|| self.vm.new_type_error(format!("{}() needs `{name}`", self.function))),
        }
    }

    /// Refuses the arguments that no parameter has taken.
    #[inline]
    pub fn finish(self) -> PyResult<()> {
        if self.arguments.is_empty() {
            return Ok(());
        }
        let function = self.function;
        Err(self.vm.new_type_error(match self.arguments.kwargs.keys().next() {
            Some(name) => format!("{function}() got an unexpected keyword argument '{name}'"),
            None => format!("{function}() got too many arguments"),
        }))
    }
}
