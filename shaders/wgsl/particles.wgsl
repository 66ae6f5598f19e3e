// Particles. The display list's `particles.rs` packs them.
//
// An instance only names its spray and its place in that. What sets it apart from its siblings comes from a hash.

// The texels of a spray.
const SPRAY_PATH = 0u; // Where the emitter was for the first particle, and for the last.
const SPRAY_AXES = 1u; // From the emitter's space to the batch's.
const SPRAY_FAN = 2u; // xy: the area. z: the angle. w: the spread.
const SPRAY_MOTION = 3u; // The speed, its variation, gravity and drag.
const SPRAY_SHAPE = 4u; // xy: the size. z: the end scale. w: the spin.
const SPRAY_TIMES = 5u; // The time before the first birth, the time between births, the life span, and the count.
const SPRAY_COLORS = 6u; // xy: the first and last colours, as integers. zw: the first and last opacities.
const SPRAY_HEAD = 7u; // Integers. x: the seed. y: kind bits.

// Four numbers from -0.5 to 0.5, by a multiply-and-shift hash.
fn random_four(seed: u32) -> vec4f {
    var bits = vec4u(seed) * 4u + vec4u(0u, 1u, 2u, 3u);
    bits = (bits ^ (bits >> vec4u(16u))) * 0x7FEB352Du;
    bits = (bits ^ (bits >> vec4u(15u))) * 0x846CA68Bu;
    return vec4f((bits ^ (bits >> vec4u(16u))) >> vec4u(8u)) / 16777216.0 - 0.5;
}

// How far a unit of speed and a unit of acceleration each carry a particle against drag.
fn travel(age: f32, drag: f32) -> vec2f {
    let x = drag * age;
    let series = vec2f(1.0 - x / 2.0 + x * x / 6.0, age * (0.5 - x / 6.0 + x * x / 24.0)) * age;
    let coasted = (1.0 - exp(-x)) / max(drag, 1e-20);
    return select(vec2f(coasted, (age - coasted) / max(drag, 1e-20)), series, x < 0.05);
}

@vertex fn footlight_batch(@builtin(vertex_index) index: u32, @location(0) particle: vec2u) -> Varyings {
    let spray = particle.x;
    let head = batch_words(spray + SPRAY_HEAD);
    let random = random_four(head.x + 2u * particle.y);
    let more_random = random_four(head.x + 2u * particle.y + 1u);

    let times = batch_floats(spray + SPRAY_TIMES);
    let number = f32(particle.y + 1u);
    let age = max(batch.seconds - (times.x + times.y * number), 0.0);
    let share = age / times.z;

    let path = batch_floats(spray + SPRAY_PATH);
    let axes = batch_floats(spray + SPRAY_AXES);
    let to_batch = mat2x2f(axes.xy, axes.zw);
    let fan = batch_floats(spray + SPRAY_FAN);
    let motion = batch_floats(spray + SPRAY_MOTION);
    let start = mix(path.xy, path.zw, number / times.w) + to_batch * (fan.xy * random.xy);
    let direction = normalize(to_batch * rotation(fan.z + fan.w * random.z)[0]);
    let carried = travel(age, motion.w);
    let middle = start + direction * (motion.x + 2.0 * motion.y * random.w) * carried.x + vec2f(0.0, motion.z * carried.y);

    let shape = batch_floats(spray + SPRAY_SHAPE);
    let size = select(vec2f(), shape.xy * mix(1.0, shape.z, share), share < 1.0);
    let quad = rotation(2.0 * shape.w * more_random.x * age) * mat2x2f(size.x, 0.0, 0.0, size.y);

    let colors = batch_words(spray + SPRAY_COLORS);
    let opacity = saturate(mix(bitcast<f32>(colors.z), bitcast<f32>(colors.w), share));
    let color = premultiply(mix(unpack4x8unorm(colors.x), unpack4x8unorm(colors.y), share)) * opacity;
    let frame = min(u32(share * f32(batch.bitmap_count)), max(batch.bitmap_count, 1u) - 1u);
    return batch_vertex(index, quad, middle - quad * vec2f(0.5), color, head.y, frame);
}
