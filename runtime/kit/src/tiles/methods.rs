//! The methods that scripts call on a `<TileMap>`, and the objects that those give them.

use std::collections::BTreeMap;

use footlight::prelude::*;
use footlight::reflection::{Arguments, Signature};

use super::cells::Cell;
use super::{MapObject, TileMap};
use crate::Kit;

/// The `MapObject` type, and the objects of it that scripts hold.
pub(super) struct ScriptObjects {
    type_name: String,
    id: Property<i32>,
    class: Property<String>,
    layer: Property<String>,
    bounds: Property<Rect>,
    center: Property<Point>,
    rotation: Property<f64>,
    points: Property<Vec<Point>>,
    tile: Property<i32>,
    text: Property<String>,
    element: Property<Value>,
    originals: BTreeMap<Object, MapObject>,
}

impl ScriptObjects {
    pub fn register(types: &mut Types, map: Type) -> Result<Self> {
        register_tile_methods(types, map)?;
        register_map_methods(types, map)?;
        let type_name = types.free_name("MapObject");
        let ty = types.object(&type_name, "DependencyObject", "A copy of an object of a `TileMap`.")?;
        let property = Signature::new("GetProperty", "One of its custom properties.").parameter::<String>("name");
        types.method(ty, property.optional("default", Value::Null).returns::<Value>(), |cx, object, arguments| {
            let name: String = arguments.get("name")?;
            let found = cx.with_extension(|kit: &mut Kit, _| {
                Ok(kit.tile_maps.script_objects.originals.get(&object).and_then(|it| it.property(&name)))
            })?;
            or_default(found, arguments)
        })?;
        Ok(Self {
            type_name,
            id: types.property(ty, "Id", 0, "Tiled's number for it.")?,
            class: types.property(ty, "Class", String::new(), "Its class, or else its tile's.")?,
            layer: types.property(ty, "Layer", String::new(), "The name of its layer.")?,
            bounds: types.property(ty, "Bounds", Rect::default(), "Its box in the map, before it is turned.")?,
            center: types.property(ty, "Center", Point::ZERO, "The middle of that box.")?,
            rotation: types.property(ty, "Rotation", 0.0, "How far it is turned.")?,
            points: types.property(ty, "Points", Vec::new(), "The corners of its shape in the map.")?,
            tile: types.property(ty, "Tile", 0, "The tile that it shows, or 0.")?,
            text: types.property(ty, "Text", String::new(), "Its words, if it is text.")?,
            element: types.property(ty, "Element", Value::Null, "The element that it has become, if any.")?,
            originals: BTreeMap::new(),
        })
    }

    fn create(&mut self, cx: &mut Context, original: MapObject) -> Result<Object> {
        let object = cx.create_by_name(&self.type_name)?;
        cx.set(object, DependencyObject::NAME, original.name.as_str())?;
        cx.set(object, self.id, original.id.cast_signed())?;
        cx.set(object, self.class, original.class.as_str())?;
        cx.set(object, self.layer, original.layer.as_str())?;
        cx.set(object, self.bounds, original.bounds)?;
        cx.set(object, self.center, original.bounds.center())?;
        cx.set(object, self.rotation, original.rotation)?;
        cx.set(object, self.points, original.points.clone())?;
        cx.set(object, self.tile, original.tile.cast_signed())?;
        cx.set(object, self.text, original.text.as_str())?;
        cx.set(object, self.element, original.element.map_or(Value::Null, Value::from))?;
        self.originals.insert(object, original);
        Ok(object)
    }

    pub fn forget(&mut self, object: Object) {
        self.originals.remove(&object);
    }
}

