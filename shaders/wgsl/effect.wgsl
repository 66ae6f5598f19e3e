// What an author's effect may call, and how it is called.

// The rows that take the effect's coordinates to a texel of the next page.
var<private> effect_x: vec3f;
var<private> effect_y: vec3f;
var<private> effect_rect: vec4f;

fn source(uv: vec2f) -> vec4f {
    return read_view(vec2f(dot(effect_x, vec3f(uv, 1.0)), dot(effect_y, vec3f(uv, 1.0))), effect_rect);
}

fn source_size() -> vec2f {
    return sqrt(effect_x.xy * effect_x.xy + effect_y.xy * effect_y.xy);
}

fn run_effect(in: Fragment) -> vec4f {
    let style = style_start(in.code.x);
    let to_page = style_floats(style + SOURCE_READ).xy;
    effect_x = in.row_x.xyz + vec3f(0.0, 0.0, to_page.x);
    effect_y = in.row_y.xyz + vec3f(0.0, 0.0, to_page.y);
    effect_rect = style_floats(style + SOURCE_RECT);
    let color = call_effect(in.local / in.shape.xy, style_words(style + ROW_W).w);
    // A NaN would survive being multiplied by no coverage, and spoil a neighbour in the page.
    return select(vec4f(), min(color, vec4f(1.0)), color > vec4f());
}
