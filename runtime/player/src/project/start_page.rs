//! Which page a project shows first. Silverlight leaves that to code, which Footlight does not run.

use footlight_markup::{Document, Namespace, Tag};

use super::{APPLICATION, Files, depth, ends_with, split};

/// What Visual Studio and Blend call a project's first page.
const USUAL_NAMES: [&str; 6] =
    ["main.xaml", "mainpage.xaml", "page.xaml", "mainwindow.xaml", "window1.xaml", "scene.xaml"];
/// Roots that nothing shows.
const NOT_PAGES: [&str; 4] = ["Application", "ResourceDictionary", "Deployment", "Skin"];

/// The folder of the project, among files that may be those of a whole solution.
pub fn project_folder(files: &Files) -> Result<String, String> {
    let applications: Vec<_> = files.markup().filter(|path| split(path).1.eq_ignore_ascii_case(APPLICATION)).collect();
    if let Some(first) = applications.first() {
        let nearest: Vec<_> =
            applications.iter().filter(|path| depth(path) == depth(first)).map(|path| split(path).0).collect();
        return match nearest[..] {
            [only] => Ok(only.to_owned()),
            _ => Err(format!("has more than one project; name one of {}", list(&nearest))),
        };
    }
    let start = find(files)?;
    let is_project_file = |path: &&String| ends_with(path, ".csproj") || ends_with(path, ".vbproj");
    let mut folders = files.paths.iter().filter(is_project_file).map(|path| split(path).0);
    let own = folders.rfind(|folder| folder.is_empty() || start.starts_with(&format!("{folder}/")));
    Ok(own.unwrap_or(split(&start).0).to_owned())
}

/// The path of the first page, or else what to say after the project's name.
pub fn find(files: &Files) -> Result<String, String> {
    if let Some(uri) = declared_uri(files) {
        return page_at(files, &uri).ok_or_else(|| format!("starts with `{uri}`, which is not among its files"));
    }
    let pages: Vec<_> = files.markup().filter_map(|path| Page::read(files, path)).collect();
    let made_by_code = root_visual(files).and_then(|class| pages.iter().find(|page| page.class == class));
    let usual = || USUAL_NAMES.iter().find_map(|name| pages.iter().find(|page| page.has_file_name(name)));
    if let Some(page) = made_by_code.or_else(usual) {
        return Ok(page.path.clone());
    }
    let is_placed = |page: &Page| pages.iter().any(|other| other.places.contains(&page.class));
    let outermost: Vec<_> = pages.iter().filter(|page| !is_placed(page)).map(|page| page.path.as_str()).collect();
    match outermost[..] {
        [only] => Ok(only.to_owned()),
        [] if files.paths.iter().any(|path| ends_with(path, ".baml")) => {
            Err("has only compiled markup (BAML); use the project's source".to_owned())
        }
        [] => Err("has no main.xaml, and no other page".to_owned()),
        _ => Err(format!(
            "has no main.xaml, and does not say which page is first; name one of {}, or give {APPLICATION} a StartupUri",
            list(&outermost)
        )),
    }
}

fn list(paths: &[&str]) -> String {
    const MOST: usize = 8;
    let named: Vec<_> = paths.iter().take(MOST).map(|path| format!("`{path}`")).collect();
    named.join(", ") + if paths.len() > MOST { " and more" } else { "" }
}

/// WPF's `StartupUri`, or Windows Phone's `NavigationPage`.
fn declared_uri(files: &Files) -> Option<String> {
    fn search(tag: Tag<'_>, name: &str) -> Option<String> {
        let own = tag.attribute(name).map(|attribute| attribute.value.trim().to_owned());
        own.filter(|uri| !uri.is_empty()).or_else(|| tag.tags().find_map(|inner| search(inner, name)))
    }

    let places = [
        (APPLICATION, "StartupUri"),
        ("Properties/WMAppManifest.xml", "NavigationPage"),
        ("WMAppManifest.xml", "NavigationPage"),
    ];
    places.iter().find_map(|(path, name)| Document::parse(&files.text(path)?, |root| search(root, name)).ok()?)
}

fn page_at(files: &Files, uri: &str) -> Option<String> {
    let uri = percent_encoding::percent_decode_str(uri).decode_utf8_lossy().replace('\\', "/").to_lowercase();
    let path = uri.rsplit(";component/").next()?.rsplit(",,,").next()?.split('?').next()?;
    files.find(path.trim_start_matches("./").trim_start_matches('/')).map(str::to_owned)
}

/// The class in `RootVisual = new MainPage()`.
fn root_visual(files: &Files) -> Option<String> {
    let code = files.code_behind(APPLICATION)?;
    let mut lines = code.text().lines().filter(|line| !line.trim_start().starts_with(['/', '\'']));
    lines.find_map(|line| {
        let value = line.split_once("RootVisual")?.1.trim_start().strip_prefix('=')?.trim_start();
        let made = value.strip_prefix("new ").or_else(|| value.strip_prefix("New "))?.trim_start();
        let name = made.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '.').next()?;
        name.rsplit('.').next().map(str::to_owned)
    })
}

#[derive(Default)]
struct Page {
    path: String,
    /// The last part of its `x:Class`, or else its file's name without the extension.
    class: String,
    /// The project's own classes that it has as tags.
    places: Vec<String>,
}

impl Page {
    /// Markup that does not parse counts as a page, so that playing it gives the error.
    fn read(files: &Files, path: &str) -> Option<Self> {
        let stem = split(path).1.rsplit_once('.')?.0;
        let mut page = Self { path: path.to_owned(), class: stem.to_owned(), ..Self::default() };
        let is_page = Document::parse(&files.text(path)?, |root| {
            if let Some(class) = root.attribute("Class").and_then(|class| class.value.trim().rsplit('.').next()) {
                page.class = class.to_owned();
            }
            root.tags().for_each(|inner| page.note_tags(inner));
            !NOT_PAGES.contains(&root.name())
        });
        is_page.unwrap_or(true).then_some(page)
    }

    fn note_tags(&mut self, tag: Tag<'_>) {
        if tag.namespace() == Namespace::Custom && tag.name() != self.class {
            self.places.push(tag.name().to_owned());
        }
        for inner in tag.tags() {
            self.note_tags(inner);
        }
    }

    fn has_file_name(&self, name: &str) -> bool {
        split(&self.path).1.eq_ignore_ascii_case(name)
    }
}
