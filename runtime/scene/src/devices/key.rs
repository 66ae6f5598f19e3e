//! The keys of a keyboard.

/// Declares an enum whose variants can be listed, and found by name in any letter case.
macro_rules! named {
    ($(#[$doc:meta])* $name:ident { $($variant:ident)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name {
            $(#[doc = concat!("`", stringify!($variant), "`")] $variant,)*
        }

        impl $name {
            /// Every one.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// Its name, as a replay spells it.
            pub fn name(self) -> &'static str {
                [$(stringify!($variant),)*][self as usize]
            }

            /// The one with this name, in any letter case.
            pub fn from_name(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|it| it.name().eq_ignore_ascii_case(name))
            }
        }
    };
}

pub(super) use named;

named! {
    /// A key, by its place on a US keyboard: `W`, `A`, `S` and `D` lie together on every layout.
    /// `D0` to `D9` are the digits above the letters. For what was typed, use the `TextInput` event.
    Key {
        A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
        D0 D1 D2 D3 D4 D5 D6 D7 D8 D9
        F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12
        Left Right Up Down Space Enter Escape Tab Back Insert Delete Home End PageUp PageDown
        LeftShift RightShift LeftCtrl RightCtrl LeftAlt RightAlt LeftMeta RightMeta
        CapsLock NumLock ScrollLock PrintScreen Pause Menu
        Minus Equal Comma Period Slash Backslash Semicolon Quote Backquote LeftBracket RightBracket IntlBackslash
        NumPad0 NumPad1 NumPad2 NumPad3 NumPad4 NumPad5 NumPad6 NumPad7 NumPad8 NumPad9
        Add Subtract Multiply Divide Decimal NumPadEnter
    }
}
