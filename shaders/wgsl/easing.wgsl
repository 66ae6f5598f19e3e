// The easing functions of the scene's `animation/easing.rs`.
//
// An easing is two texels of the batch's table: its `EaseCurve` and `EaseMode`, and then its parameters.

const PI = 3.14159265;

fn exponential_growth(t: f32, rate: f32) -> f32 {
    return select((exp(rate * t) - 1.0) / (exp(rate) - 1.0), t, abs(rate) < 1e-3);
}

fn bounce(t: f32, bounces: f32, ratio: f32) -> f32 {
    let last_width = pow(ratio, bounces);
    let along = t * ((last_width - 1.0) / (ratio - 1.0) + last_width / 2.0);
    let width = pow(ratio, min(floor(log2(1.0 + along * (ratio - 1.0)) / log2(ratio)), bounces));
    let within = (along - (width - 1.0) / (ratio - 1.0)) / width;
    return width / last_width * 4.0 * within * (1.0 - within);
}

fn bezier(first: f32, second: f32, w: f32) -> f32 {
    return (((1.0 + 3.0 * (first - second)) * w + 3.0 * (second - 2.0 * first)) * w + 3.0 * first) * w;
}

fn key_spline(t: f32, handles: vec4f) -> f32 {
    var w = 0.5;
    for (var stride = 0.25; stride > 4e-6; stride *= 0.5) {
        w += select(-stride, stride, bezier(handles.x, handles.z, w) < t);
    }
    return bezier(handles.y, handles.w, w);
}

fn ease_in(curve: u32, parameters: vec4f, t: f32) -> f32 {
    if t <= 0.0 || t >= 1.0 {
        return saturate(t);
    }
    switch curve {
        case 0u: { return pow(t, parameters.x); }
        case 1u: { return 1.0 - cos(PI / 2.0 * t); }
        case 2u: { return 1.0 - sqrt(1.0 - t * t); }
        case 3u: { return t * t * t - parameters.x * t * sin(PI * t); }
        case 4u: { return exponential_growth(t, parameters.x); }
        case 5u: { return exponential_growth(t, parameters.y) * sin(2.0 * PI * fract((parameters.x + 0.25) * t)); }
        case 6u: { return bounce(t, parameters.x, parameters.y); }
        default: { return key_spline(t, parameters); }
    }
}

fn ease(easing: u32, t: f32) -> f32 {
    let head = batch_words(easing);
    let is_in_out = head.y == 2u;
    let is_turned = head.y == 1u || (is_in_out && t >= 0.5);
    let scale = select(1.0, 0.5, is_in_out);
    let eased = scale * ease_in(head.x, batch_floats(easing + 1u), select(t, 1.0 - t, is_turned) / scale);
    return select(eased, 1.0 - eased, is_turned);
}
