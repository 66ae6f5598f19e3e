// Turns what is below `horizon` into a rippling reflection of what is above it.
// A storyboard runs `phase` from 0 to 1, over and over.
fn effect(uv: vec2f, phase: f32, horizon: f32) -> vec4f {
    let depth = max(uv.y - horizon, 0.0);
    let wave = sin(sqrt(depth) * 70.0 - phase * 6.2832);
    let mirrored = vec2f(uv.x + wave * depth * 0.07, uv.y - depth * 2.3);
    let color = source(clamp(mirrored, vec2f(0.01), vec2f(0.99)));
    let water = select(vec3f(1.0), vec3f(0.86, 0.72, 0.8), depth > 0.0);
    return vec4f(color.rgb * water, color.a);
}
