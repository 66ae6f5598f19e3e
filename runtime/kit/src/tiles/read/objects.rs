//! Reads objects, and the templates that they are made from.

use footlight::{Error, Point, Result};

use super::node::{Node, parse_number};
use super::{Reader, properties, resolve, within};
use crate::tiles::cells::Gid;
use crate::tiles::map::{ObjectShape, TiledObject};

fn points(node: &Node) -> Result<Vec<Point>> {
    let point = |pair: &str| {
        let (x, y) = pair.split_once(',')?;
        Some(Point::new(parse_number(x)?, parse_number(y)?))
    };
    let pairs = node.text_of("points").split_whitespace();
    pairs.map(|pair| point(pair).ok_or_else(|| Error::new(format!("`{pair:.40}` is not a point")))).collect()
}

/// `None` if the node does not say.
fn shape(node: &Node) -> Result<Option<ObjectShape>> {
    if let Some(gid) = node.whole("gid")? {
        return Ok(Some(ObjectShape::Tile(Gid(gid))));
    }
    for child in &node.children {
        return Ok(Some(match child.tag.as_str() {
            "ellipse" => ObjectShape::Ellipse,
            "capsule" => ObjectShape::Capsule,
            "point" => ObjectShape::Point,
            "polygon" => ObjectShape::Polygon(points(child)?),
            "polyline" => ObjectShape::Polyline(points(child)?),
            "text" => ObjectShape::Text(child.text.clone()),
            _ => continue,
        }));
    }
    Ok(None)
}

/// An object that is as `base`, but for what a node of the file at `path` says.
fn overridden(mut base: TiledObject, node: &Node, path: &str) -> Result<TiledObject> {
    base.id = node.whole("id")?.unwrap_or(0);
    base.name = node.get("name").map_or(base.name, str::to_owned);
    base.class = node.class().map_or(base.class, str::to_owned);
    base.position = Point::new(node.number("x")?.unwrap_or(0.0), node.number("y")?.unwrap_or(0.0));
    base.size.width = node.number("width")?.unwrap_or(base.size.width);
    base.size.height = node.number("height")?.unwrap_or(base.size.height);
    base.rotation = node.number("rotation")?.unwrap_or(base.rotation);
    base.is_visible = node.flag("visible")?.unwrap_or(base.is_visible);
    base.opacity = node.number("opacity")?.unwrap_or(base.opacity).clamp(0.0, 1.0);
    base.shape = shape(node)?.unwrap_or(base.shape);
    base.properties.extend(properties::read(node, path)?);
    Ok(base)
}

fn plain() -> TiledObject {
    TiledObject { is_visible: true, opacity: 1.0, ..TiledObject::default() }
}

impl Reader<'_> {
    /// Reads an object of a layer. A tile object has its tile's class and properties, unless it has its own.
    pub(super) fn object(&mut self, node: &Node, path: &str) -> Result<TiledObject> {
        let base = match node.get("template") {
            Some(source) => self.template(&resolve(path, source))?,
            None => plain(),
        };
        let mut object = overridden(base, node, path).map_err(within("the object", node.text_of("id")))?;
        if let ObjectShape::Tile(gid) = object.shape {
            self.check_tile(gid).map_err(within("the object", node.text_of("id")))?;
            let tileset = self.tilesets.iter().rfind(|tileset| tileset.first_tile <= gid.tile());
            if let Some(tile) = tileset.and_then(|tileset| tileset.tiles.get(&(gid.tile() - tileset.first_tile))) {
                if object.class.is_empty() {
                    object.class.clone_from(&tile.class);
                }
                object.properties = tile.properties.clone().into_iter().chain(object.properties).collect();
            }
        }
        Ok(object)
    }

    /// Reads one of a tile's shapes. Its template's tileset is not read, for that could lead back to the tile.
    pub(super) fn collision_shape(&mut self, node: &Node, path: &str) -> Result<TiledObject> {
        let mut base = plain();
        if let Some(source) = node.get("template") {
            let own_path = resolve(path, source);
            if let Some(object) = self.open(&own_path, "template")?.child("object") {
                base = overridden(base, object, &own_path)?;
            }
        }
        overridden(base, node, path)
    }

    fn template(&mut self, path: &str) -> Result<TiledObject> {
        if let Some(known) = self.templates.get(path) {
            return Ok(known.clone());
        }
        let root = self.open(path, "template")?;
        let object = self.template_content(&root, path).map_err(within("the template", path))?;
        self.templates.insert(path.to_owned(), object.clone());
        Ok(object)
    }

    fn template_content(&mut self, root: &Node, path: &str) -> Result<TiledObject> {
        let node = root.child("object").ok_or_else(|| Error::new("it has no object"))?;
        let mut object = overridden(plain(), node, path)?;
        // A template numbers its tile by a tileset of its own.
        if let (ObjectShape::Tile(gid), Some(tileset)) = (&mut object.shape, root.child("tileset")) {
            let own = gid.tile().saturating_sub(tileset.required("firstgid")?);
            *gid = gid.with_tile(self.first_tile_of(tileset, path)? + own);
        }
        Ok(object)
    }

    /// The map's number for tile 0 of a tileset that a template names. One that the map lacks is added.
    fn first_tile_of(&mut self, node: &Node, path: &str) -> Result<u32> {
        let source = resolve(path, node.text_of("source"));
        if let Some(known) = self.tilesets.iter().find(|tileset| tileset.path.as_ref() == Some(&source)) {
            return Ok(known.first_tile);
        }
        let first_tile = self.tilesets.last().map_or(1, |last| last.first_tile.saturating_add(last.tile_count()));
        let tileset = self.tileset(node, path, first_tile)?;
        self.tilesets.push(tileset);
        Ok(first_tile)
    }
}
