//! `footlight port`

mod class;
mod markup;
mod to_do;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use clap::Args;
use footlight::{Assets, Error, Result};

use self::class::Class;
use self::to_do::ToDo;
use crate::output::{self, cannot};
use crate::project::{APPLICATION, Project, ends_with, split};
use crate::{check, game};

/// Code in .NET's languages, which is listed for the author to port.
const SOURCE_CODE: [&str; 3] = [".cs", ".vb", ".fs"];
/// What only .NET's tools read.
const BUILD_FILES: [&str; 14] = [
    ".csproj",
    ".vbproj",
    ".fsproj",
    ".sln",
    ".suo",
    ".user",
    ".vspscc",
    ".vssscc",
    ".snk",
    ".dll",
    ".pdb",
    ".exe",
    "appmanifest.xml",
    "thumbs.db",
];
/// The file that is added to show a first page which needs a frame.
const ROOT_FRAME: &str = "RootFrame.xaml";

#[derive(Args)]
pub struct Port {
    /// The project's folder, or its .xap. Nothing in it is changed
    #[arg(value_name = "DIR")]
    project: PathBuf,
    /// The game's folder, which must be new or empty [default: NAME-port]
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
}

pub fn run(port: &Port) -> Result<()> {
    let project = Project::open(&port.project)?;
    let target = target_folder(port, &project)?;
    let mut draft = Draft { project: &project, files: BTreeMap::new(), to_do: ToDo::default() };
    draft.copy_files();
    draft.add_classes(&game::event_names()?);
    draft.name_start_page();

    let Draft { files, mut to_do, .. } = draft;
    for (path, bytes) in files.values() {
        write(&target.join(path), bytes)?;
    }
    to_do.problems = check::problems_in(&target);
    // A page with an error has no names to give, and that error is in the list.
    let stub = game::stub(Some(&target)).or_else(|_| game::general_stub())?;
    write(&target.join("footlight.pyi"), stub.as_bytes())?;
    let list = to_do.to_markdown(&project.name, &target);
    write(&target.join(to_do::FILE), list.as_bytes())?;

    let folder = output::shell_word(&target);
    output::print(format_args!(
        "{list}\nThis list is in {}. To play the game as you port it:\n\n    cd {folder}\n    footlight run . --watch",
        target.join(to_do::FILE).display()
    ))
}

/// By default it is in this folder or, if that is within the original, beside the original.
fn target_folder(port: &Port, project: &Project) -> Result<PathBuf> {
    let original = port.project.canonicalize().map_err(cannot("open", &port.project))?;
    let is_in_original = |path: &Path| {
        let whole = std::path::absolute(path).unwrap_or_default();
        whole.ancestors().find_map(|above| above.canonicalize().ok()).is_some_and(|it| it.starts_with(&original))
    };
    let name = PathBuf::from(format!("{}-port", project.name));
    let target = match &port.output {
        Some(output) => output.clone(),
        None if is_in_original(&name) => original.with_file_name(name),
        None => name,
    };
    let is_empty = || fs::read_dir(&target).is_ok_and(|mut entries| entries.next().is_none());
    let why = if is_in_original(&target) {
        "is within the original"
    } else if target.symlink_metadata().is_ok() && !is_empty() {
        "is there already"
    } else {
        return Ok(target);
    };
    Err(Error::new(format!("`{}` {why}; name another folder with `--output`", target.display())))
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).and_then(|()| fs::write(path, bytes)).map_err(cannot("write", path))
}

/// The game's files, before they are written.
struct Draft<'a> {
    project: &'a Project,
    /// Each file's path and bytes, by the path in lower case.
    files: BTreeMap<String, (String, Vec<u8>)>,
    to_do: ToDo,
}

impl Draft<'_> {
    fn put(&mut self, path: &str, bytes: impl Into<Vec<u8>>) {
        self.files.insert(path.to_lowercase(), (path.to_owned(), bytes.into()));
    }

    /// A path that no file has, with underscores after `stem` if need be.
    fn free_path(&self, stem: &str, extension: &str) -> String {
        let mut stem = stem.to_owned();
        while self.files.contains_key(&format!("{stem}.{extension}").to_lowercase()) {
            stem.push('_');
        }
        format!("{stem}.{extension}")
    }

    fn copy_files(&mut self) {
        let files = &self.project.files;
        for path in &files.paths {
            let is_any = |endings: &[&str]| endings.iter().any(|ending| ends_with(path, ending));
            if is_any(&SOURCE_CODE) {
                self.to_do.note_code(path, files);
            } else if self.files.contains_key(&path.to_lowercase()) {
                self.to_do.left_out.push(format!("`{path}`: its name differs from another only in letter case"));
            } else if !is_any(&BUILD_FILES) {
                match files.read(path) {
                    Ok(bytes) => self.put(path, bytes),
                    Err(why) => self.to_do.left_out.push(format!("`{path}`: {why}")),
                }
            }
        }
    }

    fn add_classes(&mut self, events: &[String]) {
        let files = &self.project.files;
        for path in files.markup() {
            let Some(source) = files.text(path) else { continue };
            let Some(class) = Class::of(&source, events) else { continue };
            let (folder, _) = split(path);
            let stem =
                if folder.is_empty() { class.module_name() } else { format!("{folder}/{}", class.module_name()) };
            let script = self.free_path(&stem, "py");
            let Some(edited) = markup::with_script(&source, split(&script).1) else { continue };
            let original = files.code_behind(path);
            self.put(&script, class.to_python(split(path).1, original.as_ref()));
            self.put(path, edited);
            self.to_do.note_class(&class, script, original.as_ref());
        }
    }

    /// Has `App.xaml` name the first page, as only code did.
    fn name_start_page(&mut self) {
        let files = &self.project.files;
        let mut start = self.project.start.clone();
        if files.text(&start).is_some_and(|page| markup::needs_frame(&page)) {
            let frame = self.free_path(ROOT_FRAME.trim_end_matches(".xaml"), "xaml");
            self.put(&frame, markup::root_frame(&start));
            start = frame;
        }
        let path = files.find(APPLICATION).unwrap_or(APPLICATION);
        if let Some(edited) = markup::with_start_page(files.text(path).as_ref(), &start) {
            self.put(path, edited);
        }
    }
}
