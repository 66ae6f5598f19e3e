//! Data for bindings to read, and the skins that show it.

use std::rc::Rc;

use footlight_scene::{DataShape, Scene};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value as Json, json};

use crate::{Context, Element, Error, Object, Result, Skin, Value, Visual};

const MAX_NESTING: usize = 64;

/// # Data and bindings
///
/// ```
/// # use footlight::prelude::*;
/// #[derive(serde::Serialize)]
/// struct Hud { high_score: u32 }
///
/// let markup = r#"<TextBlock Text="{Binding HighScore, StringFormat='Best: {0:N0}'}"/>"#;
/// App::from_markup(markup).headless(|cx| {
///     let hud = cx.data(&Hud { high_score: 0 })?;
///     cx.set(cx.root(), Element::DATA_CONTEXT, hud)?;
///     cx.publish(hud, &Hud { high_score: 12_500 })?;
///     assert_eq!(cx.get(cx.root(), TextBlock::TEXT)?, "Best: 12,500");
///     Ok(())
/// })?;
/// # Ok::<(), Error>(())
/// ```
impl Context {
    /// Makes a [`Data`](crate::Data) object that holds a copy of a value. It lives until it is removed.
    ///
    /// Structs and maps become data, sequences become lists, and the variants of a plain enum become their names.
    /// Points, colours, durations, handles and the like stay what they are.
    pub fn data<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<Object> {
        let data = self.0.scene.new_data()?;
        self.publish(data, value)?;
        self.keep(data)?;
        Ok(data)
    }

    /// Brings data up to date with a value. Only the bindings of what differs are run, so it can be called every frame.
    ///
    /// The items of a list are matched by their first field if that is called `id`, and otherwise by their places.
    pub fn publish<T: Serialize + ?Sized>(&mut self, data: Object, value: &T) -> Result<()> {
        self.0.scene.publish(data, value)
    }

    /// Reads data back, with what two-way bindings have written. [`Data::CHANGED`](crate::Data::CHANGED) says when.
    pub fn fetch<T: DeserializeOwned>(&self, data: Object) -> Result<T> {
        let json = to_json(&self.0.scene, &data.into(), 0)?;
        T::deserialize(json).map_err(|error| Error::new(format!("cannot read the data back: {error}")))
    }

    /// A field of some data. Its name may differ in case and underscores.
    pub fn field(&self, data: Object, name: &str) -> Result<Value> {
        self.0.scene.field(data, name)
    }

    /// Sets a field of some data, and adds it if need be.
    pub fn set_field(&mut self, data: Object, name: &str, value: impl Into<Value>) -> Result<()> {
        self.0.scene.set_field(data, name, value.into())
    }

    /// The names and values of the fields of some data.
    pub fn fields(&self, data: Object) -> Result<impl Iterator<Item = (&str, &Value)>> {
        self.0.scene.fields(data)
    }

    /// Has the property at the end of a path follow a binding, which is written as in an attribute: `{Binding Score}`.
    pub fn bind(&mut self, object: impl Into<Object>, path: &str, binding: &str) -> Result<()> {
        self.0.scene.bind(object.into(), path, binding)
    }

    /// Sends an object's edits back through its bindings whose `UpdateSourceTrigger` makes them wait.
    pub fn update_sources(&mut self, object: impl Into<Object>) -> Result<()> {
        self.0.scene.update_sources(object.into())
    }

    /// Defines the converter that bindings name by this key or type name. It takes the value and `ConverterParameter`.
    pub fn add_converter(&mut self, name: &str, convert: impl Fn(&Value, &Value) -> Result<Value> + 'static) {
        self.0.scene.add_converter(name, false, Rc::new(convert));
    }

    /// Defines what the converter of this name does to values on their way back to the source.
    pub fn add_back_converter(&mut self, name: &str, convert: impl Fn(&Value, &Value) -> Result<Value> + 'static) {
        self.0.scene.add_converter(name, true, Rc::new(convert));
    }

    /// Builds an unattached object from a file of markup among the assets. The file is read only once.
    pub fn load_file(&mut self, path: &str) -> Result<Object> {
        let object = self.0.scene.instantiate_file(path)?;
        self.0.scene.react();
        Ok(object)
    }

    /// Loads a file of `<Visual>` templates, which lives until it is removed. [`load`](Self::load) takes one as a string.
    pub fn load_skin(&mut self, path: &str) -> Result<Object> {
        let skin = self.load_file(path)?;
        if !self.is_a(skin, "Skin") {
            self.remove(skin)?;
            return Err(Error::new(format!("`{path}` is not a skin: it has no `<Visual Type=\"...\">`")));
        }
        self.keep(skin)?;
        Ok(skin)
    }

    /// Whether a skin has a visual of a type.
    pub fn has_visual(&self, skin: Object, name: &str) -> Result<bool> {
        Ok(self
            .get(skin, Skin::VISUALS)?
            .into_iter()
            .any(|visual| self.get(visual, Visual::TYPE).is_ok_and(|own| own == name)))
    }

    /// Makes an entity: data with a value's fields, shown by a skin's visual as the last child of `parent`.
    ///
    /// [Publishing](Self::publish) to it updates the visual. Removing either removes both.
    pub fn spawn_entity<T: Serialize + ?Sized>(
        &mut self,
        skin: Object,
        name: &str,
        parent: Element,
        fields: &T,
    ) -> Result<Object> {
        let entity = self.0.scene.new_data()?;
        self.publish(entity, fields)?;
        self.0.scene.spawn_entity(skin, name, parent, entity).map(|_| entity)
    }

    /// The element that shows an entity.
    pub fn visual_of(&self, entity: Object) -> Result<Element> {
        self.0.scene.visual_of(entity)
    }

    /// Takes an element to one of its visual states, and says whether it has one of that name.
    pub fn go_to_state(&mut self, element: Element, name: &str, use_transitions: bool) -> Result<bool> {
        self.0.scene.go_to_state(element, name, use_transitions)
    }

    /// The object that has a name in a control's template.
    pub fn template_part(&self, control: Element, name: &str) -> Option<Object> {
        self.0.scene.template_part(control, name)
    }
}

fn to_json(scene: &Scene, value: &Value, depth: usize) -> Result<Json> {
    if depth > MAX_NESTING {
        return Err(Error::new(format!("data cannot be nested more than {MAX_NESTING} deep")));
    }
    let inner = |value: &Value| to_json(scene, value, depth + 1);
    let data = match *value {
        // A whole number may be wanted as an integer, and is as good as ever where it is not.
        Value::Number(number) if number.fract() == 0.0 && number.abs() < 9e18 => return Ok(json!(number as i64)),
        Value::List(ref items) => return items.iter().map(|&item| inner(&item.into())).collect(),
        Value::Object(data) if depth == 0 || scene.shape_of(data).is_ok() => data,
        Value::Object(_) => return Ok(Json::Null),
        _ => return serde_json::to_value(value).map_err(Error::new),
    };
    let fields = || {
        scene
            .fields(data)?
            .map(|(name, value)| Ok((name.to_owned(), inner(value)?)))
            .collect::<Result<serde_json::Map<_, _>>>()
    };
    Ok(match scene.shape_of(data)? {
        DataShape::Boxed(value) => inner(value)?,
        DataShape::Record => fields()?.into(),
        DataShape::Variant(name) => match fields()? {
            named if !named.contains_key("0") => json!({ name: named }),
            only if only.len() == 1 => json!({ name: only["0"] }),
            several => json!({ name: several.into_iter().map(|(_, value)| value).collect::<Json>() }),
        },
    })
}
