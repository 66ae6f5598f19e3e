//! From a type's name in markup to the type, and to the file that defines it.

use footlight_markup::{Code, Namespace};

use super::Loader;
use crate::model::builtins::{DockPanel, Viewbox, WrapPanel};
use crate::model::{Author, Problem, Registry, TypeId};

/// A name's namespace, that one's URI, and the rest.
pub(super) type Name<'a> = (Namespace, &'a str, &'a str);

/// The .NET namespace that a URI stands for.
fn clr_namespace(uri: &str) -> &str {
    uri.split(';').next().unwrap_or(uri).trim_start_matches("clr-namespace:").trim_start_matches("using:").trim()
}

pub(super) fn key_of((namespace, uri, name): Name<'_>) -> String {
    if namespace == Namespace::Custom { format!("{}:{name}", clr_namespace(uri)) } else { name.to_owned() }
}

/// The type that a name stands for.
pub(super) fn resolve(registry: &Registry, name @ (namespace, uri, plain): Name<'_>) -> Option<TypeId> {
    if namespace != Namespace::Custom {
        return registry.find_type(plain);
    }
    // The toolkits' controls are written with a prefix.
    let is_toolkit = [
        "System.Windows",
        "Microsoft.Windows",
        "Microsoft.Expression",
        "Microsoft.Xaml",
        "http://schemas.microsoft.com",
    ]
    .iter()
    .any(|it| clr_namespace(uri).starts_with(it));
    registry.find_type(&key_of(name)).or_else(|| {
        registry.find_type(plain).filter(|&ty| match registry.info(ty).author {
            Author::Footlight => is_toolkit || matches!(ty, WrapPanel::ID | DockPanel::ID | Viewbox::ID),
            author => author == Author::Code,
        })
    })
}

/// The class in an `x:Class`, without the assembly that old files add.
pub(super) fn class_name(written: &str) -> &str {
    written.split(';').next().unwrap_or(written).trim()
}

/// The class of a file's root, found without parsing all of it. Empty if it has none.
pub(super) fn class_in(text: &str) -> &str {
    let after = text.split(":Class").skip(1).find_map(|rest| rest.trim_start().strip_prefix('='));
    after.and_then(|rest| rest.split(['"', '\'']).nth(1)).map_or("", class_name)
}

impl Loader<'_> {
    /// The file that defines a type: one of its name, near the markup or anywhere, or one with its class.
    pub(super) fn find_component(&mut self, (namespace, uri, name): Name<'_>, folder: &str) -> Option<String> {
        let full = format!("{}.{name}", clr_namespace(uri));
        let is_compiling = |scene: &Self, class: &str| scene.definitions.chain.iter().any(|(_, own)| own == class);
        // A class of this name in another namespace will do, but not for a library's type, nor within that class.
        let rank = |scene: &Self, path: &str, class: &str| {
            let has_name = |text: &str| text.eq_ignore_ascii_case(name);
            let is_named =
                path.rsplit('/').next().and_then(|file| file.rsplit_once('.')).is_some_and(|(stem, _)| has_name(stem));
            let is_near = class.rsplit('.').next() == Some(name)
                && (clr_namespace(uri).is_empty() || !uri.contains("assembly=") && !is_compiling(scene, class));
            let is_unclassed =
                is_named && (class.is_empty() || class.rsplit('.').next() != Some(name) && !is_compiling(scene, class));
            [class == full, is_near, is_unclassed].iter().position(|&fits| fits)
        };
        let beside = format!("{folder}/{name}.xaml").trim_start_matches('/').to_owned();
        let near = match self.read_markup(&beside) {
            Ok(source) => rank(self, &beside, class_in(source.text())),
            Err(Problem::Named(Code::Limit, _)) => Some(0),
            Err(_) => None,
        };
        if namespace != Namespace::Custom || near == Some(0) || near.is_some() && clr_namespace(uri).is_empty() {
            return near.map(|_| beside);
        }
        self.list_classes();
        let others = self
            .definitions
            .classes
            .iter()
            .flatten()
            .filter_map(|(path, class)| Some((rank(self, path, class)?, path)));
        near.map(|near| (near, &beside))
            .into_iter()
            .chain(others)
            .min_by_key(|(rank, _)| *rank)
            .map(|(_, path)| path.clone())
    }

    fn list_classes(&mut self) {
        if self.definitions.classes.is_none() {
            let files = self.assets.list().into_iter().filter(|path| path.to_lowercase().ends_with(".xaml"));
            let classes =
                files.filter_map(|path| Some((class_in(self.read_markup(&path).ok()?.text()).to_owned(), path)));
            self.definitions.classes = Some(classes.map(|(class, path)| (path, class)).collect());
        }
    }

    /// The class of each file that has one, without its namespace.
    pub fn class_names(&mut self) -> Vec<String> {
        self.list_classes();
        let classes = self.definitions.classes.iter().flatten().filter_map(|(_, class)| class.rsplit('.').next());
        classes.filter(|name| !name.is_empty()).map(str::to_owned).collect()
    }
}
