//! Reads layers, and flattens groups into them.

use footlight::{BlendMode, Color, Error, Result, Vector};

use super::node::Node;
use super::{Reader, properties, tile_data, within};
use crate::tiles::cells::{Cell, CellRange, Cells, Gid, MAX_COORDINATE};
use crate::tiles::map::{Layer, LayerContent, LayerStyle, Properties};
use crate::tiles::tileset::Picture;

/// The most cells in all the layers of a map.
pub(in crate::tiles) const MAX_CELLS: usize = 32 << 20;

/// What the groups around a layer hand down to it.
#[derive(Clone)]
pub(super) struct Group {
    path: Vec<String>,
    style: LayerStyle,
    properties: Properties,
}

fn multiply(a: Color, b: Color) -> Color {
    let channel = |a: u8, b: u8| ((u16::from(a) * u16::from(b) + 127) / 255) as u8;
    Color::argb(channel(a.a, b.a), channel(a.r, b.r), channel(a.g, b.g), channel(a.b, b.b))
}

impl Group {
    pub fn root() -> Self {
        let parallax = Vector::new(1.0, 1.0);
        let style = LayerStyle {
            is_visible: true,
            offset: Vector::ZERO,
            parallax,
            opacity: 1.0,
            tint: Color::WHITE,
            blend_mode: BlendMode::Normal,
        };
        Self { path: Vec::new(), style, properties: Properties::new() }
    }

    /// With what a layer or group within it adds.
    fn enter(&self, node: &Node, path: &str) -> Result<Self> {
        let mut inner = self.clone();
        inner.path.push(node.text_of("name").to_owned());
        inner.properties.extend(properties::read(node, path)?);
        let style = &mut inner.style;
        style.is_visible &= node.flag("visible")?.unwrap_or(true);
        style.offset += Vector::new(node.number("offsetx")?.unwrap_or(0.0), node.number("offsety")?.unwrap_or(0.0));
        style.parallax.x *= node.number("parallaxx")?.unwrap_or(1.0);
        style.parallax.y *= node.number("parallaxy")?.unwrap_or(1.0);
        style.opacity *= node.number("opacity")?.unwrap_or(1.0).clamp(0.0, 1.0);
        style.tint = multiply(style.tint, node.color("tintcolor")?.unwrap_or(Color::WHITE));
        Ok(inner)
    }
}

/// The cells of a node that has a `width` and a `height`, from `first`.
pub(super) fn cell_range(node: &Node, first: Cell) -> Result<CellRange> {
    let (columns, rows): (u32, u32) = (node.required("width")?, node.required("height")?);
    let end = |start: i32, count: u32| start.saturating_add_unsigned(count).saturating_sub(1);
    let last = Cell::new(end(first.column, columns), end(first.row, rows));
    if !first.is_in_range() || !last.is_in_range() {
        return Err(Error::new(format!("its columns and rows must be within {MAX_COORDINATE} of 0")));
    }
    Ok(CellRange { first, last })
}

impl Reader<'_> {
    /// Reads the layers of the map, or of a group, in the file at `path`.
    pub(super) fn layers(&mut self, parent: &Node, group: &Group, path: &str) -> Result<()> {
        for node in &parent.children {
            if matches!(node.tag.as_str(), "layer" | "objectgroup" | "imagelayer" | "group") {
                self.layer(node, group, path).map_err(within("the layer", node.text_of("name")))?;
            }
        }
        Ok(())
    }

    fn layer(&mut self, node: &Node, outer: &Group, path: &str) -> Result<()> {
        let mut own = outer.enter(node, path)?;
        match node.text_of("mode") {
            "" | "normal" => {}
            "add" => own.style.blend_mode = BlendMode::Add,
            "multiply" => own.style.blend_mode = BlendMode::Multiply,
            "screen" => own.style.blend_mode = BlendMode::Screen,
            mode => {
                let name = node.text_of("name");
                self.warnings.push(format!("the layer `{name}` is drawn without its blend mode, `{mode:.40}`"));
            }
        }
        let content = match node.tag.as_str() {
            "group" => return self.layers(node, &own, path),
            "layer" => LayerContent::Tiles(self.cells(node)?),
            "imagelayer" => LayerContent::Image {
                picture: self.image(node, path)?.map(Picture::whole),
                repeats_x: node.flag("repeatx")?.unwrap_or(false),
                repeats_y: node.flag("repeaty")?.unwrap_or(false),
            },
            _ => {
                let mut objects = node.all("object").map(|it| self.object(it, path)).collect::<Result<Vec<_>>>()?;
                if node.text_of("draworder") != "index" {
                    objects.sort_by(|a, b| a.position.y.total_cmp(&b.position.y));
                }
                LayerContent::Objects(objects)
            }
        };
        self.layers.push(Layer { path: own.path, style: own.style, properties: own.properties, content });
        Ok(())
    }

    fn cells(&mut self, layer: &Node) -> Result<Cells> {
        let mut cells = Cells::default();
        let Some(data) = layer.child("data") else { return Ok(cells) };
        if !self.is_infinite {
            self.fill(&mut cells, data, data, cell_range(layer, Cell::default())?)?;
        }
        for chunk in data.all("chunk") {
            let range = cell_range(chunk, Cell::new(chunk.required("x")?, chunk.required("y")?))?;
            self.fill(&mut cells, data, chunk, range)?;
            self.chunk_bounds = Some(self.chunk_bounds.map_or(range, |bounds| bounds.union(range)));
        }
        Ok(cells)
    }

    fn fill(&mut self, cells: &mut Cells, data: &Node, holder: &Node, range: CellRange) -> Result<()> {
        let (columns, rows) = (range.columns() as usize, range.rows() as usize);
        // Cells are stored 16 by 16, so a thin strip takes as much room as a wide one.
        let room = columns.next_multiple_of(16).saturating_mul(rows.next_multiple_of(16));
        self.cell_count = self.cell_count.saturating_add(room);
        if self.cell_count > MAX_CELLS {
            return Err(Error::new(format!("a map has at most {MAX_CELLS} cells in all its layers")));
        }
        let gids = tile_data::decode(data, holder, columns * rows)?;
        let places = (range.first.row..=range.last.row)
            .flat_map(|row| (range.first.column..=range.last.column).map(move |column| Cell::new(column, row)));
        for (cell, gid) in places.zip(gids.into_iter().map(Gid)).filter(|(_, gid)| gid.tile() != 0) {
            self.check_tile(gid)?;
            cells.set(cell, gid);
        }
        Ok(())
    }
}
