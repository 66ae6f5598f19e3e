//! Reads Tiled's maps, tilesets and templates, in XML and JSON.
//!
//! The `tiled` crate is not used: it reads no JSON, and its Zstandard is a C library that does not build for the web.

mod json;
mod layers;
mod node;
mod objects;
mod properties;
mod tile_data;
mod tilesets;

use std::collections::BTreeMap;

use footlight::{Color, Context, Error, Point, Result, Size, Vector};

pub(super) use self::layers::MAX_CELLS;
use self::layers::{Group, cell_range};
use self::node::Node;
use super::cells::{Cell, CellRange, Gid};
use super::grid::{Grid, Orientation, Stagger};
use super::map::{Layer, Map, TiledObject};
use super::tileset::Tileset;

const MAX_FILE_BYTES: usize = 64 << 20;

/// What came of reading a map.
pub(super) struct Reading {
    pub map: Result<Map>,
    /// Every file that was read, or was to be.
    pub files: Vec<String>,
    /// What is in the map that is not drawn as Tiled draws it.
    pub warnings: Vec<String>,
}

// An entry point that a site can leave out, by its name in the exporter's `parts.rs`.
#[inline(never)]
pub(super) fn read_map(cx: &Context, path: &str) -> Reading {
    let mut reader = Reader {
        cx,
        files: Vec::new(),
        warnings: Vec::new(),
        tilesets: Vec::new(),
        layers: Vec::new(),
        templates: BTreeMap::new(),
        is_infinite: false,
        chunk_bounds: None,
        cell_count: 0,
        has_missing_tile: false,
    };
    let map = reader.open(path, "map").and_then(|root| reader.map(&root, path).map_err(within("the map", path)));
    let warnings = reader.warnings.iter().map(|warning| format!("in the map `{path}`: {warning}")).collect();
    Reading { map, files: reader.files, warnings }
}

/// Says where an error is.
fn within<'a>(what: &'a str, name: &'a str) -> impl Fn(Error) -> Error + 'a {
    move |error| Error::new(format!("in {what} `{name:.200}`: {error}"))
}

/// The path of a file that the one at `from` names.
fn resolve(from: &str, name: &str) -> String {
    // Asset paths are URIs, and Tiled's are not.
    let name = name.replace('%', "%25").replace('\\', "/");
    if name.starts_with('/') || name.contains(':') {
        return name;
    }
    let mut parts: Vec<_> = from.split(['/', '\\']).collect();
    parts.pop();
    for part in name.split('/').filter(|part| !matches!(*part, "" | ".")) {
        if part == ".." && parts.last().is_some_and(|last| !matches!(*last, "" | "." | "..")) {
            parts.pop();
        } else {
            parts.push(part);
        }
    }
    parts.join("/")
}

struct Reader<'a> {
    cx: &'a Context,
    files: Vec<String>,
    warnings: Vec<String>,
    tilesets: Vec<Tileset>,
    layers: Vec<Layer>,
    templates: BTreeMap<String, TiledObject>,
    is_infinite: bool,
    chunk_bounds: Option<CellRange>,
    cell_count: usize,
    has_missing_tile: bool,
}

impl Reader<'_> {
    /// Parses a file, whose root must be a `kind`.
    fn open(&mut self, path: &str, kind: &str) -> Result<Node> {
        self.files.push(path.to_owned());
        let bytes = self.cx.read_asset(path)?;
        let root = match bytes.len() {
            0..=MAX_FILE_BYTES => Node::parse(&bytes),
            _ => Err(Error::new(format!("it is over the limit of {} MiB", MAX_FILE_BYTES >> 20))),
        };
        match root {
            Ok(root) if root.tag == kind => Ok(root),
            Ok(_) => Err(Error::new(format!("cannot use `{path}`: it is not a {kind} from Tiled"))),
            Err(error) => Err(Error::new(format!("cannot use `{path}`: {error}"))),
        }
    }

    fn map(&mut self, root: &Node, path: &str) -> Result<Map> {
        let size = cell_range(root, Cell::default())?;
        let grid = grid(root, size.rows())?;
        self.is_infinite = root.flag("infinite")?.unwrap_or(false);
        for node in root.all("tileset") {
            let tileset = self.tileset(node, path, node.required("firstgid")?)?;
            self.tilesets.push(tileset);
        }
        self.tilesets.sort_by_key(|tileset| tileset.first_tile);
        self.layers(root, &Group::root(), path)?;
        let origin = |name| root.number(name).map(Option::unwrap_or_default);
        Ok(Map {
            grid,
            extent: self.chunk_bounds.filter(|_| self.is_infinite).unwrap_or(size),
            is_infinite: self.is_infinite,
            tilesets: std::mem::take(&mut self.tilesets),
            layers: std::mem::take(&mut self.layers),
            properties: properties::read(root, path)?,
            background: root.color("backgroundcolor")?.unwrap_or(Color::TRANSPARENT),
            parallax_origin: Point::new(origin("parallaxoriginx")?, origin("parallaxoriginy")?),
        })
    }

    /// Warns of the first tile that no tileset has. Tiled keeps those when an image shrinks.
    fn check_tile(&mut self, gid: Gid) -> Result<()> {
        let tileset = self.tilesets.iter().rfind(|tileset| tileset.first_tile <= gid.tile());
        let tileset = tileset.ok_or_else(|| Error::new(format!("no tileset has the tile {}", gid.tile())))?;
        let own = gid.tile() - tileset.first_tile;
        if !self.has_missing_tile && tileset.picture(own).is_none() {
            self.has_missing_tile = true;
            self.warnings.push(format!("the tileset `{}` has no picture for its tile {own}", tileset.name));
        }
        Ok(())
    }
}

fn grid(map: &Node, rows: i32) -> Result<Grid> {
    let (mut width, mut height): (u16, u16) = (map.required("tilewidth")?, map.required("tileheight")?);
    let stagger = |side: u16| Stagger {
        shifts_columns: map.text_of("staggeraxis") == "x",
        shifts_even: map.text_of("staggerindex") == "even",
        side: side.into(),
    };
    let order = map.text_of("renderorder");
    let is_leftwards = order.starts_with("left");
    let is_upwards = order.ends_with("up");
    let orientation = match map.text_of("orientation") {
        "orthogonal" => Orientation::Orthogonal { is_leftwards, is_upwards },
        "oblique" => {
            let skew = Vector::new(map.number("skewx")?.unwrap_or(0.0), map.number("skewy")?.unwrap_or(0.0));
            if skew.x * skew.y == f64::from(width) * f64::from(height) {
                return Err(Error::new("its cells are skewed flat, and have no size"));
            }
            Orientation::Oblique { is_leftwards, is_upwards, skew }
        }
        "isometric" => Orientation::Isometric { rows },
        "staggered" => Orientation::Staggered(stagger(0)),
        "hexagonal" => Orientation::Hexagonal(stagger(map.whole("hexsidelength")?.unwrap_or(0))),
        other => return Err(Error::new(format!("the orientation `{other:.40}` is unknown"))),
    };
    if matches!(orientation, Orientation::Staggered(_) | Orientation::Hexagonal(_)) {
        // Tiled rounds these down to even numbers.
        (width, height) = (width & !1, height & !1);
    }
    if width == 0 || height == 0 {
        return Err(Error::new("its cells have no size"));
    }
    Ok(Grid { orientation, cell: Size::new(width.into(), height.into()) })
}
