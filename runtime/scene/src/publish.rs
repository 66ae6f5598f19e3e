//! Copies any serializable value into data, and writes only what differs. An unchanged value allocates nothing.

use std::fmt::Display;
use std::rc::Rc;

use footlight_markup::{Color, Point, Rect, Size, Thickness};
use rustc_hash::FxHashMap;
use serde::ser::{self, Serialize, Serializer};
use smallvec::SmallVec;

use crate::model::builtins::Internal;
use crate::model::{Error, Id, Model, Object, ObjectId, PropertyId, PropertyType, Result, Value};

const MAX_NESTING: usize = 64;

/// Makes some data hold a value.
pub(crate) fn publish<T: Serialize + ?Sized>(model: &mut Model, data: Object, value: &T) -> Result<()> {
    model.check_data(data)?;
    let boxed = model.boxed(data).cloned();
    let writer = Writer { model, old: boxed.unwrap_or_default(), nest: data, is_top: true, peers: None, depth: 0 };
    let value = value.serialize(writer)?;
    write_top(model, data, value)
}

fn write_top(model: &mut Model, data: Object, value: Value) -> Result<()> {
    if value == Value::Object(data) {
        model.write(data.id, Internal::VALUE.id, None);
        return Ok(());
    }
    write_checked(model, data, Internal::VALUE.id, value)
}

fn write_checked(model: &mut Model, data: Object, field: PropertyId, value: Value) -> Result<()> {
    if model.store[data.id].local(field) != Some(&value) {
        model.write_field(data.id, field, model.accept(data.id, field, value)?);
    }
    Ok(())
}

/// Whether a value is data that was made to be part of `nest`, and so may be written over.
fn nested_in(model: &Model, value: &Value, nest: Object) -> Option<Object> {
    let data = value.to::<Option<Object>>()??;
    (model.store.find(data)?.local(Internal::NEST.id) == Some(&nest.into())).then_some(data)
}

fn new_nested(model: &mut Model, nest: Object) -> Result<Object> {
    let data = model.new_data()?;
    model.write(data.id, Internal::NEST.id, Some(nest.into()));
    Ok(data)
}

impl ser::Error for Error {
    fn custom<T: Display>(message: T) -> Self {
        Self::new(message)
    }
}

/// The items that a list had, for its new items to be matched with.
struct Peers {
    old: Rc<Vec<Object>>,
    at: usize,
    /// Those that are still unmatched, by their ids. It is made when an item is first found out of place.
    by_id: Option<FxHashMap<String, Object>>,
}

/// Serializes to the value that a field should have.
struct Writer<'a> {
    model: &'a mut Model,
    old: Value,
    /// The data that has the field.
    nest: Object,
    /// Whether a struct or map goes straight into `nest`.
    is_top: bool,
    peers: Option<&'a mut Peers>,
    depth: usize,
}

impl<'a> Writer<'a> {
    fn inner(&mut self, old: Value, nest: Object) -> Result<Writer<'_>> {
        if self.depth >= MAX_NESTING {
            return Err(Error::new(format!("data cannot be nested more than {MAX_NESTING} deep")));
        }
        Ok(Writer { model: self.model, old, nest, is_top: false, peers: None, depth: self.depth + 1 })
    }

    fn record(self, name: &'static str, is_variant: bool) -> Result<Record<'a>> {
        let is_plain = name.starts_with("footlight::") || name == "Duration" && !is_variant;
        let plain = is_plain.then(SmallVec::new);
        Ok(Record { writer: self, name, is_variant, data: None, plain, key: None, seen: Vec::new(), place: 0 })
    }

    fn sequence(self) -> Result<Sequence<'a>> {
        let old = if let Value::List(list) = &self.old { list.clone() } else { Rc::default() };
        Ok(Sequence { writer: self, peers: Peers { old, at: 0, by_id: None }, new: None })
    }
}

macro_rules! numbers {
    ($($method:ident $type:ty,)*) => {$(
        fn $method(self, number: $type) -> Result<Value> {
            Ok(i32::try_from(number).map_or(Value::Number(number as f64), Value::Int))
        }
    )*};
}

