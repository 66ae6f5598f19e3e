// Slides the picture by `shift` and mixes `amount` of `tint` into it.
fn effect(uv: vec2f, amount: f32, shift: vec2f, tint: vec4f) -> vec4f {
    let color = source(uv - shift / source_size());
    return mix(color, vec4f(tint.rgb, 1.0) * color.a, amount);
}
