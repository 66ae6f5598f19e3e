//! Why a frame could not be drawn.

/// A problem with the machine's graphics, or a picture that is too much for them.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RenderError {
    /// There is no GPU and no software driver.
    #[error(
        "no graphics adapter was found ({0}). Install a Vulkan driver: on Debian or Ubuntu, mesa-vulkan-drivers \
         works even with no GPU. `footlight check` and `footlight inspect` need none"
    )]
    NoAdapter(String),
    /// The window cannot be drawn to.
    #[error("cannot draw to the window: {0}")]
    Surface(String),
    /// The target, or a layer of it, is too large.
    #[error("cannot draw {width}x{height} pixels: the limit is {limit} a side")]
    TooLarge {
        /// In pixels.
        width: u32,
        /// In pixels.
        height: u32,
        /// The longest side allowed.
        limit: u32,
    },
    /// One frame has more of something than the device can hold.
    #[error("one frame has more {0} than the graphics device can hold")]
    TooMuch(&'static str),
    /// The device has gone, as after a driver reset. A new [`Gpu`](crate::Gpu) may work.
    #[error("the graphics device was lost: {0}")]
    Lost(String),
    /// The device refused something.
    #[error("the graphics device failed: {0}")]
    Device(String),
}
