//! Effects and perspective.

use super::table::*;

declare! {
    after super::brushes::END;

    /// The `CacheMode` that keeps a picture of an element. It is always made at the scale that it is seen at.
    object BitmapCache: DependencyObject {}

    /// Changes the finished picture of an element.
    base Effect: DependencyObject {}

    /// A Gaussian blur.
    object BlurEffect: Effect {
        /// How far a pixel spreads.
        RADIUS "Radius": f64 = "5";
    }

    /// A shadow behind the element, or a glow at a depth of 0.
    object DropShadowEffect: Effect {
        /// Its colour.
        COLOR "Color": Color = "Black";
        /// Multiplies its alpha.
        OPACITY "Opacity": f64 = "1";
        /// How far its edge spreads.
        BLUR_RADIUS "BlurRadius": f64 = "5";
        /// How far it is moved.
        SHADOW_DEPTH "ShadowDepth": f64 = "5";
        /// Which way it is moved, in degrees counterclockwise from the right.
        DIRECTION "Direction": f64 = "315";
    }

    /// Early WPF's shadow, for `BitmapEffect`, which is another name for `Effect`.
    object DropShadowBitmapEffect: DropShadowEffect {
        /// From 0 to 1, in place of a `BlurRadius` of up to 10.
        SOFTNESS "Softness": f64 = "0.5";
    }

    /// Early WPF's glow. `GlowColor` is its `Color`, and `GlowSize` its `BlurRadius`.
    object OuterGlowBitmapEffect: DropShadowEffect [DropShadowEffect::SHADOW_DEPTH = "0", DropShadowEffect::COLOR = "Gold"] {}

    /// Runs a WGSL function for each pixel of the element.
    object ShaderEffect: Effect {
        /// The WGSL file, which has a function `effect`.
        SOURCE "Source": String = "";
        /// Values for the function's arguments.
        PARAMETERS "Parameters": Vec<Object> [Kind::List(ShaderParameter::ID)], CONTENT;
        /// Extra room around the element that the shader may paint.
        PADDING "Padding": f64 = "0";
    }

    /// A value for one argument of a shader.
    base ShaderParameter: DependencyObject {
        /// The argument's name.
        ARGUMENT "Argument": String = "";
        /// The value.
        VALUE "Value": Value [Kind::Animated];
    }

    /// Turns an element in three dimensions, seen from 999 pixels away.
    object PlaneProjection: DependencyObject {
        /// Degrees about the horizontal axis: the top comes nearer.
        ROTATION_X "RotationX": f64 = "0";
        /// Degrees about the vertical axis: the right comes nearer.
        ROTATION_Y "RotationY": f64 = "0";
        /// Degrees counterclockwise on screen.
        ROTATION_Z "RotationZ": f64 = "0";
        /// The axes' x, as a fraction of the width.
        CENTER_OF_ROTATION_X "CenterOfRotationX": f64 = "0.5";
        /// The axes' y, as a fraction of the height.
        CENTER_OF_ROTATION_Y "CenterOfRotationY": f64 = "0.5";
        /// How far the axes are in front of the element.
        CENTER_OF_ROTATION_Z "CenterOfRotationZ": f64 = "0";
        /// Moves it to the right before it turns.
        LOCAL_OFFSET_X "LocalOffsetX": f64 = "0";
        /// Moves it down before it turns.
        LOCAL_OFFSET_Y "LocalOffsetY": f64 = "0";
        /// Moves it nearer before it turns.
        LOCAL_OFFSET_Z "LocalOffsetZ": f64 = "0";
        /// Moves it to the right after it turns.
        GLOBAL_OFFSET_X "GlobalOffsetX": f64 = "0";
        /// Moves it down after it turns.
        GLOBAL_OFFSET_Y "GlobalOffsetY": f64 = "0";
        /// Moves it nearer after it turns.
        GLOBAL_OFFSET_Z "GlobalOffsetZ": f64 = "0";
    }
}
