//! Turns prototypes into objects.

use std::rc::Rc;

use footlight_markup::{Code, MAX_OBJECTS, Report, Source, ValueError};
use smallvec::SmallVec;

use super::{Compiled, Item, Need, Prototype, Setting, Template, compile};
use crate::registry::PropertyId;
use crate::store::{NONE, flag};
use crate::{Element, Error, Kind, Object, Result, Scene, Value};

/// The state of one instantiation.
struct Build<'a> {
    source: &'a Source,
    report: Report,
    scope: u32,
    /// The elements whose `Resources` are in reach, outermost first.
    dictionaries: SmallVec<[u32; 8]>,
    /// The element that the result is meant for, whose resources are in reach too.
    host: Option<u32>,
}

impl Scene {
    /// Loads the document that becomes the live tree, and checks the storyboards that its triggers begin.
    pub fn load_root(&mut self, source: Source) -> Result<Element> {
        if self.root != NONE {
            return Err(Error::new("the scene has a root already"));
        }
        let object = self.instantiate_compiled(&compile::compile(Rc::new(source), self.registry.clone())?, None)?;
        let root = self
            .as_element(object)
            .map_err(|error| self.error_at(object.index, Code::InvalidContent, error.to_string()))?;
        self.root = self.node_of(root)?;
        self.nodes.make_root(self.root);
        self.arrive(self.root);
        let mut report = Report::default();
        self.check_triggers(self.root, &mut report);
        self.conclude(report)?;
        Ok(root)
    }

    /// Builds a new, unattached copy of a template. `host`, or else the root, supplies resources that it lacks.
    pub fn instantiate(&mut self, template: &Template, host: Option<Element>) -> Result<Object> {
        let host = host.or(self.root()).map(|host| self.store.get(host.0).map(|_| host.0.index)).transpose()?;
        self.instantiate_compiled(&*template.compiled_for(&self.registry)?, host)
    }

    fn instantiate_compiled(&mut self, compiled: &Compiled, host: Option<u32>) -> Result<Object> {
        let source = &*compiled.source;
        if self.check_room(compiled.objects).is_err() {
            let error = ValueError::new(format!("the scene would have more than {MAX_OBJECTS} objects"));
            return Err(error.locate(Code::Limit, source, 0).into());
        }
        let mut build = Build { source, report: Report::default(), scope: NONE, dictionaries: SmallVec::new(), host };
        compiled.warnings.iter().for_each(|warning| build.report.push(warning.clone()));
        for (need, name, offset) in &compiled.needs {
            if let Need::Code(request) = *need {
                self.mentions.add(request, name, &compiled.source, *offset);
            }
            self.prepare(*need, name, *offset, &mut build);
        }
        let object = self.build(&compiled.root, &mut build);
        self.conclude(build.report).inspect_err(|_| self.free(object.index))?;
        Ok(object)
    }

    /// Fails with everything found so far if there is an error, and otherwise keeps the warnings.
    fn conclude(&mut self, mut report: Report) -> Result<()> {
        if report.has_errors() {
            self.take_warnings().into_iter().for_each(|warning| report.push(warning));
            return Err(report.take().into());
        }
        report.take().into_iter().for_each(|warning| self.warnings.add(warning));
        Ok(())
    }

    /// Loads an asset now, so that it is ready for the first frame and a problem has a place.
    fn prepare(&mut self, need: Need, name: &str, offset: usize, build: &mut Build<'_>) {
        let outcome = match need {
            Need::Image => self.library.bitmap(name).map(drop),
            Need::Shader => self.library.shader(name).map(drop),
            Need::Font => self.fonts.borrow_mut().family(name, &self.library).problem.clone().map_or(Ok(()), Err),
            Need::Code(crate::code_behind::Request::Handler) if !self.has_code => {
                Err(crate::assets::Problem::new(Code::MissingHandler, format!("no code handles `{name}`")))
            }
            Need::Code(_) => Ok(()),
        };
        if let Err(problem) = outcome {
            problem.report(&mut build.report, build.source, offset);
        }
    }

