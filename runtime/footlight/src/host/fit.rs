//! How a game fills the room that the page gives it.

use crate::Size;

/// The canvas's pixels, and its place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Fit {
    pub pixels: [u32; 2],
    /// How many of those make one of the scene's.
    pub scale: f64,
    /// Left, top, width and height, in CSS pixels.
    pub place: [f64; 4],
}

impl Fit {
    /// A game with a size of its own is scaled to fit and centred. Any other takes the room as its viewport.
    /// `ratio` is device pixels to each CSS pixel. Room with no area fits nothing.
    pub fn new(own_size: Option<Size>, room: Size, ratio: f64, max_side: u32) -> Option<Self> {
        let viewport = own_size.unwrap_or(room);
        let (viewport, room) = ([viewport.width, viewport.height], [room.width * ratio, room.height * ratio]);
        if room.iter().any(|&side| side < 1.0) {
            return None;
        }
        let wanted = (room[0] / viewport[0]).min(room[1] / viewport[1]);
        // Beyond the largest texture, the browser enlarges a smaller picture.
        let scale = wanted.min(f64::from(max_side) / viewport[0].max(viewport[1]));
        let at = |scale: f64| viewport.map(|side| (side * scale).round().max(1.0));
        let [width, height] = at(wanted);
        // On whole device pixels, or the browser would resample it.
        let [left, top] = [room[0] - width, room[1] - height].map(|spare| (spare / 2.0).floor().max(0.0));
        Some(Self {
            pixels: at(scale).map(|side| side as u32),
            scale,
            place: [left, top, width, height].map(|length| length / ratio),
        })
    }
}
