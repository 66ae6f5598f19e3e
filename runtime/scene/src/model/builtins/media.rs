//! Sound that markup plays.

use super::table::*;

declare! {
    after super::sprites::END;

    /// Plays a sound while it is in the live tree. It draws nothing, and does not play video.
    element MediaElement: Element as Canvas {
        /// An MP3, Ogg Vorbis or WAV file.
        SOURCE "Source": String = "";
        /// Whether it starts as soon as its source has opened.
        AUTO_PLAY "AutoPlay": bool = "True";
        /// WPF's way to say that. Any word but `Play` overrules `AutoPlay`.
        LOADED_BEHAVIOR "LoadedBehavior": Value [Kind::Keyword(&["Play", "Manual", "Pause", "Stop", "Close"])] = "Play";
        /// Whether it plays. It turns false at the end, and turning it true there starts again.
        IS_PLAYING "IsPlaying": bool = "False";
        /// How far it has played. Setting it seeks.
        POSITION "Position": Value [Kind::Time] = "0";
        /// The length of its source, once that has opened.
        NATURAL_DURATION "NaturalDuration": Value [Kind::Time] = "0", READ_ONLY;
        /// From 0 for silence to 1 for the file's own level.
        VOLUME "Volume": f64 = "0.5";
        /// From -1 for the left speaker to 1 for the right.
        BALANCE "Balance": f64 = "0";
        /// Whether it plays on in silence.
        IS_MUTED "IsMuted": bool = "False";
        /// The `SoundBus` that it plays through, or its name.
        BUS "Bus": Value [Kind::Any];
        /// Whether it repeats with no gap, and so never ends.
        IS_LOOPING "IsLooping": bool = "False";
        /// The second that a loop goes back to. What is before that plays once.
        LOOP_START "LoopStart": f64 = "0";
        /// The second that a loop goes back from. 0 is the end.
        LOOP_END "LoopEnd": f64 = "0";
        /// The seconds over which it fades in and out. With a new `Source`, it cross-fades.
        FADE_TIME "FadeTime": f64 = "0";
    }
    + events {
        /// Its source has been decoded.
        MEDIA_OPENED "MediaOpened";
        /// It has played to its end.
        MEDIA_ENDED "MediaEnded";
        /// Its source cannot be read or decoded.
        MEDIA_FAILED "MediaFailed";
    }
}