impl<'a> Serializer for Writer<'a> {
    type Ok = Value;
    type Error = Error;
    type SerializeSeq = Sequence<'a>;
    type SerializeTuple = Sequence<'a>;
    type SerializeTupleStruct = Sequence<'a>;
    type SerializeTupleVariant = Record<'a>;
    type SerializeMap = Record<'a>;
    type SerializeStruct = Record<'a>;
    type SerializeStructVariant = Record<'a>;

    numbers! { serialize_i64 i64, serialize_i128 i128, serialize_u32 u32, serialize_u64 u64, serialize_u128 u128, }

    fn serialize_i8(self, number: i8) -> Result<Value> {
        self.serialize_i32(number.into())
    }

    fn serialize_i16(self, number: i16) -> Result<Value> {
        self.serialize_i32(number.into())
    }

    fn serialize_i32(self, number: i32) -> Result<Value> {
        Ok(number.into())
    }

    fn serialize_u8(self, number: u8) -> Result<Value> {
        self.serialize_i32(number.into())
    }

    fn serialize_u16(self, number: u16) -> Result<Value> {
        self.serialize_i32(number.into())
    }

    fn serialize_f32(self, number: f32) -> Result<Value> {
        // Widened plainly, 0.1 would be shown as 0.100000001490116.
        let scale = 10_f64.powi(6 - f64::from(number).abs().log10().floor().clamp(-15.0, 6.0) as i32);
        let short = (f64::from(number) * scale).round() / scale;
        Ok(if short as f32 == number { short } else { f64::from(number) }.into())
    }

    fn serialize_f64(self, number: f64) -> Result<Value> {
        Ok(number.into())
    }

    fn serialize_bool(self, flag: bool) -> Result<Value> {
        Ok(flag.into())
    }

    fn serialize_char(self, character: char) -> Result<Value> {
        self.serialize_str(character.encode_utf8(&mut [0; 4]))
    }

    fn serialize_str(self, text: &str) -> Result<Value> {
        Ok(if matches!(&self.old, Value::Text(old) if **old == *text) { self.old } else { text.into() })
    }

    fn serialize_bytes(self, bytes: &[u8]) -> Result<Value> {
        self.collect_seq(bytes)
    }

    fn serialize_none(self) -> Result<Value> {
        Ok(Value::Null)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<Value> {
        value.serialize(self)
    }

    fn serialize_unit(self) -> Result<Value> {
        Ok(Value::Null)
    }

    fn serialize_unit_struct(self, name: &'static str) -> Result<Value> {
        self.record(name, false)?.finish()
    }

    fn serialize_unit_variant(self, _: &'static str, _: u32, variant: &'static str) -> Result<Value> {
        self.serialize_str(variant)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &'static str, value: &T) -> Result<Value> {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &'static str,
        _: u32,
        variant: &'static str,
        value: &T,
    ) -> Result<Value> {
        let mut record = self.record(variant, true)?;
        record.field("0", value)?;
        record.finish()
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Sequence<'a>> {
        self.sequence()
    }

    fn serialize_tuple(self, _: usize) -> Result<Sequence<'a>> {
        self.sequence()
    }

    fn serialize_tuple_struct(self, _: &'static str, _: usize) -> Result<Sequence<'a>> {
        self.sequence()
    }

    fn serialize_tuple_variant(self, _: &'static str, _: u32, variant: &'static str, _: usize) -> Result<Record<'a>> {
        self.record(variant, true)
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Record<'a>> {
        self.record("", false)
    }

    fn serialize_struct(self, name: &'static str, _: usize) -> Result<Record<'a>> {
        self.record(name, false)
    }

    fn serialize_struct_variant(self, _: &'static str, _: u32, variant: &'static str, _: usize) -> Result<Record<'a>> {
        self.record(variant, true)
    }
}

/// Writes a struct, a variant or a map.
struct Record<'a> {
    writer: Writer<'a>,
    /// Empty for a map.
    name: &'static str,
    is_variant: bool,
    /// Chosen at the first field, which may be an id.
    data: Option<Object>,
    /// The numbers of a point, a colour or another value that is not data.
    plain: Option<SmallVec<[f64; 4]>>,
    key: Option<String>,
    /// A map's fields, so that the others can be dropped.
    seen: Vec<PropertyId>,
    /// How many unnamed fields there have been.
    place: usize,
}

