//! `<SoundBus>`.

use super::SoundBus;
use crate::{Context, DependencyObject, Extension, Frame, Object, Property, Result, Types, Value};

/// Keeps each `<SoundBus>` and the bus of its name in step, both ways.
pub(crate) struct SoundMarkup {
    volume: Property<f64>,
    is_muted: Property<bool>,
    elements: Vec<(Object, SoundBus)>,
}

impl SoundMarkup {
    pub fn register(types: &mut Types) -> Result<Self> {
        let ty = types.element(
            &types.free_name("SoundBus"),
            "Canvas",
            "The volume of the sounds on the bus that has its `Name`. That outlasts it. It draws nothing.",
        )?;
        Ok(Self {
            volume: types.property(
                ty,
                "Volume",
                1.0,
                "From 0 to 1. Unless it is given, it starts as the bus has it.",
            )?,
            is_muted: types.property(ty, "IsMuted", false, "Whether its sounds play on in silence.")?,
            elements: Vec::new(),
        })
    }
}

/// `None`, with a warning, for an element that has no name.
fn bus_of(cx: &mut Context, element: Object) -> Result<Option<SoundBus>> {
    let name = cx.get(element, DependencyObject::NAME)?;
    if name.is_empty() {
        cx.warn(element, "a `SoundBus` needs a `Name`, such as `Music` or `Master`");
        return Ok(None);
    }
    Ok(Some(SoundBus::named(cx, &name)))
}

impl Extension for SoundMarkup {
    fn created(&mut self, cx: &mut Context, object: Object) -> Result<()> {
        self.elements.extend(bus_of(cx, object)?.map(|bus| (object, bus)));
        Ok(())
    }

    fn changed(&mut self, cx: &mut Context, object: Object, property: Property<Value>) -> Result<()> {
        if self.volume == property
            && let Some(bus) = bus_of(cx, object)?
        {
            bus.set_volume(cx, cx.get(object, self.volume)?);
        } else if self.is_muted == property
            && let Some(bus) = bus_of(cx, object)?
        {
            bus.set_muted(cx, cx.get(object, self.is_muted)?);
        }
        Ok(())
    }

    fn rendering(&mut self, cx: &mut Context, _: Frame) -> Result<()> {
        self.elements.retain(|&(element, _)| cx.exists(element));
        for &(element, bus) in &self.elements {
            let (volume, is_muted) = (bus.volume(cx), bus.is_muted(cx));
            cx.0.scene.set_current(element, self.volume, volume)?;
            cx.0.scene.set_current(element, self.is_muted, is_muted)?;
        }
        Ok(())
    }
}
