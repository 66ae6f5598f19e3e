//! Reads tilesets, from a map or from files of their own.

use footlight::{Bitmap, Color, Error, Point, Rect, Result, Size, Vector};

use super::node::Node;
use super::{Reader, properties, resolve, within};
use crate::tiles::tileset::{Atlas, Picture, Tile, Tileset};

/// Higher numbers would run into the flags of a global tile id.
const MAX_TILE: u32 = (1 << 28) - 1;

fn object_anchor(alignment: &str) -> Option<Point> {
    let share = |low: &str, high: &str| match alignment {
        _ if alignment.contains(low) => 0.0,
        _ if alignment.contains(high) => 1.0,
        _ => 0.5,
    };
    (!matches!(alignment, "" | "unspecified")).then(|| Point::new(share("left", "right"), share("top", "bottom")))
}

/// A copy of a bitmap in which one colour is clear.
fn without_color(bitmap: &Bitmap, key: Color) -> Result<Bitmap> {
    let places = (0..bitmap.height()).flat_map(|y| (0..bitmap.width()).map(move |x| (x, y)));
    let pixels = places.map(|(x, y)| bitmap.pixel(x, y).filter(|&it| it != key).unwrap_or(Color::TRANSPARENT));
    Bitmap::from_rgba(bitmap.width(), bitmap.height(), pixels.flat_map(|it| [it.r, it.g, it.b, it.a]).collect())
}

impl Reader<'_> {
    /// The picture of a node's `image`, in the file at `path`.
    pub(super) fn image(&mut self, node: &Node, path: &str) -> Result<Option<Bitmap>> {
        let Some(image) = node.child("image") else { return Ok(None) };
        let source = match image.text_of("source") {
            "" if image.child("data").is_some() => return Err(Error::new("embedded images are not read")),
            "" => return Ok(None),
            source => resolve(path, source),
        };
        self.files.push(source.clone());
        let bitmap = self.cx.bitmap(&source)?;
        match image.color("trans")? {
            Some(key) => without_color(&bitmap, key).map(Some),
            None => Ok(Some(bitmap)),
        }
    }

    /// Reads a `tileset` of the file at `path`, which may only name the file that has it.
    pub(super) fn tileset(&mut self, node: &Node, path: &str, first_tile: u32) -> Result<Tileset> {
        if !(1..=MAX_TILE).contains(&first_tile) {
            return Err(Error::new(format!("a tileset's first tile is from 1 to {MAX_TILE}, not {first_tile}")));
        }
        let Some(source) = node.get("source") else {
            return self.tileset_content(node, path, first_tile).map_err(within("the tileset", node.text_of("name")));
        };
        let own_path = resolve(path, source);
        let root = self.open(&own_path, "tileset")?;
        let tileset = self.tileset_content(&root, &own_path, first_tile).map_err(within("the tileset", &own_path))?;
        Ok(Tileset { path: Some(own_path), ..tileset })
    }

    fn tileset_content(&mut self, node: &Node, path: &str, first_tile: u32) -> Result<Tileset> {
        let width: u16 = node.required("tilewidth")?;
        let height: u16 = node.required("tileheight")?;
        let margin: u16 = node.whole("margin")?.unwrap_or(0);
        let spacing: u16 = node.whole("spacing")?.unwrap_or(0);
        let atlas = match self.image(node, path)? {
            Some(_) if width == 0 || height == 0 => return Err(Error::new("its tiles have no size")),
            Some(bitmap) => {
                let (margin, spacing) = (u32::from(margin), u32::from(spacing));
                let count =
                    |whole: u32, tile: u16| (whole + spacing).saturating_sub(margin) / (u32::from(tile) + spacing);
                let (columns, rows) = (count(bitmap.width(), width), count(bitmap.height(), height));
                Some(Atlas { bitmap, margin, spacing, columns, rows })
            }
            None => None,
        };
        let offset = match node.child("tileoffset") {
            Some(offset) => Vector::new(offset.number("x")?.unwrap_or(0.0), offset.number("y")?.unwrap_or(0.0)),
            None => Vector::ZERO,
        };
        let tiles = node.all("tile").map(|tile| Ok((tile.required("id")?, self.tile(tile, path)?)));
        Ok(Tileset {
            name: node.text_of("name").to_owned(),
            path: None,
            first_tile,
            tile_size: Size::new(width.into(), height.into()),
            atlas,
            tiles: tiles.collect::<Result<_>>()?,
            offset,
            object_anchor: object_anchor(node.text_of("objectalignment")),
            fills_cells: node.text_of("tilerendersize") == "grid",
            keeps_aspect: node.text_of("fillmode") == "preserve-aspect-fit",
        })
    }

    fn tile(&mut self, node: &Node, path: &str) -> Result<Tile> {
        let mut picture = self.image(node, path)?.map(Picture::whole);
        if let Some(Picture { source, .. }) = &mut picture {
            let part = |name, default| Ok::<_, Error>(node.whole::<u16>(name)?.map_or(default, f64::from));
            let (x, y) = (part("x", 0.0)?, part("y", 0.0)?);
            let width = part("width", source.width)?.min(source.width - x);
            let height = part("height", source.height)?.min(source.height - y);
            if width <= 0.0 || height <= 0.0 {
                return Err(Error::new(format!("tile {} lies outside its image", node.text_of("id"))));
            }
            *source = Rect::new(x, y, width, height);
        }
        let frames = node.all("animation").flat_map(|animation| animation.all("frame"));
        let animation = frames.map(|frame| Ok((frame.required("tileid")?, frame.required("duration")?)));
        let shapes = node.all("objectgroup").flat_map(|group| group.all("object"));
        Ok(Tile {
            class: node.class().unwrap_or_default().to_owned(),
            properties: properties::read(node, path)?,
            picture,
            animation: animation.collect::<Result<_>>()?,
            shapes: shapes.map(|shape| self.collision_shape(shape, path)).collect::<Result<_>>()?,
        })
    }
}