impl Record<'_> {
    fn field<T: Serialize + ?Sized>(&mut self, name: &str, value: &T) -> Result<()> {
        let nest = self.writer.nest;
        if let Some(numbers) = &mut self.plain {
            let value = value.serialize(self.writer.inner(Value::Null, nest)?)?;
            numbers.push(value.to::<f64>().or(value.to::<i32>().map(f64::from)).unwrap_or(f64::NAN));
            return Ok(());
        }
        let field = self.writer.model.field_named(name)?;
        if self.data.is_none() && self.writer.peers.is_some() && name.eq_ignore_ascii_case("id") {
            self.match_by_id(field, value)?;
        }
        let data = self.data()?;
        let old = self.writer.model.local(data.id, field).unwrap_or_default();
        let value = value.serialize(self.writer.inner(old, data)?)?;
        self.seen.extend(self.name.is_empty().then_some(field));
        write_checked(self.writer.model, data, field, value)
    }

    /// Makes the item that had this id the one to write over.
    fn match_by_id<T: Serialize + ?Sized>(&mut self, field: PropertyId, id: &T) -> Result<()> {
        let model = &*self.writer.model;
        let nest = self.writer.nest;
        let in_place = nested_in(model, &self.writer.old, nest).and_then(|data| model.local(data.id, field));
        let id = id.serialize(self.writer.inner(in_place.clone().unwrap_or_default(), nest)?)?;
        let Writer { model, old, peers: Some(peers), .. } = &mut self.writer else { return Ok(()) };
        if id.objects().is_empty() && (peers.by_id.is_some() || in_place.as_ref() != Some(&id)) {
            let rest = peers.old.iter().skip(peers.at).rev().filter(|&&data| model.exists(data));
            let ids = || rest.filter_map(|&data| Some((model.local(data.id, field)?.to_string(), data))).collect();
            *old = peers.by_id.get_or_insert_with(ids).remove(&id.to_string()).into();
        }
        Ok(())
    }

    fn data(&mut self) -> Result<Object> {
        if let Some(data) = self.data {
            return Ok(data);
        }
        let Writer { model, old, nest, is_top, .. } = &mut self.writer;
        let known = if *is_top { Some(*nest) } else { nested_in(model, old, *nest) };
        let data = known.map_or_else(|| new_nested(model, *nest), Ok)?;
        if model.read_text(data.id, Internal::DATA_TYPE) != self.name {
            if self.is_variant || !*is_top {
                let fields: Vec<_> = model.fields_of(data.id).map(|(field, ..)| field).collect();
                for field in fields {
                    model.write(data.id, field, None);
                }
            }
            model.write(data.id, Internal::DATA_TYPE.id, Some(self.name.into()));
            model.write(data.id, Internal::IS_VARIANT.id, self.is_variant.then_some(true.into()));
        }
        if !*is_top {
            model.write(data.id, Internal::VALUE.id, None);
        }
        Ok(*self.data.insert(data))
    }

    fn finish(mut self) -> Result<Value> {
        if let Some(numbers) = &self.plain {
            return match (self.name.trim_start_matches("footlight::"), &numbers[..], &self.writer.old) {
                ("Point" | "Vector", &[x, y], _) => Ok(Point::new(x, y).into()),
                ("Size", &[width, height], _) => Ok(Size::new(width, height).into()),
                ("Color", &[a, r, g, b], _) => Ok(Color::argb(a as u8, r as u8, g as u8, b as u8).into()),
                ("Rect", &[x, y, w, h], old) => Ok(reuse(old, Rect::new(x, y, w, h))),
                ("Thickness", &[left, top, right, bottom], old) => {
                    Ok(reuse(old, Thickness::new(left, top, right, bottom)))
                }
                ("Object", &[index, generation], _) => {
                    Ok(Object { id: ObjectId::from_index(index as usize), generation: generation as u32 }.into())
                }
                ("Duration", &[seconds, nanoseconds], _) => Ok(Value::Time(seconds + nanoseconds / 1e9)),
                _ => Err(Error::new(format!("a `{}` with these fields cannot be data", self.name))),
            };
        }
        let data = self.data()?;
        let model = &mut *self.writer.model;
        if self.name.is_empty() && model.fields_of(data.id).count() > self.seen.len() {
            let gone = model.fields_of(data.id).map(|(field, ..)| field).filter(|field| !self.seen.contains(field));
            for field in gone.collect::<Vec<_>>() {
                model.write(data.id, field, None);
            }
        }
        Ok(data.into())
    }
}