fn add(
    types: &mut Types,
    ty: Type,
    signature: Signature,
    body: impl Fn(&mut Context, TileMap, &Arguments<'_>) -> Result<Value> + 'static,
) -> Result<()> {
    types.method(ty, signature, move |cx, object, arguments| {
        let map = TileMap::of(cx, cx.element(object)?)?;
        body(cx, map, arguments)
    })
}

fn or_default(found: Option<Value>, arguments: &Arguments<'_>) -> Result<Value> {
    found.map_or_else(|| arguments.get("default"), Ok)
}

/// A cell is two numbers, so that the `X` and `Y` of what `GetCellAt` gives can be passed on.
fn with_cell(signature: Signature) -> Signature {
    signature.parameter::<f64>("column").parameter::<f64>("row")
}

fn cell(arguments: &Arguments<'_>) -> Result<Cell> {
    let whole = |name| arguments.get::<f64>(name).map(|number| number.floor() as i32);
    Ok(Cell::new(whole("column")?, whole("row")?))
}

fn tile(arguments: &Arguments<'_>) -> Result<u32> {
    let tile: i32 = arguments.get("tile")?;
    u32::try_from(tile).map_err(|_| Error::new(format!("the map has no tile {tile}")))
}

fn register_tile_methods(types: &mut Types, ty: Type) -> Result<()> {
    let get = Signature::new("GetTile", "The tile in a cell of a layer. 0 is none.").parameter::<String>("layer");
    add(types, ty, with_cell(get).returns::<i32>(), |cx, map, arguments| {
        Ok(map.tile(cx, &arguments.get::<String>("layer")?, cell(arguments)?)?.cast_signed().into())
    })?;

    let set = Signature::new("SetTile", "Puts a tile in a cell of a layer. 0 clears it.").parameter::<String>("layer");
    let set = with_cell(set).parameter::<i32>("tile").optional("flip_x", false).optional("flip_y", false);
    add(types, ty, set, |cx, map, arguments| {
        let flag = |name, bit| arguments.get(name).map(|is_set: bool| if is_set { bit } else { 0 });
        let tile = tile(arguments)? | flag("flip_x", TileMap::FLIP_X)? | flag("flip_y", TileMap::FLIP_Y)?;
        map.set_tile(cx, &arguments.get::<String>("layer")?, cell(arguments)?, tile)?;
        Ok(Value::Null)
    })?;

    let find = Signature::new("FindTile", "The first tile that has a class, or 0.").parameter::<String>("class_name");
    add(types, ty, find.returns::<i32>(), |cx, map, arguments| {
        Ok(map.find_tile(cx, &arguments.get::<String>("class_name")?)?.unwrap_or(0).cast_signed().into())
    })?;

    let class = Signature::new("GetTileClass", "A tile's class, which may be empty.").parameter::<i32>("tile");
    add(types, ty, class.returns::<String>(), |cx, map, arguments| Ok(map.tile_class(cx, tile(arguments)?)?.into()))?;

    let of_tile = |name, doc| Signature::new(name, doc).parameter::<i32>("tile").parameter::<String>("name");
    let get = of_tile("GetTileProperty", "One of a tile's custom properties.").optional("default", Value::Null);
    add(types, ty, get.returns::<Value>(), |cx, map, arguments| {
        or_default(map.tile_property(cx, tile(arguments)?, &arguments.get::<String>("name")?)?, arguments)
    })?;

    let set = of_tile("SetTileProperty", "Sets one of a tile's custom properties.").parameter::<Value>("value");
    add(types, ty, set, |cx, map, arguments| {
        let value: Value = arguments.get("value")?;
        map.set_tile_property(cx, tile(arguments)?, &arguments.get::<String>("name")?, value)?;
        Ok(Value::Null)
    })
}

fn register_map_methods(types: &mut Types, ty: Type) -> Result<()> {
    let at = Signature::new("GetCellAt", "The column and row of the cell that covers a point.");
    add(types, ty, at.parameter::<Point>("point").returns::<Point>(), |cx, map, arguments| {
        let Cell { column, row } = map.cell_at(cx, arguments.get("point")?)?;
        Ok(Point::new(column.into(), row.into()).into())
    })?;

    let bounds = with_cell(Signature::new("GetCellBounds", "The box of a cell.")).returns::<Rect>();
    add(types, ty, bounds, |cx, map, arguments| Ok(map.cell_bounds(cx, cell(arguments)?)?.into()))?;

    let get = Signature::new("GetProperty", "One of the custom properties of the map, or of a layer.");
    let get = get.parameter::<String>("name").optional("default", Value::Null).optional("layer", String::new());
    add(types, ty, get.returns::<Value>(), |cx, map, arguments| {
        let (name, layer): (String, String) = (arguments.get("name")?, arguments.get("layer")?);
        let found = if layer.is_empty() { map.property(cx, &name)? } else { map.layer_property(cx, &layer, &name)? };
        or_default(found, arguments)
    })?;

    let all = Signature::new("GetObjects", "The objects of the layers that it uses, or those of one class.");
    add(types, ty, all.optional("class_name", String::new()).returns::<Value>(), |cx, map, arguments| {
        let class: String = arguments.get("class_name")?;
        let objects = map.objects(cx)?.into_iter().filter(|object| class.is_empty() || object.class == class);
        Ok(objects.map(|object| for_script(cx, object)).collect::<Result<Vec<_>>>()?.into())
    })?;

    let find = Signature::new("FindObject", "The first object that has a name or a number, if there is one.");
    add(types, ty, find.parameter::<Value>("name_or_id").returns::<Value>(), |cx, map, arguments| {
        let wanted: Value = arguments.get("name_or_id")?;
        let is_wanted = |it: &MapObject| wanted == it.name.as_str().into() || wanted == it.id.cast_signed().into();
        let found = map.objects(cx)?.into_iter().find(is_wanted);
        found.map_or(Ok(Value::Null), |object| for_script(cx, object).map(Value::from))
    })
}

fn for_script(cx: &mut Context, object: MapObject) -> Result<Object> {
    cx.with_extension(|kit: &mut Kit, cx| kit.tile_maps.script_objects.create(cx, object))
}
