//! Art from other tools: Tiled's maps, Aseprite's files, sprite sheets, SVG, bitmap fonts and pixel art.
//!
//! The files are written here, from the formats' documentation.

mod aseprite;
mod bitmap_fonts;
mod json_sheets;
mod map_formats;
mod map_objects;
mod maps;
mod nine_slice;
mod packs;
mod pixel_view;
mod seams;
mod solid_maps;
mod svg;
mod svg_to_xaml;
mod text_outlines;

use std::fs;
use std::io::{Cursor, Write};

use footlight::prelude::*;
use footlight_kit::Kit;
use tempfile::TempDir;

/// The colours that pictures are spelt in. The page is white.
const LETTERS: [(char, [u8; 4]); 7] = [
    ('r', [255, 0, 0, 255]),
    ('g', [0, 255, 0, 255]),
    ('b', [0, 0, 255, 255]),
    ('k', [0, 0, 0, 255]),
    ('y', [255, 255, 0, 255]),
    ('.', [255, 255, 255, 255]),
    ('.', [0, 0, 0, 0]),
];

/// The pixels of a picture that is spelt in letters, with a space between rows. A dot is clear.
fn rgba(picture: &str) -> Vec<u8> {
    picture.chars().filter_map(|letter| LETTERS.iter().rfind(|it| it.0 == letter)).flat_map(|it| it.1).collect()
}

fn size_of(picture: &str) -> (u32, u32) {
    (picture.split(' ').next().unwrap().len() as u32, picture.split(' ').count() as u32)
}

fn png(picture: &str) -> Vec<u8> {
    let (width, height) = size_of(picture);
    let mut file = Cursor::new(Vec::new());
    let image = image::RgbaImage::from_raw(width, height, rgba(picture)).unwrap();
    image.write_to(&mut file, image::ImageFormat::Png).unwrap();
    file.into_inner()
}

fn zlib(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// Four tiles of 2 by 2 pixels: red, green, blue, and one with a colour in each corner.
const TILES: &str = "rrggbbrg rrggbbbk";

/// A tileset of [`TILES`], with more elements in it.
fn tileset(content: &str) -> String {
    format!(
        r#"<tileset firstgid="1" name="set" tilewidth="2" tileheight="2"><image source="tiles.png"/>{content}</tileset>"#
    )
}

/// An orthogonal map of cells 2 pixels a side.
fn map(columns: usize, rows: usize, content: &str) -> String {
    format!(
        r#"<map orientation="orthogonal" width="{columns}" height="{rows}" tilewidth="2" tileheight="2">{content}</map>"#
    )
}

/// A layer of tiles, with a space between rows.
fn layer(name: &str, attributes: &str, tiles: &str) -> String {
    let rows = tiles.split(' ').count();
    let columns = tiles.split([' ', ',']).count() / rows;
    let data = tiles.replace(' ', ",\n");
    format!(
        r#"<layer name="{name}" width="{columns}" height="{rows}" {attributes}><data encoding="csv">{data}</data></layer>"#
    )
}

/// A game that has the kit, and watches a scratch folder which has `tiles.png`.
struct Studio<G = ()> {
    folder: TempDir,
    host: Headless<G>,
}

impl Studio {
    fn new(content: &str, files: &[(&str, &[u8])]) -> Self {
        Self::with_game(content, files, |_| Ok(()))
    }

    fn of_map(map: &str) -> Self {
        Self::new(r#"<TileMap Name="map" Source="a.tmx"/>"#, &[("a.tmx", map.as_bytes())])
    }
}

impl<G: Game> Studio<G> {
    fn with_game(content: &str, files: &[(&str, &[u8])], start: impl FnOnce(&mut Context) -> Result<G>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let main = format!(r#"<Canvas RenderOptions.BitmapScalingMode="NearestNeighbor">{content}</Canvas>"#);
        for (name, bytes) in [("main.xaml", main.as_bytes()), ("tiles.png", &png(TILES))].iter().chain(files) {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
        let app = App::new(folder.path().join("main.xaml")).size(32, 32).watch().extension(Kit::register);
        let mut host = app.headless(start).unwrap();
        host.step(0.0).unwrap();
        Self { folder, host }
    }

    fn cx(&mut self) -> &mut Context {
        self.host.context()
    }

    fn get(&mut self, name: &str, path: &str) -> Value {
        let cx = self.cx();
        cx.get_by_name(cx.find(name).unwrap(), path).unwrap()
    }

    fn set(&mut self, name: &str, path: &str, value: impl Into<Value>) {
        let cx = self.cx();
        cx.set_by_name(cx.find(name).unwrap(), path, value).unwrap();
        self.host.step(0.0).unwrap();
    }

    fn save(&mut self, name: &str, content: impl AsRef<[u8]>) -> Result<()> {
        fs::write(self.folder.path().join(name), content)?;
        let reloaded = self.host.reload();
        self.host.step(0.0)?;
        reloaded
    }

    /// Asserts that there is no warning, and that the top left corner of the picture is as it is spelt.
    #[track_caller]
    fn shows(&mut self, expected: &str) {
        let (picture, (width, height)) = (self.host.picture().unwrap(), size_of(expected));
        let letter =
            |it: Color| LETTERS.iter().find(|known| known.1 == [it.r, it.g, it.b, it.a]).map_or('?', |it| it.0);
        let row = |y| (0..width).map(|x| letter(picture.pixel(x, y))).collect::<String>();
        assert_eq!(self.warnings(), "");
        assert_eq!((0..height).map(row).collect::<Vec<_>>().join(" "), expected);
    }

    fn warnings(&mut self) -> String {
        self.host.warnings().iter().map(Diagnostic::message).collect::<Vec<_>>().join("\n")
    }
}
