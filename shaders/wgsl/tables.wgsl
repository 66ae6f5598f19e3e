// Bindings, and the layout of the two data textures. Positions are in device pixels, y down.
// A rectangle is (left, top, right, bottom).

// xy: the size of what is drawn to. zw: the size of one texel of `next_page`.
@group(0) @binding(0) var<uniform> page: vec4f;
// Three texels for each entry of the stream: an `Item`.
@group(0) @binding(1) var item_table: texture_2d<u32>;
// STYLE_TEXELS for each style, then gradient segments, colour swaps and effect arguments.
@group(0) @binding(2) var style_table: texture_2d<u32>;
@group(0) @binding(3) var atlas: texture_2d_array<f32>;
@group(0) @binding(4) var next_page: texture_2d<f32>;
@group(0) @binding(5) var bilinear: sampler;

const ATLAS_SIDE = 2048.0;

// The texels of a style.
const CLIP = 0u; // A rectangle.
const PLACE = 1u; // xy: from the device to the page. z: gradient opacity.
const HEAD = 2u; // Integers. x: flags. y: first segment or swap, or atlas layer. z: segment count.
const ROW_X = 3u; // xyz: from the device to the paint's x. w: the focus's x.
const ROW_Y = 4u; // Likewise for y.
const ROW_W = 5u; // xyz: the divisor of a pattern. w: the first argument of an effect, as an integer.
const TILE_TO_TEXEL = 6u; // xy: scale. zw: offset.
const CUT = 7u; // A rectangle of the tile.
const TEXELS = 8u; // The pattern's rectangle of its texture.
const SOURCE_RECT = 9u; // The source's rectangle of `next_page`.
const SOURCE_READ = 10u; // xy: from the device to `next_page`. zw: a blur's reach.

struct Item {
    @location(0) axes: vec4f,
    @location(1) origin: vec2f,
    @location(2) color: vec4f,
    @location(3) code: u32,
    // A box: radii and ring widths. A sprite: y is its corner in the atlas, z its size, w its layer.
    @location(4) data: vec4u,
}

// All that a vertex can tell a fragment. Only the fields that the features need are passed.
struct Fragment {
    position: vec4f,
    color: vec4f,
    // Distances from a quad's first two edges.
    local: vec2f,
    // xy: the distances between a quad's opposite edges. zw: its corner radii.
    shape: vec4f,
    ring: vec2f,
    // The coverage of a mesh is the lesser. Only in a ribbon, which has two sides, do they differ.
    fringe: vec2f,
    texel: vec2f,
    texel_bounds: vec4f,
    // The item's code, and its atlas layer.
    code: vec2u,
    shift: vec2f,
    clip: vec4f,
    // The style's HEAD.
    style: vec3u,
    row_x: vec4f,
    row_y: vec4f,
}

fn table_cell(index: u32) -> vec2u {
    return vec2u(index % TABLE_WIDTH, index / TABLE_WIDTH);
}

fn style_words(index: u32) -> vec4u {
    return textureLoad(style_table, table_cell(index), 0);
}

fn style_floats(index: u32) -> vec4f {
    return bitcast<vec4f>(style_words(index));
}

fn style_start(code: u32) -> u32 {
    return (code >> 8u) * STYLE_TEXELS;
}

fn has(bits: u32, bit: u32) -> bool {
    return (bits & bit) != 0u;
}

fn load_item(entry: u32) -> Item {
    let axes = textureLoad(item_table, table_cell(entry * 3u), 0);
    let rest = textureLoad(item_table, table_cell(entry * 3u + 1u), 0);
    var data: vec4u;
    if QUAD {
        data = textureLoad(item_table, table_cell(entry * 3u + 2u), 0);
    }
    return Item(bitcast<vec4f>(axes), bitcast<vec2f>(rest.xy), unpack4x8unorm(rest.z), rest.w, data);
}
