// How much of a pixel a shape covers.

// Exact for a box filter, however thin the rectangle is.
fn rect_coverage(at: vec2f, low: vec2f, high: vec2f) -> f32 {
    let overlap = saturate(min(high - at, vec2f(0.5)) + min(at - low, vec2f(0.5)));
    return overlap.x * overlap.y;
}

fn box_coverage(at: vec2f, size: vec2f, radii: vec2f) -> f32 {
    let straight = rect_coverage(at, vec2f(), size);
    if !ROUND {
        return straight;
    }
    // From the centre of the nearest corner's ellipse. The distance to it is exact for a circle.
    let from_centre = radii - min(at, size - at);
    let inverse_radii = 1.0 / max(radii, vec2f(1e-4));
    let scaled = from_centre * inverse_radii;
    let slope = scaled * inverse_radii;
    let level = length(scaled);
    let outside = level * (level - 1.0) * inverseSqrt(max(dot(slope, slope), 1e-30));
    let in_corner = min(min(from_centre.x, from_centre.y), min(radii.x, radii.y)) > 0.0;
    return select(straight, min(straight, saturate(0.5 - outside)), in_corner);
}

fn quad_coverage(in: Fragment) -> f32 {
    let outer = box_coverage(in.local, in.shape.xy, in.shape.zw);
    if !RING {
        return outer;
    }
    // A hole with no area covers nothing.
    let hole = box_coverage(in.local - in.ring, in.shape.xy - 2.0 * in.ring, in.shape.zw - in.ring);
    return saturate(outer - hole);
}
