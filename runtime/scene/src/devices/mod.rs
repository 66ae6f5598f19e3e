//! The state of the keyboard, the pointer and gamepads in the current frame.

mod key;

use footlight_markup::{Point, Vector};

pub use self::key::Key;
use self::key::named;

named! {
    /// A button of the mouse.
    PointerButton { Left Right Middle Back Forward }
}

named! {
    /// A button of a gamepad, by its place: `South` is A on an Xbox pad.
    GamepadButton {
        South East West North Up Down Left Right LeftBumper RightBumper LeftTrigger RightTrigger
        LeftStick RightStick Select Start
    }
}

named! {
    /// A stick's axis, from -1 to 1 with y pointing down, or a trigger, from 0 to 1.
    GamepadAxis { LeftX LeftY RightX RightY LeftTrigger RightTrigger }
}

const _: () = assert!(Key::ALL.len() <= u128::BITS as usize);

/// Which of up to 128 buttons are held, and which have changed in this frame.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Buttons {
    held: u128,
    pressed: u128,
    released: u128,
    /// What has been pressed and released since the last fixed update.
    unseen: (u128, u128),
}

impl Buttons {
    /// Says whether it was up.
    pub fn press(&mut self, button: u8) -> bool {
        let newly = 1 << button & !self.held;
        self.held |= newly;
        self.pressed |= newly;
        self.unseen.0 |= newly;
        newly != 0
    }

    /// Says whether it was down.
    pub fn release(&mut self, button: u8) -> bool {
        let newly = 1 << button & self.held;
        self.held &= !newly;
        self.released |= newly;
        self.unseen.1 |= newly;
        newly != 0
    }

    pub fn swap_changes(&mut self) {
        ((self.pressed, self.released), self.unseen) = (self.unseen, (self.pressed, self.released));
    }

    pub fn is_held(&self, button: u8) -> bool {
        self.held >> button & 1 == 1
    }
}

macro_rules! button_queries {
    ($device:ident, $field:ident, $button:ident) => {
        impl $device {
            /// Whether it is down. A tap that came and went since the last frame counts for this one.
            pub fn is_down(&self, button: $button) -> bool {
                self.$field.is_held(button as u8) || self.was_pressed(button)
            }

            /// Whether it has gone down since the last frame. Repeats do not count.
            pub fn was_pressed(&self, button: $button) -> bool {
                self.$field.pressed >> button as u8 & 1 == 1
            }

            /// Whether it has come up since the last frame.
            pub fn was_released(&self, button: $button) -> bool {
                self.$field.released >> button as u8 & 1 == 1
            }

            fn forget_changes(&mut self) {
                self.$field.pressed = 0;
                self.$field.released = 0;
            }
        }
    };
}

button_queries!(Keyboard, keys, Key);
button_queries!(Pointer, buttons, PointerButton);
button_queries!(Gamepad, buttons, GamepadButton);

/// The keys, as they are in this frame.
#[derive(Clone, Debug, Default)]
pub struct Keyboard {
    pub(crate) keys: Buttons,
}

impl Keyboard {
    /// -1 while only `negative` is down, 1 while only `positive` is, and otherwise 0.
    pub fn axis(&self, negative: Key, positive: Key) -> f64 {
        f64::from(i8::from(self.is_down(positive)) - i8::from(self.is_down(negative)))
    }

    /// Whether a key is down at this moment. Unlike [`is_down`](Self::is_down), a tap earlier in the frame does not
    /// count, so this is the one for a handler that looks at the modifiers of its event.
    pub fn is_held(&self, key: Key) -> bool {
        self.keys.is_held(key as u8)
    }

    /// Whether either Shift key is down.
    pub fn is_shift_down(&self) -> bool {
        self.is_down(Key::LeftShift) || self.is_down(Key::RightShift)
    }

    /// Whether either Ctrl key is down.
    pub fn is_ctrl_down(&self) -> bool {
        self.is_down(Key::LeftCtrl) || self.is_down(Key::RightCtrl)
    }

    /// Whether either Alt key is down.
    pub fn is_alt_down(&self) -> bool {
        self.is_down(Key::LeftAlt) || self.is_down(Key::RightAlt)
    }

    pub(crate) fn begin_frame(&mut self) {
        self.forget_changes();
    }
}

/// The mouse, or the first finger, as it is in this frame.
#[derive(Clone, Debug, Default)]
pub struct Pointer {
    pub(crate) buttons: Buttons,
    pub(crate) position: Option<Point>,
    pub(crate) wheel: Vector,
    /// How far the wheel has turned since the last fixed update.
    pub(crate) unseen_wheel: Vector,
}

impl Pointer {
    /// Whether a button is down at this moment. Unlike [`is_down`](Self::is_down), a click earlier in the frame does
    /// not count.
    pub fn is_held(&self, button: PointerButton) -> bool {
        self.buttons.is_held(button as u8)
    }

    /// Where it is in the viewport, unless it is outside the window.
    pub fn position(&self) -> Option<Point> {
        self.position
    }

    /// How many notches the wheel has turned since the last frame. Away from the user is positive y.
    pub fn wheel(&self) -> Vector {
        self.wheel
    }

    pub(crate) fn begin_frame(&mut self) {
        self.forget_changes();
        self.wheel = Vector::ZERO;
    }
}

/// A gamepad, as it is in this frame.
#[derive(Clone, Debug)]
pub struct Gamepad {
    pub(crate) buttons: Buttons,
    axes: [f64; GamepadAxis::ALL.len()],
    connected: bool,
}

impl Gamepad {
    pub(crate) const ABSENT: Self = Self {
        buttons: Buttons { held: 0, pressed: 0, released: 0, unseen: (0, 0) },
        axes: [0.0; GamepadAxis::ALL.len()],
        connected: false,
    };

    /// Whether it has given input and is still plugged in.
    pub fn is_connected(&self) -> bool {
        self.connected
    }

    /// How far a stick or trigger is pushed.
    pub fn axis(&self, axis: GamepadAxis) -> f64 {
        self.axes[axis as usize]
    }

    pub(crate) fn set_button(&mut self, button: GamepadButton, down: bool) {
        self.connected = true;
        (if down { Buttons::press } else { Buttons::release })(&mut self.buttons, button as u8);
    }

    pub(crate) fn set_axis(&mut self, axis: GamepadAxis, value: f64) {
        self.connected = true;
        self.axes[axis as usize] = if value.is_nan() { 0.0 } else { value.clamp(-1.0, 1.0) };
    }

    pub(crate) fn unplug(&mut self) {
        for &button in GamepadButton::ALL.iter() {
            _ = self.buttons.release(button as u8);
        }
        *self = Self { buttons: self.buttons, ..Self::ABSENT };
    }

    pub(crate) fn begin_frame(&mut self) {
        self.forget_changes();
    }
}