/// The old value if it is the same, which spares an allocation.
fn reuse<T: PropertyType + PartialEq>(old: &Value, new: T) -> Value {
    if old.to::<T>().is_some_and(|old| old == new) { old.clone() } else { new.into() }
}

/// Writes a list.
struct Sequence<'a> {
    writer: Writer<'a>,
    peers: Peers,
    /// The items so far, once they differ from the old ones.
    new: Option<Vec<Object>>,
}

impl Sequence<'_> {
    fn item<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<()> {
        let nest = self.writer.nest;
        let at = self.peers.at;
        let model = &*self.writer.model;
        let in_place = self.peers.old.get(at).copied();
        // Once items are matched by id, the one in this place may have been taken.
        let free = in_place.filter(|_| self.peers.by_id.is_none());
        let old_box = nested_in(model, &free.into(), nest).filter(|&data| model.boxed(data).is_some());
        let old = old_box.and_then(|data| model.boxed(data).cloned()).unwrap_or(free.into());
        let writer = Writer { peers: Some(&mut self.peers), ..self.writer.inner(old, nest)? };
        let item = match value.serialize(writer)? {
            Value::Object(object) => object,
            plain => {
                let data = old_box.map_or_else(|| new_nested(self.writer.model, nest), Ok)?;
                write_checked(self.writer.model, data, Internal::VALUE.id, plain).map(|()| data)?
            }
        };
        if self.new.is_some() || Some(item) != in_place {
            self.new.get_or_insert_with(|| self.peers.old[..at].to_vec()).push(item);
        }
        self.peers.at += 1;
        Ok(())
    }

    fn finish(self) -> Result<Value> {
        let Peers { old, at, .. } = self.peers;
        let changed = self.new.or_else(|| (at < old.len()).then(|| old[..at].to_vec()));
        Ok(changed.map_or(Value::List(old), Value::from))
    }
}

macro_rules! compounds {
    ($($type:ident as $compound:ident: $method:ident($($name:ident)?) |$self:ident, $value:ident| $write:expr;)*) => {$(
        impl ser::$compound for $type<'_> {
            type Ok = Value;
            type Error = Error;

            fn $method<T: Serialize + ?Sized>(&mut $self, $($name: &'static str,)? $value: &T) -> Result<()> {
                $write
            }

            $(fn skip_field(&mut self, $name: &'static str) -> Result<()> {
                self.field($name, &())
            })?

            fn end(self) -> Result<Value> {
                self.finish()
            }
        }
    )*};
}

compounds! {
    Sequence as SerializeSeq: serialize_element() |self, value| self.item(value);
    Sequence as SerializeTuple: serialize_element() |self, value| self.item(value);
    Sequence as SerializeTupleStruct: serialize_field() |self, value| self.item(value);
    Record as SerializeStruct: serialize_field(name) |self, value| self.field(name, value);
    Record as SerializeStructVariant: serialize_field(name) |self, value| self.field(name, value);
    Record as SerializeTupleVariant: serialize_field() |self, value| {
        self.place += 1;
        self.field(&(self.place - 1).to_string(), value)
    };
}

impl ser::SerializeMap for Record<'_> {
    type Ok = Value;
    type Error = Error;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Result<()> {
        let nest = self.writer.nest;
        let key = key.serialize(self.writer.inner(Value::Null, nest)?)?;
        self.key = Some(key.to_string()).filter(|_| !matches!(key, Value::Object(_) | Value::List(_)));
        Ok(())
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<()> {
        let key = self.key.take().ok_or_else(|| Error::new("the keys of a map must be text or numbers"))?;
        self.field(&key, value)
    }

    fn end(self) -> Result<Value> {
        self.finish()
    }
}
