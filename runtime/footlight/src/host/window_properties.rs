//! `HostWindow.Icon`, `HostWindow.Scaling` and `Window.Icon`: what the root of the markup asks of its window or page.

use super::Scaling;
use crate::{Bitmap, BitmapImage, Context, Extension, Object, Property, Result, Types, Value, Window};

const SCALINGS: &[&str] = &["Auto", "Uniform", "Integer", "None"];

pub(crate) struct WindowProperties {
    icon: Property<String>,
    scaling: Property<Value>,
}

impl WindowProperties {
    pub fn register(types: &mut Types) -> Result<Self> {
        let owner = types.owner("HostWindow", "What the root asks of the window or page that shows it.")?;
        types.follow(types.find("Window")?);
        let icon = "The path of a picture for the window's title bar, or the browser's tab.";
        let scaling = "How the game follows the window's size. `Uniform` scales it to fit, `Integer` does so by whole \
                       numbers, and `None` gives it the window as its viewport. `Auto` scales a game of fixed size.";
        Ok(Self {
            icon: types.attached(owner, "Icon", String::new(), icon)?,
            scaling: types.choice(owner, "Scaling", SCALINGS, true, scaling)?,
        })
    }

    fn load_icon(&self, cx: &mut Context, root: Object) -> Result<()> {
        let path = cx.get(root, self.icon)?;
        if path.is_empty() {
            return Ok(());
        }
        match cx.bitmap(&path) {
            Ok(icon) => cx.0.requests.icon = Some(icon),
            Err(error) => cx.warn(root, format_args!("`HostWindow.Icon` cannot be used: {error}")),
        }
        Ok(())
    }
}

fn icon_of_window(cx: &Context, window: Object) -> Result<Option<Bitmap>> {
    let path: String = match Value::from(cx.get(window, Window::ICON)?) {
        Value::Bitmap(bitmap) => return Ok(Some(bitmap)),
        Value::Object(image) => Value::from(cx.get(image, BitmapImage::URI_SOURCE)?).to_string(),
        Value::Text(path) => path.to_string(),
        _ => return Ok(None),
    };
    cx.bitmap(&path).map(Some)
}

impl Extension for WindowProperties {
    fn changed(&mut self, cx: &mut Context, object: Object, property: Property<Value>) -> Result<()> {
        if Window::ICON == property {
            // A file that cannot be used has had its warning, where the markup names it.
            if cx.root() == object
                && let Ok(icon) = icon_of_window(cx, object)
            {
                cx.0.requests.icon = icon;
            }
        } else if cx.root() != object {
            cx.warn(object, "the properties of `HostWindow` have an effect only on the root");
        } else if self.icon == property {
            self.load_icon(cx, object)?;
        } else {
            cx.0.requests.scaling = match cx.get(object, self.scaling)? {
                Value::Keyword("Uniform") => Scaling::Uniform,
                Value::Keyword("Integer") => Scaling::Integer,
                Value::Keyword("None") => Scaling::None,
                _ => Scaling::Auto,
            };
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use crate::{App, Result};

    #[test]
    fn a_windows_icon_may_be_an_ico_file() -> Result<()> {
        let mut ico = std::io::Cursor::new(Vec::new());
        image::RgbaImage::new(16, 16).write_to(&mut ico, image::ImageFormat::Ico).unwrap();
        let files = crate::Embedded::new().file("game.ico", ico.into_inner().leak());
        let mut host =
            App::from_markup(r#"<Window Icon="/Game;component/Game.ico"/>"#).assets(files).headless(|_| Ok(()))?;
        assert_eq!(host.context().0.requests.icon.as_ref().map(crate::Bitmap::width), Some(16));
        Ok(())
    }

    #[test]
    fn a_missing_icon_and_a_property_below_the_root_each_get_a_warning() -> Result<()> {
        let markup = r#"<Grid HostWindow.Icon="gone.png"><Canvas HostWindow.Scaling="None"/></Grid>"#;
        let mut host = App::from_markup(markup).headless(|_| Ok(()))?;
        let warnings = host.warnings();
        assert!(warnings.iter().any(|warning| warning.message().contains("gone.png")), "{warnings:?}");
        assert!(warnings.iter().any(|warning| warning.message().contains("only on the root")), "{warnings:?}");
        Ok(())
    }
}
