//! A map as it was read, with its groups flattened into their layers.

use std::collections::BTreeMap;

use footlight::{Bitmap, BlendMode, Color, Error, Matrix, Point, Rect, Result, Size, Value, Vector};

use super::cells::{Cell, CellRange, Cells, Gid};
use super::grid::{Grid, Orientation};
use super::tileset::{Picture, Tile, Tileset};

/// The sides of the polygon that stands for an ellipse.
const ELLIPSE_SIDES: u32 = 16;

/// Custom properties. A member of one that is a class is named `Outer.Inner`.
pub(super) type Properties = BTreeMap<String, Value>;

pub(super) struct Map {
    pub grid: Grid,
    /// All of a finite map. For an infinite one, the bounds of the chunks in its file.
    pub extent: CellRange,
    pub is_infinite: bool,
    /// In the order of their first tiles.
    pub tilesets: Vec<Tileset>,
    /// From the back to the front.
    pub layers: Vec<Layer>,
    pub properties: Properties,
    pub background: Color,
    /// Where the middle of the view is when parallax moves no layer.
    pub parallax_origin: Point,
}

/// What a layer has of its own and from the groups around it.
#[derive(Clone)]
pub(super) struct LayerStyle {
    pub is_visible: bool,
    pub offset: Vector,
    pub parallax: Vector,
    pub opacity: f64,
    pub tint: Color,
    pub blend_mode: BlendMode,
}

pub(super) struct Layer {
    /// The names of the groups around it, and then its own.
    pub path: Vec<String>,
    pub style: LayerStyle,
    pub properties: Properties,
    pub content: LayerContent,
}

pub(super) enum LayerContent {
    Tiles(Cells),
    /// In the order in which they are drawn.
    Objects(Vec<TiledObject>),
    Image {
        picture: Option<Picture>,
        repeats_x: bool,
        repeats_y: bool,
    },
}

impl Layer {
    pub fn name(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }

    /// Whether a name is its own or that of a group around it, alone or after those of outer groups and a `/`.
    pub fn is_within(&self, name: &str) -> bool {
        (0..self.path.len()).any(|at| self.path[at] == name || self.path[..=at].join("/") == name)
    }
}

#[derive(Clone, Default)]
pub(super) enum ObjectShape {
    #[default]
    Rectangle,
    Ellipse,
    /// A rectangle whose shorter sides are half circles.
    Capsule,
    Point,
    Polygon(Vec<Point>),
    Polyline(Vec<Point>),
    Tile(Gid),
    Text(String),
}

/// An object of an object layer, or one of a tile's collision shapes.
#[derive(Clone, Default)]
pub(super) struct TiledObject {
    pub id: u32,
    pub name: String,
    pub class: String,
    pub position: Point,
    pub size: Size,
    /// About its position.
    pub rotation: f64,
    pub is_visible: bool,
    pub opacity: f64,
    pub shape: ObjectShape,
    pub properties: Properties,
}

impl TiledObject {
    /// Turns it about a point, as its rotation says.
    pub fn rotation_about(&self, pivot: Point) -> Matrix {
        if self.rotation == 0.0 {
            return Matrix::IDENTITY;
        }
        let turn = Matrix::translation(-pivot.x, -pivot.y).then(Matrix::rotation(self.rotation));
        turn.then(Matrix::translation(pivot.x, pivot.y))
    }

    /// The corners of its shape, which `project` takes from its layer's space to the screen's. A tile has none.
    pub fn corners(&self, project: impl Fn(Point) -> Point) -> Vec<Point> {
        let Size { width, height } = self.size;
        let own = match &self.shape {
            ObjectShape::Rectangle | ObjectShape::Text(_) => {
                [(0.0, 0.0), (width, 0.0), (width, height), (0.0, height)].map(|(x, y)| Point::new(x, y)).to_vec()
            }
            ObjectShape::Ellipse => {
                let angles =
                    (0..ELLIPSE_SIDES).map(|at| std::f64::consts::TAU * f64::from(at) / f64::from(ELLIPSE_SIDES));
                angles
                    .map(|it| Point::new(width * (1.0 + libm::cos(it)) / 2.0, height * (1.0 + libm::sin(it)) / 2.0))
                    .collect()
            }
            ObjectShape::Capsule => {
                let radius = width.min(height) / 2.0;
                let ends = [
                    (width - radius, height - radius),
                    (radius, height - radius),
                    (radius, radius),
                    (width - radius, radius),
                ];
                let steps = ELLIPSE_SIDES / 4;
                let mut corners = Vec::new();
                for (quarter, (x, y)) in (0..).zip(ends) {
                    for step in 0..=steps {
                        let angle =
                            std::f64::consts::TAU * f64::from(quarter * steps + step) / f64::from(ELLIPSE_SIDES);
                        corners.push(Point::new(x + radius * libm::cos(angle), y + radius * libm::sin(angle)));
                    }
                }
                corners.dedup_by(|a, b| (*a - *b).length() < 1e-9);
                corners.pop_if(|last| (*last - Point::new(width, height - radius)).length() < 1e-9);
                corners
            }
            ObjectShape::Polygon(points) | ObjectShape::Polyline(points) => points.clone(),
            ObjectShape::Point => vec![Point::ZERO],
            ObjectShape::Tile(_) => Vec::new(),
        };
        let rotation = self.rotation_about(project(self.position));
        own.into_iter().map(|it| rotation.transform_point(project(self.position + (it - Point::ZERO)))).collect()
    }
}

