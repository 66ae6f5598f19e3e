//! Markup and assets: loading them, and what a game's code is asked for by them.

use footlight_markup::{Code, Source};

use super::Scene;
use crate::assets::Mount;
use crate::load::code_behind::{Mention, Request};
use crate::load::{Item, Prototype, Setting, Template};
use crate::model::builtins::FrameworkTemplate;
use crate::model::{Bitmap, Element, Error, EventKind, Object, Property, Result, Value, VectorFiles};

impl Scene {
    /// Loads the document that becomes the live tree, and checks the storyboards that its triggers begin.
    pub fn load_root(&mut self, source: Source) -> Result<Element> {
        let root = self.change(|reactor| reactor.build_root(source))?;
        let node = self.model.node_of(root)?;
        self.model.set_root(node);
        self.react();
        self.change(|reactor| reactor.check_built(root.0))?;
        Ok(root)
    }

    /// Builds a new, unattached copy of a template. `host`, or else the root, supplies resources that it lacks.
    ///
    /// Its bindings and styles wait for the next [`react`](Self::react), as adding it to a parent causes.
    pub fn instantiate(&mut self, template: &Template, host: Option<Element>) -> Result<Object> {
        self.change(|reactor| reactor.instantiate(template, host))
    }

    /// Builds the root of a file among the assets. The file is read and compiled only once.
    pub fn instantiate_file(&mut self, uri: &str) -> Result<Object> {
        self.change(|reactor| reactor.instantiate_file(uri))
    }

    /// What a `DataTemplate`, or another template object, holds. It can be spawned while that object lives.
    pub fn template_of(&self, object: Object) -> Result<Template> {
        let is_template = self.model.registry.is_a(self.type_of(object)?, FrameworkTemplate::ID);
        let content = self.reactions.state(object.id).and_then(|state| state.deferred_content.clone());
        match content {
            Some(content) if is_template => Ok(Template::new(content, Some(object))),
            _ => Err(Error::new("the object is not a template that holds an element")),
        }
    }

    /// A file among the assets, as a template.
    pub fn template_in_file(&mut self, uri: &str) -> Result<Template> {
        Ok(Template::new(self.reactor().loader().compiled_file(uri)?, None))
    }

    /// A file among the assets as it is now, even if it has been read before.
    pub fn read_template(&mut self, uri: &str) -> Result<Template> {
        self.reactor().loader().read_template(uri)
    }

    /// The markup that names an object's handler for an event. For a component, that may be its own file.
    pub fn markup_of_handler(&self, object: Object, event: EventKind) -> Option<&Source> {
        let record = self.model.store.find(object)?;
        let mut files = self.model.registry.lineage(record.ty).filter_map(|ty| self.definitions.markup_of(ty));
        let own = files.find(|file| file.root.block.get(event.0).is_some_and(|it| Some(it) == record.local(event.0)));
        own.map(|file| &*file.source).or_else(|| self.markup_of(object))
    }

    /// The decoded pixels of an asset.
    pub fn load_bitmap(&self, path: &str) -> Result<Bitmap> {
        Ok(Bitmap(self.assets.bitmap(path)?))
    }

    /// What the decoder of the vector art at `uri` can reach.
    pub fn vector_files<'a>(&'a self, uri: &'a str) -> impl VectorFiles + 'a {
        self.assets.named_by(uri)
    }

    /// The bytes of an asset.
    pub fn read_asset(&self, uri: &str) -> Result<Vec<u8>> {
        Ok(self.assets.read(uri)?)
    }

    /// The paths of all assets from the top of the game's folder, in order.
    pub fn list_assets(&self) -> Vec<String> {
        self.assets.list()
    }

    /// The text of an asset, with the name that diagnostics give it. `path` is as [`list_assets`](Self::list_assets) has it.
    pub fn read_listed(&mut self, path: &str) -> Result<Source> {
        Ok(self.reactor().loader().read_markup(path)?)
    }

    /// Where an asset is on the disk, if it is there and no pack lies over it.
    pub fn locate_asset(&self, uri: &str) -> Option<std::path::PathBuf> {
        self.assets.locate(uri)
    }

    /// An asset's path in lower case, which is the same however markup spells it.
    pub fn asset_key(&self, uri: &str) -> Result<String> {
        Ok(crate::assets::name_key(&self.assets.path(uri)?))
    }

    /// Lays a pack's files over the assets, and over those of packs with lower numbers.
    pub fn mount(&mut self, number: u64, mount: Mount) {
        self.assets.mount(number, mount);
        self.definitions.forget_misses();
        self.fonts.get_mut().forget_families();
    }

    /// Takes a pack's files away, with all that was cached of them.
    pub fn unmount(&mut self, number: u64) {
        self.assets.unmount(number);
        self.fonts.get_mut().forget_families();
    }

    /// The scripts and handlers that markup has named since the last call.
    pub fn take_mentions(&mut self) -> Vec<Mention> {
        std::mem::take(&mut self.definitions.mentions.waiting)
    }

    /// Warns of each script that nothing has taken to run.
    pub fn warn_of_unrun_scripts(&mut self) {
        if !*self.definitions.instances.is_wanted.get_or_insert(false) {
            self.definitions.instances.waiting = Vec::new();
        }
        for mention in self.take_mentions().iter().filter(|mention| mention.request != Request::Handler) {
            let why = "this game does not run scripts: start it with `footlight_script::Script`";
            self.add_warning(mention.problem(Code::UnknownElement, why));
        }
    }

    /// The markup in which an object was written.
    pub fn markup_of(&self, object: Object) -> Option<&Source> {
        Some(&self.model.store.find(object)?.origin()?.source)
    }

    /// The plain value that a file of markup gives its root's property. The file is compiled, and nothing is built.
    pub fn root_value_in<T>(&mut self, uri: &str, property: Property<T>) -> Result<Option<Value>> {
        let file = self.reactor().loader().compiled_file(uri)?;
        let base_of = |root: &Prototype| Some(&self.definitions.markup_of(root.definition?)?.root);
        for root in std::iter::successors(Some(&file.root), |root| base_of(root)) {
            let written = root.settings.iter().find_map(|(id, setting)| match setting {
                Setting::One(Item::Value(value)) if *id == property.id => Some(value),
                _ => None,
            });
            if let Some(value) = written.or(root.block.get(property.id)) {
                return Ok(Some(value.clone()));
            }
        }
        Ok(None)
    }
}
