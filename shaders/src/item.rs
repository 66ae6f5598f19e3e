//! Assembles the shader that draws items.

use crate::{Features, STYLE_TEXELS, TABLE_WIDTH, style_flag};

/// The vertex entry point for quads that come straight from an array of items.
pub const INSTANCE_ENTRY: &str = "footlight_instance";
/// The vertex entry point for the indexed stream of meshes and quads.
pub const STREAM_ENTRY: &str = "footlight_stream";
/// The fragment entry point.
pub const FRAGMENT_ENTRY: &str = "footlight_fragment";

const PARTS: [&str; 7] = [
    include_str!("../wgsl/tables.wgsl"),
    include_str!("../wgsl/vertex.wgsl"),
    include_str!("../wgsl/coverage.wgsl"),
    include_str!("../wgsl/paint.wgsl"),
    include_str!("../wgsl/swap.wgsl"),
    include_str!("../wgsl/layer.wgsl"),
    include_str!("../wgsl/fragment.wgsl"),
];

/// The WGSL that draws items with these features.
pub fn item_module(features: Features) -> String {
    without_effect_call(features) + "fn run_effect(in: Fragment) -> vec4f { return vec4f(); }\n"
}

/// A module that lacks only `run_effect`.
pub(crate) fn without_effect_call(features: Features) -> String {
    let mut text = format!("const TABLE_WIDTH = {TABLE_WIDTH}u;\nconst STYLE_TEXELS = {STYLE_TEXELS}u;\n");
    for (name, feature) in Features::NAMED {
        text += &format!("const {name} = {};\nconst {name}_BIT = {}u;\n", features.has(feature), feature.bits());
    }
    for (name, bit) in style_flag::NAMED {
        text += &format!("const IS_{name} = {bit}u;\n");
    }
    text + &varyings(features) + &PARTS.concat()
}

/// `Varyings`, which has only the fields of `Fragment` that the features use, with `pack` and `unpack`.
fn varyings(features: Features) -> String {
    use Features as F;
    const FLAT: &str = "@interpolate(flat, either)";
    let fields = [
        ("color", "vec4f", FLAT, F::QUAD | F::MESH),
        ("local", "vec2f", "", F::QUAD),
        ("shape", "vec4f", FLAT, F::QUAD),
        ("ring", "vec2f", FLAT, F::RING),
        ("fringe", "vec2f", "", F::MESH),
        ("texel", "vec2f", "", F::SPRITE),
        ("texel_bounds", "vec4f", FLAT, F::SPRITE),
        ("code", "vec2u", FLAT, F::SPRITE | F::NEAREST | F::STYLED),
        ("shift", "vec2f", FLAT, F::STYLED),
        ("clip", "vec4f", FLAT, F::STYLED),
        ("style", "vec3u", FLAT, F::GRADIENT | F::PATTERN | F::SOURCE | F::EFFECT | F::SWAPS),
        ("row_x", "vec4f", FLAT, F::GRADIENT | F::PATTERN | F::EFFECT),
        ("row_y", "vec4f", FLAT, F::GRADIENT | F::PATTERN | F::EFFECT),
    ];
    let mut members = String::from("@builtin(position) position: vec4f,");
    let mut copies = String::from("out.position = in.position;");
    for (location, (name, ty, interpolation, _)) in fields.iter().filter(|field| features.has(field.3)).enumerate() {
        members += &format!(" @location({location}) {interpolation} {name}: {ty},");
        copies += &format!(" out.{name} = in.{name};");
    }
    format!(
        "struct Varyings {{ {members} }}\n\
         fn pack(in: Fragment) -> Varyings {{ var out: Varyings; {copies} return out; }}\n\
         fn unpack(in: Varyings) -> Fragment {{ var out: Fragment; {copies} return out; }}\n"
    )
}
