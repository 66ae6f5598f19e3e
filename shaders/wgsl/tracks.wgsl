// Quads that storyboards animate. The display list's `tracks.rs` packs them.
//
// Times are whole ticks, so that a repeat or a key frame comes in the very frame that it does on the CPU.

// A track's info has, from the lowest bit: its target, two flags, its legs, and its curve.
const TARGET_MASK = 15u;
const TRACK_REVERSES = 16u;
const TRACK_KEYED = 32u;
const LEGS_SHIFT = 6u;
const CURVE_SHIFT = 14u;

const COLOR_TARGET = 8u;
// Only a quad's first track can be a flipbook.
const FLIPBOOK_TARGET = 9u;
// An approach that is neither of these is an easing.
const STEADY = 0u;
const JUMP = 1u;

// A track is its first and last values, its phase and its duration.
struct AnimatedQuad {
    // From the unit square to the space that is scaled.
    @location(0) axes: vec4f,
    // xy: the unit square's corner in that space. zw: that space's 0,0 in the batch's.
    @location(1) origins: vec4f,
    @location(2) skew: vec4f,
    // Left, Top, Opacity and the angle.
    @location(3) placement: vec4f,
    // The scale and the translation.
    @location(4) transform: vec4f,
    // x: the colour. y: kind bits, and above them the bitmap. zw: the first tracks' infos.
    @location(5) look: vec4u,
    @location(6) infos: vec4u,
    @location(7) first: vec4u,
    @location(8) second: vec4u,
    @location(9) third: vec4u,
    @location(10) fourth: vec4u,
    @location(11) fifth: vec4u,
    @location(12) sixth: vec4u,
}

struct Values {
    placement: vec4f,
    transform: vec4f,
    color: vec4f,
}

// How far a track is through its duration, in ticks.
fn track_time(track: vec4u, info: u32) -> u32 {
    let duration = track.w;
    let time = track.z + batch.ticks;
    // Division of floats is much quicker on a software adapter, and is off by at most one.
    let guess = u32(f32(time) / f32(duration));
    let remainder = bitcast<i32>(time - guess * duration);
    let leg = guess + u32(remainder >= i32(duration)) - u32(remainder < 0);
    let within = time - leg * duration;

    let legs = (info >> LEGS_SHIFT) & 255u;
    let reverses = has(info, TRACK_REVERSES);
    let running = select(within, duration - within, reverses && has(leg, 1u));
    return select(running, select(duration, 0u, reverses), legs > 0u && leg >= legs);
}

fn animate(values: Values, track: vec4u, info: u32) -> Values {
    let time = track_time(track, info);
    var ends = track.xy;
    var share = f32(time) / f32(track.w);
    var approach = info >> CURVE_SHIFT;
    if KEYED && has(info, TRACK_KEYED) {
        // A key frame is its time, its value and its approach. The last is never reached.
        var at = approach + 1u;
        var before = batch_words(approach);
        var after = batch_words(at);
        while after.x <= time {
            at++;
            before = after;
            after = batch_words(at);
        }
        ends = vec2u(before.y, after.y);
        share = select(f32(time - before.x) / f32(after.x - before.x), 0.0, after.z == JUMP);
        approach = after.z;
    }
    if EASED && approach > JUMP {
        share = ease(approach, share);
    }

    let property = info & TARGET_MASK;
    let number = vec4f(mix(bitcast<f32>(ends.x), bitcast<f32>(ends.y), share));
    var out = values;
    out.placement = select(values.placement, number, vec4u(property) == vec4u(0u, 1u, 2u, 3u));
    out.transform = select(values.transform, number, vec4u(property) == vec4u(4u, 5u, 6u, 7u));
    if COLORED && property == COLOR_TARGET {
        out.color = premultiply(saturate(mix(unpack4x8unorm(ends.x), unpack4x8unorm(ends.y), share)));
    }
    return out;
}

// In place of values, a flipbook's track has its place in the table, and its length with the frames that it is ahead.
// A frame is the time that it starts, and its bitmap.
fn flipbook_bitmap(track: vec4u, info: u32) -> u32 {
    let time = track_time(track, info);
    let count = track.y & 0xFFFFu;
    // This is right at once if the frames are equally long.
    var at = min(u32(f32(time) / f32(track.w) * f32(count)), count - 1u);
    while batch_words(track.x + at).x > time {
        at--;
    }
    while batch_words(track.x + at + 1u).x <= time {
        at++;
    }
    at += track.y >> 16u;
    return batch_words(track.x + select(at, at - count, at >= count)).y;
}

@vertex fn footlight_batch(@builtin(vertex_index) index: u32, quad: AnimatedQuad) -> Varyings {
    var values = Values(quad.placement, quad.transform, unpack4x8unorm(quad.look.x));
    if TRACK_COUNT > 0 { values = animate(values, quad.first, quad.look.z); }
    if TRACK_COUNT > 1 { values = animate(values, quad.second, quad.look.w); }
    if TRACK_COUNT > 2 { values = animate(values, quad.third, quad.infos.x); }
    if TRACK_COUNT > 3 { values = animate(values, quad.fourth, quad.infos.y); }
    if TRACK_COUNT > 4 { values = animate(values, quad.fifth, quad.infos.z); }
    if TRACK_COUNT > 5 { values = animate(values, quad.sixth, quad.infos.w); }

    var matrix = mat2x2f(quad.skew.xy * values.transform.x, quad.skew.zw * values.transform.y);
    if TURNED {
        let turns = values.placement.w / 360.0;
        matrix = rotation(2.0 * PI * (turns - round(turns))) * matrix;
    }
    let origin = values.placement.xy + values.transform.zw + quad.origins.zw + matrix * quad.origins.xy;
    let axes = matrix * mat2x2f(quad.axes.xy, quad.axes.zw);
    let color = values.color * saturate(values.placement.z);
    var bitmap = quad.look.y >> 8u;
    if FLIPBOOK && (quad.look.z & TARGET_MASK) == FLIPBOOK_TARGET {
        bitmap = flipbook_bitmap(quad.first, quad.look.z);
    }
    return batch_vertex(index, axes, origin, color, quad.look.y & 255u, bitmap);
}
