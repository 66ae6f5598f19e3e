// Places quads and meshes.

// How far a fringe vertex may move at a sharp corner, in pixels.
const MAX_MITER = 1.0;
const MAX_ENTRIES = 8388608u;
// The depth of one item of the stream. Multiples of it are exact in a 32-bit float.
const DEPTH_STEP = 1.0 / f32(MAX_ENTRIES);

// What does not depend on the item's shape.
fn start_vertex(item: Item) -> Fragment {
    var out: Fragment;
    out.color = item.color;
    out.code = vec2u(item.code, item.data.w);
    out.clip = vec4f(0.0, 0.0, page.xy);
    // These make a mesh pass a quad's tests, and a quad a mesh's.
    out.local = vec2f(1.0);
    out.shape = vec4f(2.0, 2.0, 0.0, 0.0);
    out.ring = vec2f(2.0);
    out.fringe = vec2f(1.0);
    if STYLED {
        let style = style_start(item.code);
        let place = style_floats(style + PLACE);
        out.clip = style_floats(style + CLIP);
        out.shift = place.xy;
        out.style = style_words(style + HEAD).xyz;
        out.row_x = style_floats(style + ROW_X);
        out.row_y = style_floats(style + ROW_Y);
        if GRADIENT {
            out.color *= place.z;
        }
    }
    if EFFECT {
        out.row_x = vec4f(item.axes.xz, item.origin.x, 0.0);
        out.row_y = vec4f(item.axes.yw, item.origin.y, 0.0);
    }
    // A layer is masked by this alpha, so then it is dropped later.
    if ADD && !SOURCE && !EFFECT {
        out.color.a = select(out.color.a, 0.0, has(item.code, ADD_BIT));
    }
    return out;
}

fn to_clip_space(on_page: vec2f) -> vec4f {
    return vec4f(on_page / page.xy * vec2f(2.0, -2.0) + vec2f(-1.0, 1.0), 0.0, 1.0);
}

fn determinant_of(axes: vec4f) -> f32 {
    return axes.x * axes.w - axes.y * axes.z;
}

// A row that takes the item's unit square to a paint's space, as one that takes the device there.
fn in_device_space(row: vec4f, item: Item) -> vec4f {
    let slope = (row.x * vec2f(item.axes.w, -item.axes.z) + row.y * vec2f(-item.axes.y, item.axes.x))
        / determinant_of(item.axes);
    return vec4f(slope, row.z - dot(slope, item.origin), row.w);
}

fn halves(word: u32) -> vec2f {
    return vec2f(vec2u(word & 0xFFFFu, word >> 16u));
}

fn quad_vertex(item: Item, corner: vec2f) -> Fragment {
    var out = start_vertex(item);
    let area = determinant_of(item.axes);
    let inverse_lengths = inverseSqrt(vec2f(dot(item.axes.zw, item.axes.zw), dot(item.axes.xy, item.axes.xy)));
    let size = abs(area) * inverse_lengths;
    let normals = vec4f(item.axes.w, -item.axes.z, -item.axes.y, item.axes.x) * inverse_lengths.xxyy * sign(area);

    // The quad is cut down to its clip, which saves fragments and keeps a huge quad's varyings precise.
    let middle = (out.clip.xy + out.clip.zw) * 0.5 - item.origin;
    let half_clip = (out.clip.zw - out.clip.xy) * 0.5 + 1.0;
    let centre = vec2f(dot(normals.xy, middle), dot(normals.zw, middle));
    let reach = vec2f(dot(abs(normals.xy), half_clip), dot(abs(normals.zw), half_clip));
    let fringe = select(0.5, 0.0, ALIGNED);
    out.local = clamp(corner * (size + 2.0 * fringe) - fringe, centre - reach, centre + reach);

    let unit = out.local / size;
    let device = item.origin + item.axes.xy * unit.x + item.axes.zw * unit.y;
    // A quad with no area collapses to a point.
    out.position = to_clip_space(select(vec2f(), device + out.shift, abs(area) > 1e-12));
    if GRADIENT && has(out.style.x, IS_IN_ITEM) {
        out.row_x = in_device_space(out.row_x, item);
        out.row_y = in_device_space(out.row_y, item);
    }

    out.shape = vec4f(size, 0.0, 0.0);
    if ROUND {
        let radii = min(bitcast<vec2f>(item.data.xy), vec2f(0.5)) * size;
        out.shape = vec4f(size, select(vec2f(), radii, has(item.code, ROUND_BIT)));
    }
    if RING {
        out.ring = select(size, bitcast<vec2f>(item.data.zw) * size, has(item.code, RING_BIT));
    }
    if SPRITE {
        let first = halves(item.data.y);
        let count = halves(item.data.z);
        out.texel = first + unit * count;
        out.texel_bounds = vec4f(first + 0.5, first + count - 0.5);
    }
    return out;
}

fn device_normal(item: Item, tangent: vec2f) -> vec2f {
    let along = item.axes.xy * tangent.x + item.axes.zw * tangent.y;
    return vec2f(along.y, -along.x) * inverseSqrt(max(dot(along, along), 1e-30));
}

// `tangents` are those of the two edges that meet here, or zero if the vertex has no fringe.
fn mesh_vertex(item: Item, at: vec2f, tangents: vec4f, is_outer: bool, across: f32) -> Fragment {
    var out = start_vertex(item);
    // Half a pixel from both edges is `sum / |sum|^2`.
    let sum = device_normal(item, tangents.xy) + device_normal(item, tangents.zw);
    let inverse_length = inverseSqrt(max(dot(sum, sum), 1e-12));
    let outwards = sum * inverse_length * min(inverse_length, MAX_MITER) * sign(determinant_of(item.axes));
    let device = item.origin + item.axes.xy * at.x + item.axes.zw * at.y;
    out.position = to_clip_space(device + select(-outwards, outwards, is_outer) + out.shift);
    // A ribbon's far side is a pixel further than its width, because both sides move out by half a pixel.
    let span = abs(across) * sqrt(abs(determinant_of(item.axes))) + 1.0;
    out.fringe = select(vec2f(1.0), select(vec2f(), vec2f(span), vec2<bool>((across < 0.0), (across > 0.0))), is_outer);
    // With no fringe, the rasteriser gives each pixel to one of two outlines that share an edge.
    if NEAREST && has(item.code, NEAREST_BIT) {
        out.position = to_clip_space(device + out.shift);
        out.fringe = vec2f(1.0);
    }
    return out;
}

@vertex fn footlight_instance(@builtin(vertex_index) index: u32, item: Item) -> Varyings {
    return pack(quad_vertex(item, vec2f(vec2u(index & 1u, index >> 1u))));
}

// `tag` is the entry's number times two, plus one on the outer side of a fringe.
// The instance's number leads from an entry to its item in this frame.
@vertex fn footlight_stream(
    @builtin(instance_index) instance: u32,
    @location(0) at: vec2f,
    @location(1) tangents: vec4f,
    @location(2) tag: u32,
    @location(3) across: f32,
) -> Varyings {
    let number = ((tag >> 1u) + instance) & (MAX_ENTRIES - 1u);
    let item = load_item(number);
    var out: Fragment;
    if QUAD && !has(item.code, MESH_BIT) {
        out = quad_vertex(item, at);
    } else {
        out = mesh_vertex(item, at, tangents, has(tag, 1u), across);
    }
    out.position.z = f32(number + 1u) * DEPTH_STEP;
    return pack(out);
}
