// Copies the finished picture to the pass's viewport in a window, byte for byte.

@group(0) @binding(0) var picture: texture_2d<f32>;

struct Corner {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
}

@vertex fn cover(@builtin(vertex_index) index: u32) -> Corner {
    let corner = vec2f(vec2u(index & 1u, index >> 1u)) * 2.0;
    return Corner(vec4f(corner * 2.0 - 1.0, 0.0, 1.0), vec2f(corner.x, 1.0 - corner.y));
}

fn texel(uv: vec2f) -> vec4f {
    return textureLoad(picture, vec2u(uv * vec2f(textureDimensions(picture))), 0);
}

@fragment fn copy(in: Corner) -> @location(0) vec4f {
    return texel(in.uv);
}

// An sRGB surface encodes what it is given, so it is given the decoded colour.
@fragment fn copy_to_srgb(in: Corner) -> @location(0) vec4f {
    let color = texel(in.uv);
    let decoded = select(pow((color.rgb + 0.055) / 1.055, vec3f(2.4)), color.rgb / 12.92, color.rgb <= vec3f(0.04045));
    return vec4f(decoded, color.a);
}
