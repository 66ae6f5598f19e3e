//! An author's pixel shader, checked when it is loaded so that drawing with it cannot fail.

use std::collections::HashSet;
use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};

use naga::valid::{Capabilities, ValidationFlags, Validator};
use naga::{AddressSpace, Module, Scalar, Span, TypeInner, VectorSize};

use crate::{Features, item};

/// Stand-ins for what an author may call, so that the author's text can be checked on its own.
const PROVIDED: &str = "
fn source(uv: vec2f) -> vec4f { return vec4f(); }
fn source_size() -> vec2f { return vec2f(); }
";
const NO_UNIFORMITY_CHECK: &str = "diagnostic(off, derivative_uniformity);\n";
const SIGNATURE: &str = "`fn effect(uv: vec2f, ...) -> vec4f`";

/// A WGSL function `fn effect(uv: vec2f, ...) -> vec4f` that gives a premultiplied colour.
///
/// It may call `source(uv)` and `source_size()`. Its further arguments are `f32`, `vec2f` or `vec4f`.
#[derive(Debug)]
pub struct EffectShader {
    arguments: Vec<String>,
    module: String,
    key: u64,
}

/// What is wrong with an effect.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShaderError {
    /// For the author.
    pub message: String,
    /// In bytes from the start of the author's text.
    pub offset: usize,
}

impl ShaderError {
    fn at(span: Span, message: impl Into<String>) -> Self {
        Self { message: message.into(), offset: span.to_range().map_or(0, |range| range.start) }
    }
}

impl fmt::Display for ShaderError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for ShaderError {}

impl EffectShader {
    /// Checks an author's WGSL.
    pub fn compile(text: &str) -> Result<Self, ShaderError> {
        // The author's text comes first in each module, so an offset beyond it means "at its end".
        Self::link(text).map_err(|error| ShaderError { offset: error.offset.min(text.len()), ..error })
    }

    fn link(text: &str) -> Result<Self, ShaderError> {
        let alone = validate(&format!("{text}{PROVIDED}"))?;
        refuse_interface(&alone, text)?;
        let (arguments, call) = reflect(&alone)?;
        let ours = item::without_effect_call(Features::QUAD | Features::STYLED | Features::EFFECT | Features::ADD)
            + include_str!("../wgsl/effect.wgsl")
            + &format!("fn call_effect(uv: vec2f, first: u32) -> vec4f {{ return effect(uv{call}); }}\n");
        let module = format!("{text}\n{}", prefix_names(&ours));
        validate(&module).map_err(|error| ShaderError {
            message: format!("the effect redefines a name that WGSL or Footlight needs: {}", error.message),
            offset: if error.offset < text.len() { error.offset } else { 0 },
        })?;
        // naga does not check uniformity, and a browser would refuse `fwidth` in a branch.
        let directive = if alone.diagnostic_filter_leaf.is_none() { NO_UNIFORMITY_CHECK } else { "" };
        let module = format!("{directive}{module}");
        let mut hasher = DefaultHasher::new();
        text.hash(&mut hasher);
        Ok(Self { arguments, module, key: hasher.finish() })
    }

    /// The names of the arguments after `uv`.
    pub fn arguments(&self) -> &[String] {
        &self.arguments
    }

    /// The whole WGSL module that draws an item through it.
    pub fn module(&self) -> &str {
        &self.module
    }

    /// A hash of its text.
    pub fn key(&self) -> u64 {
        self.key
    }
}

/// Parses and validates with no optional capability, as the least capable device would.
pub(crate) fn validate(text: &str) -> Result<Module, ShaderError> {
    let options =
        naga::front::wgsl::Options { capabilities: Capabilities::empty(), ..naga::front::wgsl::Options::new() };
    let module = naga::front::wgsl::Frontend::new_with_options(options).parse(text).map_err(|error| {
        ShaderError::at(error.labels().next().map_or(Span::UNDEFINED, |(span, _)| span), error.message())
    })?;
    Validator::new(ValidationFlags::all(), Capabilities::empty()).validate(&module).map_err(|error| {
        let mut cause: &dyn std::error::Error = error.as_inner();
        while let Some(deeper) = cause.source() {
            cause = deeper;
        }
        ShaderError::at(error.spans().last().map_or(Span::UNDEFINED, |(span, _)| *span), cause.to_string())
    })?;
    Ok(module)
}

/// The pipeline's bindings and entry points are the renderer's.
fn refuse_interface(module: &Module, text: &str) -> Result<(), ShaderError> {
    if let Some(entry) = module.entry_points.first() {
        let message = format!("an effect may not have entry points; define only {SIGNATURE}");
        return Err(ShaderError { message, offset: text.find(&format!("fn {}", entry.name)).unwrap_or(0) });
    }
    let bound = module.global_variables.iter().find(|(_, variable)| variable.space != AddressSpace::Private);
    let bound = bound.map(|(handle, _)| module.global_variables.get_span(handle));
    match bound.or(module.overrides.iter().next().map(|(handle, _)| module.overrides.get_span(handle))) {
        Some(span) => Err(ShaderError::at(span, "an effect may not have bindings or overrides; add an argument")),
        None => Ok(()),
    }
}

