// Sprites whose colours are replaced. Texels are swapped before they are mixed, so that no old colour is left
// along an edge.

// Half a step of a byte, and a little more: what premultiplying may have rounded away.
const SWAP_SLACK = 0.6 / 255.0;

fn swap_one(texel: vec4f, otherwise: vec4f, old_word: u32, new_word: u32) -> vec4f {
    let old = unpack4x8unorm(old_word);
    let fresh = unpack4x8unorm(new_word);
    let shade = texel.rgb - old.rgb * texel.a;
    let swapped = vec4f(clamp(fresh.rgb * texel.a + shade, vec3f(), texel.aaa), texel.a) * fresh.a;
    return select(otherwise, swapped, all(abs(shade) <= vec3f(old.a * texel.a + SWAP_SLACK)));
}

// The first swap that matches wins.
fn swapped_texel(at: vec2f, layer: u32, old: vec4u, fresh: vec4u) -> vec4f {
    let texel = textureLoad(atlas, vec2i(at), layer, 0);
    var color = swap_one(texel, texel, old.w, fresh.w);
    color = swap_one(texel, color, old.z, fresh.z);
    color = swap_one(texel, color, old.y, fresh.y);
    return swap_one(texel, color, old.x, fresh.x);
}

fn swapped_sprite_color(in: Fragment) -> vec4f {
    let old = style_words(in.style.y);
    let fresh = style_words(in.style.y + 1u);
    let exact = select(in.texel, nearest_texel(in.texel), NEAREST && has(in.code.x, NEAREST_BIT));
    let at = clamp(exact, in.texel_bounds.xy, in.texel_bounds.zw) - 0.5;
    let near = floor(at);
    let far = ceil(at);
    let share = at - near;
    let layer = in.code.y;
    let top_right = swapped_texel(vec2f(far.x, near.y), layer, old, fresh);
    let bottom_left = swapped_texel(vec2f(near.x, far.y), layer, old, fresh);
    let top = mix(swapped_texel(near, layer, old, fresh), top_right, share.x);
    let bottom = mix(bottom_left, swapped_texel(far, layer, old, fresh), share.x);
    return mix(top, bottom, share.y);
}
