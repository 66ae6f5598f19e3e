// Copies the finished picture to a window, byte for byte.

@group(0) @binding(0) var picture: texture_2d<f32>;

@vertex fn cover(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4f(vec2f(vec2u(index & 1u, index >> 1u)) * 4.0 - 1.0, 0.0, 1.0);
}

@fragment fn copy(@builtin(position) position: vec4f) -> @location(0) vec4f {
    return textureLoad(picture, vec2u(position.xy), 0);
}

// An sRGB surface encodes what it is given, so it is given the decoded colour.
@fragment fn copy_to_srgb(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let color = textureLoad(picture, vec2u(position.xy), 0);
    let decoded = select(pow((color.rgb + 0.055) / 1.055, vec3f(2.4)), color.rgb / 12.92, color.rgb <= vec3f(0.04045));
    return vec4f(decoded, color.a);
}
