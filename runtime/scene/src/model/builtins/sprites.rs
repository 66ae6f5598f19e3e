//! Sprite sheets, their animations, and colour swaps.

use super::table::*;

declare! {
    after super::effects::END;

    /// A bitmap that is a grid of frames, counted from 0 along each row in turn. An `Image` shows one at a time.
    object SpriteSheet: ImageSource {
        /// The bitmap.
        SOURCE "Source": ImageSource;
        /// How many frames are in a row.
        COLUMNS "Columns": i32 = "1";
        /// How many rows there are.
        ROWS "Rows": i32 = "1";
        /// What an image's `Animation` can name.
        ANIMATIONS "Animations": Vec<Object> [Kind::List(SpriteAnimation::ID)], CONTENT;
    }

    /// Frames of a `SpriteSheet` that are shown in turn.
    object SpriteAnimation: DependencyObject {
        /// What an image's `Animation` calls it. Unlike a name, it need only be unique in its sheet.
        LABEL "Label": String = "";
        /// The numbers of its frames.
        FRAMES "Frames": Vec<f64> = "";
        /// Its speed, in world time.
        FRAMES_PER_SECOND "FramesPerSecond": f64 [Kind::Positive] = "12";
        /// Whether it starts over, or stays on its last frame.
        LOOPS "Loops": bool = "True";
    }

    /// Replaces one colour of an `Image` with another.
    object ColorSwap: DependencyObject {
        /// The colour to replace. Its alpha does not count.
        FROM "From": Color = "#00000000";
        /// The colour to show. Its alpha multiplies the pixel's.
        TO "To": Color = "#00000000";
        /// How far each channel may be from `From`, from 0 to 1. A near colour ends up as far from `To`.
        TOLERANCE "Tolerance": f64 [Kind::Fraction] = "0";
    }
}