/// The names of the arguments after `uv`, and the WGSL that passes them.
fn reflect(module: &Module) -> Result<(Vec<String>, String), ShaderError> {
    let found = module.functions.iter().find(|(_, function)| function.name.as_deref() == Some("effect"));
    let (handle, function) = found.ok_or_else(|| ShaderError::at(Span::UNDEFINED, format!("expected {SIGNATURE}")))?;
    let span = module.functions.get_span(handle);
    let swizzle = |ty| match module.types[ty].inner {
        TypeInner::Scalar(Scalar::F32) => Some("x"),
        TypeInner::Vector { size: VectorSize::Bi, scalar: Scalar::F32 } => Some("xy"),
        TypeInner::Vector { size: VectorSize::Quad, scalar: Scalar::F32 } => Some("xyzw"),
        _ => None,
    };
    let takes_uv = function.arguments.first().and_then(|uv| swizzle(uv.ty)) == Some("xy");
    if !takes_uv || function.result.as_ref().and_then(|result| swizzle(result.ty)) != Some("xyzw") {
        return Err(ShaderError::at(span, format!("expected {SIGNATURE}")));
    }
    let mut names = Vec::new();
    let mut call = String::new();
    for (index, argument) in function.arguments[1..].iter().enumerate() {
        let name = argument.name.clone().unwrap_or_default();
        let Some(swizzle) = swizzle(argument.ty) else {
            return Err(ShaderError::at(span, format!("the argument `{name}` must be f32, vec2f or vec4f")));
        };
        call += &format!(", style_floats(first + {index}u).{swizzle}");
        names.push(name);
    }
    Ok((names, call))
}

/// Renames what our WGSL declares at module scope, which leaves those names free for the author.
fn prefix_names(text: &str) -> String {
    let is_name = |c: char| c.is_alphanumeric() || c == '_';
    let declared: HashSet<&str> = text
        .lines()
        .filter_map(|line| {
            let rest = match line.strip_prefix("@group") {
                Some(binding) => binding.split_once(" var")?.1,
                None => ["fn", "const", "struct", "var"].iter().find_map(|keyword| line.strip_prefix(keyword))?,
            };
            rest.split_once(' ')?.1.split(|c| !is_name(c)).next()
        })
        .filter(|name| !["source", "source_size"].contains(name))
        .collect();
    let prefix =
        |piece: &str| if declared.contains(piece.trim_end_matches(|c| !is_name(c))) { "footlight_" } else { "" };
    text.split_inclusive(|c| !is_name(c)).flat_map(|piece| [prefix(piece), piece]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const COPY: &str = "fn effect(uv: vec2f) -> vec4f { return source(uv); }";

    #[test]
    fn a_derivative_in_a_branch_is_allowed_in_a_browser_too() {
        let text = "fn effect(uv: vec2f) -> vec4f { if uv.x > 0.5 { return vec4f(fwidth(uv.x)); } return source(uv); }";
        let effect = EffectShader::compile(text).unwrap();
        assert!(effect.module().starts_with(NO_UNIFORMITY_CHECK) && validate(effect.module()).is_ok());
    }

    #[test]
    fn arguments_are_those_after_uv() {
        let text = "fn effect(uv: vec2f, amount: f32, shift: vec2f, tint: vec4f) -> vec4f {
            return source(uv + shift / source_size()) * tint * amount;
        }";
        assert_eq!(EffectShader::compile(text).unwrap().arguments(), ["amount", "shift", "tint"]);
    }

    #[test]
    fn an_author_may_use_the_names_that_footlight_uses() {
        EffectShader::compile(&format!("const ROUND = 2; struct Item {{ a: f32 }} fn atlas() {{}} {COPY}")).unwrap();
    }

    #[test]
    fn an_error_points_into_the_authors_text() {
        let text = "fn effect(uv: vec2f) -> vec4f { return sauce(uv); }";
        assert_eq!(EffectShader::compile(text).unwrap_err().offset, text.find("sauce").unwrap());
    }

    #[test]
    fn what_the_pipeline_could_not_supply_is_refused() {
        let extras = [
            "@group(1) @binding(0) var<uniform> time: f32;",
            "override speed: f32;",
            "@fragment fn main() {}",
            "enable f16;",
        ];
        for extra in extras {
            assert!(EffectShader::compile(&format!("{extra} {COPY}")).is_err(), "{extra}");
        }
        for text in ["", "fn effect() {}", "fn effect(uv: vec2f, n: i32) -> vec4f { return vec4f(); }", "/*"] {
            assert!(EffectShader::compile(text).unwrap_err().offset <= text.len(), "{text}");
        }
    }
}
