// Reads a view of the next level.

// A blur that reaches further than this many pixels strides over some.
const MAX_BLUR_STEPS = 48.0;

// Bilinear, as if all round the rectangle were transparent.
fn read_view(texel: vec2f, rect: vec4f) -> vec4f {
    return sample_page(clamp(texel, rect.xy + 0.5, rect.zw - 0.5)) * rect_coverage(texel, rect.xy, rect.zw);
}

// One pass of a Gaussian whose sigma is a third of its reach.
fn read_blurred(texel: vec2f, rect: vec4f, reach: vec2f) -> vec4f {
    let pixels = max(reach.x + reach.y, 1e-3);
    let steps = min(pixels, MAX_BLUR_STEPS);
    let stride = reach / steps;
    let falloff = -4.5 / (steps * steps);
    var sum = read_view(texel, rect);
    var total = 1.0;
    // One bilinear read between two texels weighs them both.
    for (var near = 1.0; near < steps + 0.5; near += 2.0) {
        let far_weight = exp(falloff * (near + 1.0) * (near + 1.0));
        let weight = exp(falloff * near * near) + far_weight;
        let away = stride * (near + far_weight / weight);
        sum += (read_view(texel - away, rect) + read_view(texel + away, rect)) * weight;
        total += 2.0 * weight;
    }
    return sum / total;
}

// The style's source, masked by `color`.
fn source_color(in: Fragment, device: vec2f, color: vec4f) -> vec4f {
    let style = style_start(in.code.x);
    let rect = style_floats(style + SOURCE_RECT);
    let how = style_floats(style + SOURCE_READ);
    if !BLUR {
        // Without a blur a view is read pixel for pixel, which needs no filtering.
        let texel = device + how.xy;
        let is_inside = all(texel > rect.xy) && all(texel < rect.zw);
        return textureLoad(next_page, vec2u(clamp(texel, rect.xy, rect.zw - 0.5)), 0) * select(0.0, color.a, is_inside);
    }
    let blurred = read_blurred(device + how.xy, rect, how.zw);
    return select(blurred * color.a, color * blurred.a, has(in.style.x, IS_SHADOW));
}
