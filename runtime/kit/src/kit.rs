//! The extension that gives the kit's parts to markup, and the order in which they run.

use footlight::prelude::*;

use crate::camera::Cameras;
use crate::elements::expect_type;
use crate::particles::Emitters;
#[cfg(feature = "physics")]
use crate::physics::MarkupPhysics;
use crate::pixel_view::PixelViews;
#[cfg(feature = "tiled")]
use crate::tiles::TileMaps;

/// The extension that gives markup `<ParticleEmitter>`, `<Camera>` and `<PixelView>`. The feature `physics` adds
/// `<Joint>` and the `Physics` properties, `tiled` adds `<TileMap>`, and `sheets` and `svg` have images read
/// Aseprite's files and SVG.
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
    pixel_views: PixelViews,
    #[cfg(feature = "physics")]
    pub(crate) physics: MarkupPhysics,
    #[cfg(feature = "tiled")]
    pub(crate) tile_maps: TileMaps,
}

impl Kit {
    /// Adds the kit's types: pass it to [`App::extension`].
    pub fn register(types: &mut Types) -> Result<Self> {
        #[cfg(feature = "sheets")]
        crate::sheets::register(types);
        #[cfg(feature = "svg")]
        crate::svg::register(types);
        Ok(Self {
            cameras: Cameras::register(types)?,
            emitters: Emitters::register(types)?,
            pixel_views: PixelViews::register(types)?,
            #[cfg(feature = "physics")]
            physics: MarkupPhysics::register(types)?,
            #[cfg(feature = "tiled")]
            tile_maps: TileMaps::register(types)?,
        })
    }

    /// Has a `<ParticleEmitter>` send out some particles now.
    pub fn burst(cx: &mut Context, emitter: Element, count: usize) -> Result<()> {
        expect_type(cx, emitter, "ParticleEmitter")?;
        cx.with_extension(|kit: &mut Self, cx| kit.emitters.burst(cx, emitter, count))
    }

    /// How many of a `ParticleEmitter`'s particles are alive.
    pub fn particle_count(cx: &mut Context, emitter: Element) -> Result<usize> {
        cx.with_extension(|kit: &mut Self, _| Ok(kit.emitters.live_count(emitter)))
    }

    /// Jolts a `<Camera>` by up to some pixels, less and less for some seconds.
    pub fn shake(cx: &mut Context, camera: Element, pixels: f64, secs: f64) -> Result<()> {
        expect_type(cx, camera, "Camera")?;
        cx.with_extension(|kit: &mut Self, _| {
            kit.cameras.get_or_add(camera).shake(pixels, secs);
            Ok(())
        })
    }
}

#[cfg(feature = "physics")]
impl Kit {
    /// Copies what the game has done to elements and maps into the world.
    fn sync_physics(&mut self, cx: &mut Context) -> Result<()> {
        self.physics.sync(cx)?;
        #[cfg(feature = "tiled")]
        self.tile_maps.update_bodies(cx, &mut self.physics)?;
        Ok(())
    }
}

impl Extension for Kit {
    fn created(&mut self, cx: &mut Context, object: Object) -> Result<()> {
        let Ok(element) = cx.element(object) else { return Ok(()) };
        if cx.is_a(element, "Camera") {
            self.cameras.get_or_add(element);
        } else if cx.is_a(element, "ParticleEmitter") {
            self.emitters.add(element);
        }
        self.pixel_views.created(cx, element)?;
        #[cfg(feature = "physics")]
        self.physics.created(cx, element);
        Ok(())
    }

    fn changed(&mut self, cx: &mut Context, object: Object, property: Property<Value>) -> Result<()> {
        let Ok(element) = cx.element(object) else { return Ok(()) };
        self.cameras.changed(element, property);
        #[cfg(feature = "physics")]
        self.physics.changed(cx, element, property)?;
        #[cfg(feature = "tiled")]
        self.tile_maps.changed(cx, element, property)?;
        Ok(())
    }

    #[cfg(feature = "tiled")]
    fn removed(&mut self, _: &mut Context, object: Object) -> Result<()> {
        self.tile_maps.removed(object);
        Ok(())
    }

    #[cfg(feature = "tiled")]
    fn file_changed(&mut self, cx: &mut Context, path: &str) -> Result<()> {
        self.tile_maps.file_changed(cx, path)
    }

    #[cfg(feature = "physics")]
    fn update(&mut self, cx: &mut Context, frame: Frame) -> Result<()> {
        self.sync_physics(cx)?;
        self.physics.bodies.step(cx, frame.delta_secs())
    }

    fn rendering(&mut self, cx: &mut Context, frame: Frame) -> Result<()> {
        #[cfg(feature = "physics")]
        {
            self.sync_physics(cx)?;
            self.physics.bodies.show(cx, frame.interpolation())?;
        }
        self.emitters.update(cx, frame.delta_secs())?;
        self.pixel_views.update(cx)?;
        self.cameras.update(cx, frame.delta_secs())?;
        #[cfg(feature = "tiled")]
        self.tile_maps.update(cx, frame)?;
        Ok(())
    }
}
