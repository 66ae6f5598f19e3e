//! A scene and a renderer with no host around them, so that all tests share one device and see no system font.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::LazyLock;

use footlight_markup::Source;
use footlight_render::{Gpu, Renderer};
use footlight_scene::display_list::DisplayList;
use footlight_scene::{Assets, Elapsed, Element, Event, Property, PropertyType, Registry, Result, Scene, Template};
use image::RgbaImage;

const TICKS_PER_SECOND: f64 = 1e7;

static GPU: LazyLock<Gpu> = LazyLock::new(|| Gpu::headless().unwrap_or_else(|error| panic!("{error}")));

struct Folder(PathBuf);

impl Assets for Folder {
    fn read(&self, path: &str) -> std::io::Result<Vec<u8>> {
        std::fs::read(self.0.join(path))
    }
}

pub struct Stage {
    pub scene: Scene,
    pixels: [u32; 2],
    renderer: Option<Renderer>,
    list: DisplayList,
}

impl Stage {
    /// Markup whose paths start in the folder of the scenes.
    pub fn new(markup: &str) -> Self {
        Self::with_assets(markup, Folder(crate::repository("tests/pixels/scenes"))).unwrap()
    }

    /// A root Canvas that holds `children`.
    pub fn canvas(width: u32, height: u32, children: &str) -> Self {
        Self::new(&format!(r#"<Canvas Width="{width}" Height="{height}">{children}</Canvas>"#))
    }

    pub fn open(file: &Path) -> Self {
        let source = Source::decode(&file.to_string_lossy(), &std::fs::read(file).unwrap());
        Self::load(source, Folder(file.parent().unwrap().to_owned())).unwrap()
    }

    /// Markup that needs no namespace declarations.
    pub fn with_assets(markup: &str, assets: impl Assets + 'static) -> Result<Self> {
        Self::load(Source::new("test.xaml", markup), assets)
    }

    fn load(source: Source, assets: impl Assets + 'static) -> Result<Self> {
        let mut scene = Scene::new(Registry::builtin(), Rc::new(assets), "", false);
        scene.load_root(source)?;
        let size = scene.root_size();
        let mut stage = Self { scene, pixels: [0; 2], renderer: None, list: DisplayList::default() };
        stage.resize([size.width as u32, size.height as u32], 1.0);
        stage.advance(0.0);
        Ok(stage)
    }

    pub fn resize(&mut self, pixels: [u32; 2], scale: f64) {
        self.pixels = pixels;
        self.scene.set_viewport(pixels, scale);
    }

    /// Runs one frame, and returns its events.
    pub fn advance(&mut self, seconds: f64) -> Vec<Event> {
        let (ticks, mut events) = ((seconds * TICKS_PER_SECOND).round() as i64, Vec::new());
        self.scene.begin_frame();
        self.scene.raise_loaded();
        self.dispatch(&mut events);
        self.scene.tick(Elapsed { world: ticks, real: ticks });
        self.scene.apply_initial_values();
        self.scene.update_layout();
        self.dispatch(&mut events);
        self.scene.end_frame();
        events
    }

    fn dispatch(&mut self, events: &mut Vec<Event>) {
        while let Some(event) = self.scene.next_event() {
            for &object in &event.route {
                self.scene.deliver(object, event.kind, &event.args).unwrap();
            }
            events.push(event);
        }
    }

    /// Draws what has changed over the last picture.
    pub fn draw(&mut self) -> RgbaImage {
        self.advance(0.0);
        self.scene.paint(&mut self.list);
        let renderer = self.renderer.get_or_insert_with(|| Renderer::new(&GPU));
        renderer.render(&mut self.list).unwrap();
        RgbaImage::from_raw(self.pixels[0], self.pixels[1], renderer.read_pixels().unwrap()).unwrap()
    }

    /// Has it draw as a window on a GPU does.
    pub fn with_warm_pipelines(mut self) -> Self {
        self.renderer.insert(Renderer::new(&GPU)).warm_pipelines();
        self
    }

    /// Has the next frame drawn by a renderer that has drawn nothing, as after the loss of a device.
    pub fn lose_renderer(&mut self) {
        self.renderer = None;
        self.scene.damage_all();
    }

    /// Draws markup that must give no warning.
    pub fn picture(&mut self) -> RgbaImage {
        self.scene.request_still();
        let picture = self.draw();
        let warnings: Vec<_> = self.scene.take_warnings().iter().map(ToString::to_string).collect();
        assert!(warnings.is_empty(), "{}", warnings.join("\n"));
        picture
    }

    pub fn find(&self, name: &str) -> Element {
        let object = self.scene.find_name(self.scene.root().unwrap().into(), name).unwrap();
        self.scene.as_element(object.unwrap_or_else(|| panic!("nothing is named {name}"))).unwrap()
    }

    pub fn set<T: PropertyType>(&mut self, element: Element, property: Property<T>, value: impl Into<T>) {
        self.scene.set(element.into(), property, value.into()).unwrap();
    }

    /// Adds markup as the last child of `parent`.
    pub fn spawn(&mut self, markup: &str, parent: Element) -> Element {
        let object = self.scene.instantiate(&Template::parse(markup).unwrap(), None).unwrap();
        let element = self.scene.as_element(object).unwrap();
        self.scene.insert(parent, element, None).unwrap();
        element
    }
}