    fn build(&mut self, prototype: &Prototype, build: &mut Build<'_>) -> Object {
        let object = self.allocate(prototype.ty, Some(prototype.block.clone()));
        let index = object.index;
        if build.scope == NONE {
            build.scope = index;
            self.store[index].flags |= flag::SCOPE;
        }
        if let Some(name) = self.name_of(index).cloned() {
            self.register_name(build.scope, name, index);
        }
        let reach = build.dictionaries.len();
        for (property, setting) in &prototype.settings {
            self.apply(index, *property, setting, build);
        }
        build.dictionaries.truncate(reach);
        object
    }

    fn apply(&mut self, index: u32, property: PropertyId, setting: &Setting, build: &mut Build<'_>) {
        let visual = matches!(self.registry.property(property).kind, Kind::Children | Kind::Child);
        let items = match setting {
            Setting::Keyed(entries) => {
                build.dictionaries.push(index);
                for (key, item) in entries {
                    if let Some(value) = self.evaluate(item, build) {
                        self.put_resource(index, key.clone(), value);
                    }
                }
                return;
            }
            Setting::One(item) => std::slice::from_ref(item),
            Setting::Many(items) => items,
        };
        let mut list: Vec<Object> = Vec::new();
        for item in items {
            let Some(value) = self.evaluate(item, build) else { continue };
            let outcome = match (item, setting) {
                (Item::Object(_), _) if visual => {
                    value
                        .objects()
                        .iter()
                        .for_each(|child| self.link(self.store[index].link, self.store[child.index].link, None));
                    Ok(())
                }
                (Item::Resource(..), _) if visual => self.adopt(index, &value),
                (Item::Resource(..), Setting::One(_)) => {
                    self.accept(index, property, value).map(|v| self.write(index, property, Some(v)))
                }
                (Item::Resource(..), _) => {
                    let one = value.to::<Option<Object>>().flatten().map_or(value, |object| vec![object].into());
                    self.accept(index, property, one).map(|one| list.extend(one.objects()))
                }
                (_, Setting::One(_)) => {
                    self.write(index, property, Some(value));
                    Ok(())
                }
                _ => {
                    list.extend(value.objects());
                    Ok(())
                }
            };
            if let (Err(error), Item::Resource(key, offset)) = (outcome, item) {
                build.report.add(
                    Code::InvalidValue,
                    build.source,
                    *offset,
                    format!("the resource `{key}` does not fit: {error}"),
                );
            }
        }
        if !list.is_empty() {
            self.write(index, property, Some(list.into()));
        }
    }

    /// Makes an element that is a resource a child.
    fn adopt(&mut self, parent: u32, value: &Value) -> Result<(), ValueError> {
        let child = value.to::<Option<Object>>().flatten().ok_or("it is not an element")?;
        let added =
            self.as_element(child).and_then(|child| self.insert(Element(self.store.handle(parent)), child, None));
        added.map_err(|error| error.to_string().into())
    }

    fn evaluate(&mut self, item: &Item, build: &mut Build<'_>) -> Option<Value> {
        match item {
            Item::Value(value) => Some(value.clone()),
            Item::Object(prototype) => Some(self.build(prototype, build).into()),
            Item::List(items) => {
                let objects = items.iter().filter_map(|item| self.evaluate(item, build)?.to::<Option<Object>>()?);
                Some(objects.collect::<Vec<_>>().into())
            }
            Item::Resource(key, offset) => {
                let outer = || build.host.into_iter().flat_map(|host| self.holders(host));
                let owners = || build.dictionaries.iter().rev().copied().chain(outer());
                let found = self.resource_in(owners(), key).cloned();
                if found.is_none() {
                    let error = ValueError::new(format!("no resource before this has the key `{key}`"));
                    let error = error.suggest(self.nearest_resource(owners(), key));
                    build.report.add(Code::MissingResource, build.source, *offset, error);
                }
                found
            }
        }
    }
}
