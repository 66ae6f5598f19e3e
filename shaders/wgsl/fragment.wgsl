// The colour of one item at one pixel: premultiplied and gamma-encoded.

@fragment fn footlight_fragment(varyings: Varyings) -> @location(0) vec4f {
    let in = unpack(varyings);
    if ALIGNED {
        return in.color * textureLoad(atlas, vec2u(in.texel), in.code.y, 0);
    }
    let device = in.position.xy - in.shift;
    var color = in.color;
    if SWAPS && has(in.style.x, IS_SWAPPED) {
        color *= swapped_sprite_color(in);
    } else if SPRITE {
        color *= select(vec4f(1.0), sprite_color(in), has(in.code.x, SPRITE_BIT));
    }
    if GRADIENT && has(in.style.x, IS_GRADIENT) {
        color *= gradient_color(in, device);
    }
    if PATTERN && has(in.style.x, IS_PATTERN) {
        color *= pattern_color(in, device);
    }
    if SOURCE && has(in.style.x, IS_SOURCE) {
        color = source_color(in, device, color);
    }
    if EFFECT {
        color = run_effect(in) * color.a;
    }
    if ADD && (SOURCE || EFFECT) {
        color.a = select(color.a, 0.0, has(in.code.x, ADD_BIT));
    }

    var coverage = 1.0;
    if QUAD {
        coverage = quad_coverage(in);
        // Just under a half, so that one of two boxes that share a pixel takes it.
        let is_aliased = NEAREST && (in.code.x & (NEAREST_BIT | SPRITE_BIT)) == NEAREST_BIT;
        coverage = select(coverage, step(0.49, coverage), is_aliased);
    }
    if MESH {
        coverage *= saturate(min(in.fringe.x, in.fringe.y));
    }
    if STYLED {
        coverage *= rect_coverage(device, in.clip.xy, in.clip.zw);
    }
    return color * coverage;
}
