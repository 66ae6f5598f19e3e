//! What tools need: a scene as text, the reference page and the schema, and reloading.

mod describe;
mod readings;
mod reference;
#[cfg(feature = "reload")]
pub(crate) mod reload;
mod schema;

pub(crate) use self::describe::describe;
pub use self::readings::Reading;
pub(crate) use self::readings::readings;
pub use self::reference::reference_page;
pub use self::schema::schema;
