// What all batches share. An instance of a batch becomes an `Item` here, and is then drawn like any other.

struct BatchState {
    // From the batch's space to the device.
    axes: vec4f,
    origin: vec2f,
    opacity: f32,
    // The style and the blend mode.
    code: u32,
    // The time since the batch began, both ways.
    ticks: u32,
    seconds: f32,
    bitmap_count: u32,
    // A sprite's data, for each bitmap.
    slots: array<vec4u, MAX_BATCH_BITMAPS>,
}

@group(1) @binding(0) var<uniform> batch: BatchState;
// What instances share: easings, key frames or sprays.
@group(2) @binding(0) var batch_table: texture_2d<u32>;

fn batch_words(index: u32) -> vec4u {
    return textureLoad(batch_table, table_cell(index), 0);
}

fn batch_floats(index: u32) -> vec4f {
    return bitcast<vec4f>(batch_words(index));
}

fn premultiply(color: vec4f) -> vec4f {
    return vec4f(color.rgb * color.a, color.a);
}

fn rotation(angle: f32) -> mat2x2f {
    return mat2x2f(cos(angle), sin(angle), -sin(angle), cos(angle));
}

// Moves an upright quad's edges to the edges of pixels, as `snapped` does in the scene's painter.
fn snap(item: Item) -> Item {
    let is_upright = max(abs(item.axes.y), abs(item.axes.z)) < 0.001;
    let is_on_side = max(abs(item.axes.x), abs(item.axes.w)) < 0.001;
    let sides = select(item.axes.zy, item.axes.xw, is_upright);
    let outwards = 0.001 * sign(sides);
    let start = floor(item.origin + 0.4871 - outwards);
    let size = floor(item.origin + sides + 0.4871 + outwards) - start;
    var out = item;
    if is_upright || is_on_side {
        out.axes = select(vec4f(0.0, size.y, size.x, 0.0), vec4f(size.x, 0.0, 0.0, size.y), is_upright);
        out.origin = start;
    }
    return out;
}

// A corner of the quad that `axes` and `origin` put in the batch's space. A round one is an ellipse.
fn batch_vertex(index: u32, axes: mat2x2f, origin: vec2f, color: vec4f, kinds: u32, bitmap: u32) -> Varyings {
    let to_device = mat2x2f(batch.axes.xy, batch.axes.zw);
    var item = Item(
        vec4f(to_device * axes[0], to_device * axes[1]),
        to_device * origin + batch.origin,
        color * batch.opacity,
        kinds | batch.code,
        bitcast<vec4u>(vec4f(0.5, 0.5, 0.0, 0.0)),
    );
    if SPRITE && has(kinds, SPRITE_BIT) {
        item.data = batch.slots[bitmap];
    }
    if NEAREST && has(kinds, NEAREST_BIT) {
        item = snap(item);
    }
    return pack(quad_vertex(item, vec2f(vec2u(index & 1u, index >> 1u))));
}
