//! `footlight convert`

use std::fs;
use std::path::PathBuf;

use clap::Args;
use footlight::{App, Error, Result};
use footlight_kit::ConvertedSvg;

use crate::output::{self, cannot};

#[derive(Args)]
pub struct Convert {
    /// The drawing: an .svg or .svgz file
    #[arg(value_name = "FILE")]
    file: PathBuf,
    /// The markup to write, beside which the drawing's bitmaps go [default: standard output]
    #[arg(short, long, value_name = "OUT.xaml")]
    output: Option<PathBuf>,
    /// The folder that its images and fonts may come from [default: the file's own]
    #[arg(long, value_name = "DIR")]
    assets: Option<PathBuf>,
}

pub fn run(convert: &Convert) -> Result<()> {
    let file = convert.file.canonicalize().map_err(cannot("read", &convert.file))?;
    let folder = match &convert.assets {
        Some(folder) => folder.canonicalize().map_err(cannot("open", folder))?,
        None => file.with_file_name(""),
    };
    let outside = |_| Error::new(format!("`{}` is not within the folder of `--assets`", convert.file.display()));
    let uri = file.strip_prefix(&folder).map_err(outside)?.to_string_lossy().replace('%', "%25");
    let mut host = App::from_markup("<Canvas/>").asset_folder(folder).headless(|_| Ok(()))?;
    let converted = ConvertedSvg::of(host.context(), &uri)?;

    let warn = |warning: &str| output::report(format_args!("{}: warning: {warning}", convert.file.display()));
    for warning in &converted.warnings {
        warn(warning);
    }
    let Some(target) = &convert.output else {
        if !converted.images.is_empty() {
            warn("its bitmaps are written only with `--output`");
        }
        return output::print(converted.xaml.trim_end());
    };
    if target.canonicalize().is_ok_and(|target| target == file) {
        return Err(Error::new(format!("`{}` is the drawing itself; name another output", target.display())));
    }
    for (name, bytes) in &converted.images {
        let path = target.with_file_name(name);
        fs::write(&path, bytes).map_err(cannot("write", &path))?;
    }
    fs::write(target, converted.xaml).map_err(cannot("write", target))
}
