// Gradients, patterns and sprites. Each gives a premultiplied colour.

fn to_linear(color: vec3f) -> vec3f {
    return select(pow((color + 0.055) / 1.055, vec3f(2.4)), color / 12.92, color <= vec3f(0.04045));
}

fn to_gamma(color: vec3f) -> vec3f {
    return select(1.055 * pow(color, vec3f(1.0 / 2.4)) - 0.055, color * 12.92, color <= vec3f(0.0031308));
}

fn paint_space(in: Fragment, device: vec2f) -> vec2f {
    return vec2f(dot(in.row_x.xyz, vec3f(device, 1.0)), dot(in.row_y.xyz, vec3f(device, 1.0)));
}

// Folds a position into 0..1 if the paint repeats.
fn fold(at: vec2f, flags: u32) -> vec2f {
    let mirrored = 1.0 - abs(fract(at * 0.5) * 2.0 - 1.0);
    let repeated = select(fract(at), mirrored, vec2<bool>(has(flags, IS_FLIPPED_X), has(flags, IS_FLIPPED_Y)));
    return select(at, repeated, has(flags, IS_REPEATED));
}

fn gradient_offset(in: Fragment, device: vec2f) -> f32 {
    let at = paint_space(in, device);
    // Solves |ray + t focus| = t. This form gives the smaller root when the focus is outside the circle.
    let focus = vec2f(in.row_x.w, in.row_y.w);
    let ray = at - focus;
    let along = dot(ray, focus);
    let squared = dot(ray, ray);
    let discriminant = along * along + (1.0 - dot(focus, focus)) * squared;
    let divisor = sqrt(max(discriminant, 0.0)) - along;
    let is_radial = has(in.style.x, IS_RADIAL);
    let offset = select(at.x, squared / max(divisor, 1e-20), is_radial);
    let has_no_root = is_radial && squared > 0.0 && (discriminant < 0.0 || divisor <= 0.0);
    return select(saturate(fold(vec2f(offset), in.style.x).x), 1.0, has_no_root);
}

// A segment is two neighbouring stops: offset, colour, offset, colour.
fn gradient_color(in: Fragment, device: vec2f) -> vec4f {
    let offset = gradient_offset(in, device);
    var first = in.style.y;
    var count = in.style.z;
    while count > 1u {
        let skipped = count / 2u;
        first += select(0u, skipped, style_floats(first + skipped).x <= offset);
        count -= skipped;
    }
    let segment = style_words(first);
    let ends = bitcast<vec2f>(segment.xz);
    let share = select(saturate((offset - ends.x) / max(ends.y - ends.x, 1e-20)), 1.0, offset >= ends.y);
    let start = unpack4x8unorm(segment.y);
    let end = unpack4x8unorm(segment.w);
    var color = mix(start, end, share);
    if LINEAR_LIGHT && has(in.style.x, IS_LINEAR_LIGHT) {
        color = vec4f(to_gamma(mix(to_linear(start.rgb), to_linear(end.rgb), share)), color.a);
    }
    return vec4f(color.rgb * color.a, color.a);
}

fn sample_atlas(texel: vec2f, layer: u32) -> vec4f {
    return textureSampleLevel(atlas, bilinear, texel / ATLAS_SIDE, layer, 0.0);
}

fn sample_page(texel: vec2f) -> vec4f {
    return textureSampleLevel(next_page, bilinear, texel * page.zw, 0.0);
}

// The bias settles ties the same way all over a picture.
fn nearest_texel(texel: vec2f) -> vec2f {
    return floor(texel + 1.0 / 512.0) + 0.5;
}

fn pattern_color(in: Fragment, device: vec2f) -> vec4f {
    let style = style_start(in.code.x);
    let flags = in.style.x;
    let divisor = dot(style_floats(style + ROW_W).xyz, vec3f(device, 1.0));
    if divisor <= 0.0 {
        return vec4f();
    }
    let at = fold(paint_space(in, device) / divisor, flags);

    let cut = style_floats(style + CUT);
    let pixel = max(vec2f(length(in.row_x.xy), length(in.row_y.xy)) / divisor, vec2f(1e-20));
    let soft = rect_coverage(vec2f(), (cut.xy - at) / pixel, (cut.zw - at) / pixel);
    let coverage = select(soft, f32(all(at >= cut.xy) && all(at < cut.zw)), has(flags, IS_HARD));

    let to_texel = style_floats(style + TILE_TO_TEXEL);
    let bounds = style_floats(style + TEXELS);
    let exact = at * to_texel.xy + to_texel.zw;
    let texel = clamp(select(exact, nearest_texel(exact), has(flags, IS_NEAREST)), bounds.xy + 0.5, bounds.zw - 0.5);
    if has(flags, IS_IN_PAGE) {
        return sample_page(texel) * coverage;
    }
    return sample_atlas(texel, in.style.y) * coverage;
}

fn sprite_color(in: Fragment) -> vec4f {
    let texel = select(in.texel, nearest_texel(in.texel), NEAREST && has(in.code.x, NEAREST_BIT));
    return sample_atlas(clamp(texel, in.texel_bounds.xy, in.texel_bounds.zw), in.code.y);
}