/// A tile's picture, and the matrix from that picture's own pixels to its layer.
pub(super) struct PlacedTile<'a> {
    pub bitmap: &'a Bitmap,
    pub source: Rect,
    pub matrix: Matrix,
}

impl Map {
    /// The map's own rectangle, in Tiled's screen space.
    pub fn bounds(&self) -> Rect {
        self.grid.bounds_of_range(self.extent)
    }

    /// From Tiled's screen space to the element's, whose 0,0 is the corner of the map's rectangle.
    pub fn origin_shift(&self) -> Vector {
        let bounds = self.bounds();
        Vector::new(-bounds.x, -bounds.y)
    }

    /// The tileset that a tile is in, and its number there.
    pub fn tileset_of(&self, tile: u32) -> Option<(&Tileset, u32)> {
        let tileset = self.tilesets.iter().rfind(|tileset| tileset.first_tile <= tile)?;
        Some((tileset, tile - tileset.first_tile))
    }

    pub fn has_tile(&self, tile: u32) -> bool {
        self.tileset_of(tile).is_some_and(|(tileset, own)| tileset.picture(own).is_some())
    }

    pub fn tile(&self, tile: u32) -> Option<&Tile> {
        let (tileset, own) = self.tileset_of(tile)?;
        tileset.tiles.get(&own)
    }

    /// The index of the first layer that has a name, which may follow those of its groups and a `/`.
    pub fn find_layer(&self, name: &str) -> Result<usize> {
        let found = self.layers.iter().position(|layer| layer.name() == name || layer.path.join("/") == name);
        found.ok_or_else(|| self.no_such_layer(name))
    }

    pub fn no_such_layer(&self, name: &str) -> Error {
        let names: Vec<_> = self.layers.iter().map(|layer| format!("`{}`", layer.path.join("/"))).collect();
        Error::new(format!("the map has no layer `{name}`; it has {}", names.join(", ")))
    }

    /// The picture that a tile shows at a time or, with no time, its own.
    fn picture(&self, gid: Gid, millis: Option<u64>) -> Option<(&Tileset, &Bitmap, Rect)> {
        let (tileset, own) = self.tileset_of(gid.tile())?;
        let frame = millis.and_then(|millis| tileset.tiles.get(&own)?.frame_at(millis));
        let (bitmap, source) = tileset.picture(frame.unwrap_or(own))?;
        Some((tileset, bitmap, source))
    }

    pub fn place_tile(&self, cell: Cell, gid: Gid, millis: Option<u64>) -> Option<PlacedTile<'_>> {
        let (tileset, bitmap, source) = self.picture(gid, millis)?;
        let cell = self.grid.bounds(cell);
        let size = if tileset.fills_cells { cell.size() } else { source.size() };
        let bounds = Rect::new(cell.x, cell.bottom() - size.height, size.width, size.height);
        let is_hexagonal = matches!(self.grid.orientation, Orientation::Hexagonal(_));
        Some(PlacedTile { bitmap, source, matrix: tileset.placement(source.size(), gid, bounds, is_hexagonal) })
    }

    /// An object's box before it is turned.
    pub fn object_bounds(&self, object: &TiledObject) -> Rect {
        let position = self.grid.project(object.position);
        let ObjectShape::Tile(gid) = object.shape else {
            return Rect::new(position.x, position.y, object.size.width, object.size.height);
        };
        let Some((tileset, _, source)) = self.picture(gid, None) else {
            return Rect::new(position.x, position.y, 0.0, 0.0);
        };
        let size = if object.size == Size::ZERO { source.size() } else { object.size };
        let is_isometric = matches!(self.grid.orientation, Orientation::Isometric { .. });
        let anchor = tileset.object_anchor.unwrap_or(Point::new(if is_isometric { 0.5 } else { 0.0 }, 1.0));
        Rect::new(position.x - anchor.x * size.width, position.y - anchor.y * size.height, size.width, size.height)
    }

    /// `None` unless the object is a tile.
    pub fn place_object(&self, object: &TiledObject, millis: Option<u64>) -> Option<PlacedTile<'_>> {
        let ObjectShape::Tile(gid) = object.shape else { return None };
        let (tileset, bitmap, source) = self.picture(gid, millis)?;
        let upright = tileset.placement(source.size(), gid, self.object_bounds(object), false);
        Some(PlacedTile {
            bitmap,
            source,
            matrix: upright.then(object.rotation_about(self.grid.project(object.position))),
        })
    }
}
