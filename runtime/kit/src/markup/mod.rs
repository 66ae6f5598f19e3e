//! The kit's parts as types and properties of markup.

#[cfg(feature = "physics")]
mod bodies;
#[cfg(feature = "physics")]
mod body_properties;
mod cameras;
mod emitters;
#[cfg(feature = "physics")]
mod joints;

use cameras::Cameras;
use emitters::Emitters;
use footlight::prelude::*;

#[cfg(feature = "physics")]
use crate::{BodyId, Physics};

/// The extension that gives markup `<ParticleEmitter>`, `<Camera>` and, with the feature `physics`, `<Joint>` and
/// the `Physics` properties.
///
/// ```
/// # use footlight::prelude::*;
/// # use footlight_kit::Kit;
/// let markup = r#"<Canvas><ParticleEmitter Name="sparks" Color="Gold"/></Canvas>"#;
/// let mut host = App::from_markup(markup).extension(Kit::register).headless(|_| Ok(()))?;
/// let cx = host.context();
/// Kit::burst(cx, cx.find("sparks")?, 20)?;
/// # Ok::<(), Error>(())
/// ```
pub struct Kit {
    cameras: Cameras,
    emitters: Emitters,
    #[cfg(feature = "physics")]
    bodies: bodies::Bodies,
    #[cfg(feature = "physics")]
    joints: joints::Joints,
}

impl Kit {
    /// Adds the kit's types: pass it to [`App::extension`].
    pub fn register(types: &mut Types) -> Result<Self> {
        Ok(Self {
            cameras: Cameras::register(types)?,
            emitters: Emitters::register(types)?,
            #[cfg(feature = "physics")]
            bodies: bodies::Bodies::register(types)?,
            #[cfg(feature = "physics")]
            joints: joints::Joints::register(types)?,
        })
    }

    /// Has a `<ParticleEmitter>` send out some particles now.
    pub fn burst(cx: &mut Context, emitter: Element, count: usize) -> Result<()> {
        expect_type(cx, emitter, "ParticleEmitter")?;
        cx.with_extension(|kit: &mut Self, cx| kit.emitters.burst(cx, emitter, count))
    }

    /// Jolts a `<Camera>` by up to some pixels, less and less for some seconds.
    pub fn shake(cx: &mut Context, camera: Element, pixels: f64, secs: f64) -> Result<()> {
        expect_type(cx, camera, "Camera")?;
        cx.with_extension(|kit: &mut Self, _| {
            kit.cameras.of(camera).shake(pixels, secs);
            Ok(())
        })
    }
}

#[cfg(feature = "physics")]
impl Kit {
    /// Uses the world that markup's bodies are in. The kit steps it before each [`Game::update`], and shows it.
    pub fn physics<T>(cx: &mut Context, work: impl FnOnce(&mut Physics, &mut Context) -> Result<T>) -> Result<T> {
        cx.with_extension(|kit: &mut Self, cx| work(&mut kit.bodies.physics, cx))
    }

    /// The body of an element that has `Physics.Body`, and is in the tree.
    pub fn body_of(cx: &mut Context, element: Element) -> Result<BodyId> {
        cx.with_extension(|kit: &mut Self, cx| {
            kit.bodies.follow_markup(cx, element)?.ok_or_else(|| {
                Error::new("the element is not a body: it needs `Physics.Body`, a size, and a place in the tree")
            })
        })
    }

    /// The element whose `Physics.Body` made a body.
    pub fn element_of(cx: &mut Context, body: BodyId) -> Result<Option<Element>> {
        cx.with_extension(|kit: &mut Self, _| Ok(kit.bodies.element_of(body)))
    }

    /// Changes the velocity of an element's body at once, by `impulse` over its mass.
    pub fn apply_impulse(cx: &mut Context, element: Element, impulse: Vector) -> Result<()> {
        let body = Self::body_of(cx, element)?;
        cx.with_extension(|kit: &mut Self, cx| {
            kit.bodies.physics.apply_impulse(body, impulse)?;
            kit.bodies.tell_speed(cx, element)
        })
    }

    /// Pushes an element's body during the next step.
    pub fn apply_force(cx: &mut Context, element: Element, force: Vector) -> Result<()> {
        let body = Self::body_of(cx, element)?;
        Self::physics(cx, |physics, _| physics.apply_force(body, force))
    }
}

impl Extension for Kit {
    fn created(&mut self, cx: &mut Context, object: Object) -> Result<()> {
        let Ok(element) = cx.element(object) else { return Ok(()) };
        if cx.is_a(element, "Camera") {
            self.cameras.of(element);
        } else if cx.is_a(element, "ParticleEmitter") {
            self.emitters.add(element);
        }
        #[cfg(feature = "physics")]
        if cx.is_a(element, "Joint") {
            self.joints.add(element);
        }
        Ok(())
    }

    fn changed(&mut self, cx: &mut Context, object: Object, property: Property<Value>) -> Result<()> {
        let Ok(element) = cx.element(object) else { return Ok(()) };
        self.cameras.changed(element, property);
        #[cfg(feature = "physics")]
        self.bodies.changed(cx, element, property)?;
        Ok(())
    }

    #[cfg(feature = "physics")]
    fn update(&mut self, cx: &mut Context, frame: Frame) -> Result<()> {
        self.bodies.follow_all(cx)?;
        self.joints.follow_all(cx, &mut self.bodies)?;
        self.bodies.step(cx, frame.delta_secs())
    }

    fn rendering(&mut self, cx: &mut Context, frame: Frame) -> Result<()> {
        #[cfg(feature = "physics")]
        {
            self.bodies.follow_all(cx)?;
            self.joints.follow_all(cx, &mut self.bodies)?;
            self.bodies.show(cx, frame.interpolation())?;
        }
        self.emitters.update(cx, frame.delta_secs())?;
        self.cameras.update(cx, frame.delta_secs())
    }
}

fn expect_type(cx: &Context, element: Element, expected: &str) -> Result<()> {
    match cx.type_name(element)? {
        _ if cx.is_a(element, expected) => Ok(()),
        found => Err(Error::new(format!("expected a {expected}, not a {found}"))),
    }
}

/// The element that a property holds or names. A name is looked for in the scope of `owner`, and then of each
/// of its ancestors. One that is not found gets a warning, unless it `was_there`: games remove things.
fn referent(cx: &Context, owner: Element, property: Property<Value>, was_there: bool) -> Result<Option<Element>> {
    match cx.get(owner, property)? {
        Value::Object(object) => Ok(cx.element(object).ok()),
        Value::Text(name) if !name.is_empty() => {
            let found = lineage(cx, owner).find_map(|scope| cx.element(cx.find_in(scope, &name).ok()??).ok());
            if found.is_none() && !was_there {
                cx.warn(owner, format!("no element is named `{name}`"));
            }
            Ok(found)
        }
        _ => Ok(None),
    }
}

/// An element, and then its ancestors.
fn lineage(cx: &Context, element: Element) -> impl Iterator<Item = Element> {
    std::iter::successors(Some(element), |&element| cx.parent(element).ok().flatten())
}

fn is_in_tree(cx: &Context, element: Element) -> bool {
    lineage(cx, element).last() == Some(cx.root())
}
