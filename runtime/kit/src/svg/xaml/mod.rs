//! Writes a drawing as XAML: a `Canvas` for each group, and a `Path` for each shape.

mod brushes;
mod clips;
mod effects;
mod markup;
mod strokes;

use std::collections::{BTreeMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use footlight::{Context, Error, Result};
use kurbo::Size;
use resvg::usvg::{self, BlendMode, FillRule, Group, ImageKind, Node, PaintOrder, Tree};

use self::markup::{Tag, number, path_text, transform_tag};
use super::geometry::{affine, bez_path, holds, rect};
use super::nodes::is_smooth;
use super::{Warnings, read};

/// An SVG file as XAML, whose parts a game can find by their ids and animate.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ConvertedSvg {
    /// The markup, whose root is a `Canvas`.
    pub xaml: String,
    /// The bytes of each bitmap that the markup names, by the name that it must have beside the markup.
    pub images: BTreeMap<String, Vec<u8>>,
    /// What the markup lacks, or has only roughly.
    pub warnings: Vec<String>,
}

impl ConvertedSvg {
    /// Converts one of a game's assets. Its text becomes paths, in the game's fonts.
    pub fn of(cx: &Context, path: &str) -> Result<Self> {
        let drawing = read::read(&cx.read_asset(path)?, &cx.vector_files(path));
        let drawing = drawing.map_err(|why| Error::new(format!("cannot use `{path}`: {why}")))?;
        let mut writer = Writer {
            warnings: drawing.warnings,
            names: HashSet::new(),
            images: BTreeMap::new(),
            subject: String::new(),
            mode: Mode::Scene,
        };
        let mut root = writer.tree(&drawing.tree);
        root.set("xmlns", "http://schemas.microsoft.com/winfx/2006/xaml/presentation");
        root.set("xmlns:x", "http://schemas.microsoft.com/winfx/2006/xaml");
        let warnings = writer.warnings.0.into_iter().map(|(_, message)| message).collect();
        Ok(Self { xaml: root.to_string(), images: writer.images, warnings })
    }
}

/// What the elements that are being written are for.
#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Scene,
    /// A brush, of which there may be many copies, so they have no names.
    Brush,
    /// A brush whose brightness must be its alpha, which is all that an `OpacityMask` reads.
    LuminanceMask,
}

struct Writer {
    warnings: Warnings,
    names: HashSet<String>,
    images: BTreeMap<String, Vec<u8>>,
    /// The nearest id around what is being written.
    subject: String,
    mode: Mode,
}

impl Writer {
    fn warn(&mut self, message: &str) {
        let place = if self.subject.is_empty() { String::new() } else { format!("in `{:.80}`, ", self.subject) };
        self.warnings.unsupported(format!("{place}{message}"));
    }

    fn tree(&mut self, tree: &Tree) -> Tag {
        let size = Size::new(tree.size().width().into(), tree.size().height().into());
        let mut canvas = Tag::new("Canvas").with("Width", number(size.width)).with("Height", number(size.height));
        if tree.root().abs_layer_bounding_box().is_some_and(|content| !holds(size.to_rect(), rect(content.to_rect()))) {
            canvas.set("ClipToBounds", "True");
        }
        canvas.children = self.content(tree.root());
        canvas
    }

    /// The elements of a group that no other holds.
    fn content(&mut self, root: &Group) -> Vec<Tag> {
        let is_plain = !root.should_isolate() && root.transform().is_identity();
        if is_plain { self.children(root) } else { self.group(root, false).into_iter().collect() }
    }

    fn children(&mut self, group: &Group) -> Vec<Tag> {
        group.children().iter().filter_map(|child| self.node(child)).collect()
    }

    fn node(&mut self, node: &Node) -> Option<Tag> {
        let id = node.id();
        // usvg puts a group around a shape that has a filter or a transform, and leaves the id on the shape.
        let subject = match node {
            Node::Group(group) if let ("", [only]) = (id, group.children()) => only.id(),
            _ => id,
        };
        let outer = (!subject.is_empty()).then(|| std::mem::replace(&mut self.subject, subject.to_owned()));
        let name = self.name(id);
        let tag = match node {
            Node::Group(group) => self.group(group, name.is_some()),
            Node::Path(path) => Some(self.path(path)),
            Node::Image(image) => self.image(image),
            Node::Text(text) => {
                let words: Vec<_> = text.chunks().iter().map(usvg::TextChunk::text).collect();
                self.group(text.flattened(), true).map(|tag| Tag { comment: Some(words.join(" ")), ..tag })
            }
        };
        if let Some(outer) = outer {
            self.subject = outer;
        }
        let mut tag = tag?;
        if let Some(name) = name {
            tag.set("x:Name", name);
        }
        tag.put_last("Data");
        Some(tag)
    }

    /// An id as a name that a script can use too, and that nothing else has.
    fn name(&mut self, id: &str) -> Option<String> {
        (!id.is_empty() && self.mode == Mode::Scene).then_some(())?;
        let mut stem = id.replace(|it: char| !it.is_alphanumeric(), "_");
        if stem.starts_with(char::is_numeric) {
            stem.insert(0, '_');
        }
        let name = if self.names.contains(&stem) { format!("{stem}_{}", self.names.len()) } else { stem };
        self.names.insert(name.clone()).then_some(name).or_else(|| self.name(&format!("{id}_")))
    }

    fn group(&mut self, group: &Group, is_named: bool) -> Option<Tag> {
        let mut children = self.children(group);
        // A lone shape takes the group's properties itself, unless that would lose a name or one of its own.
        let own = ["RenderTransform", "Opacity", "Clip", "OpacityMask", "Effect", "BlendMode"];
        let is_bare = |only: &Tag| {
            only.name != "Canvas" && !own.iter().any(|it| only.has(it)) && !(is_named && only.has("x:Name"))
        };
        let mut tag = match &children[..] {
            [] if !is_named && group.filters().is_empty() => return None,
            [only] if is_bare(only) => children.pop()?,
            _ => Tag { children, ..Tag::new("Canvas") },
        };
        tag.set_number("Opacity", group.opacity().get(), 1.0);
        match group.blend_mode() {
            BlendMode::Normal => {}
            BlendMode::Multiply => tag.set("BlendMode", "Multiply"),
            BlendMode::Screen => tag.set("BlendMode", "Screen"),
            BlendMode::PlusLighter => tag.set("BlendMode", "Add"),
            other => self.warn(&format!("the blend mode `{other}` is left out")),
        }
        if let Some(transform) = transform_tag(affine(group.transform())) {
            tag.set_element("RenderTransform", transform);
        }
        if let Some(clip) = group.clip_path() {
            clips::set_clip(&mut tag, clip);
        }
        if let Some(mask) = group.mask() {
            let brush = self.mask(mask);
            tag.set_element("OpacityMask", brush);
        }
        self.set_effect(&mut tag, group);
        Some(tag)
    }

    fn path(&mut self, path: &usvg::Path) -> Tag {
        let data = bez_path(path.data());
        let text = path_text(&data, path.fill().is_some_and(|fill| fill.rule() == FillRule::NonZero));
        let mut tag = Tag::new("Path");
        if let Some(fill) = path.fill() {
            self.set_brush(&mut tag, "Fill", fill.paint(), fill.opacity());
        }
        match path.stroke() {
            Some(stroke) if path.paint_order() == PaintOrder::StrokeAndFill && path.fill().is_some() => {
                let mut behind = Tag::new("Path");
                self.set_stroke(&mut behind, stroke, &data);
                tag = Tag { children: vec![behind.with("Data", &text), tag.with("Data", &text)], ..Tag::new("Canvas") };
            }
            Some(stroke) => {
                self.set_stroke(&mut tag, stroke, &data);
                tag.set("Data", text);
            }
            None => tag.set("Data", text),
        }
        if !path.rendering_mode().use_shape_antialiasing() {
            tag.set("RenderOptions.EdgeMode", "Aliased");
        }
        if !path.is_visible() {
            tag.set("Visibility", "Collapsed");
        }
        tag
    }

    fn image(&mut self, image: &usvg::Image) -> Option<Tag> {
        image.is_visible().then_some(())?;
        if let ImageKind::SVG(tree) = image.kind() {
            return Some(self.tree(tree));
        } else if self.mode == Mode::LuminanceMask {
            self.warn("an image in a mask hides by its alpha, and not by its brightness");
        }
        let (file, ending) = read::file_of(image.kind())?;
        // Named by its content, it never takes the place of another file.
        let mut hasher = DefaultHasher::new();
        file.hash(&mut hasher);
        let name = format!("image-{:012x}.{ending}", hasher.finish() >> 16);
        let mut tag = Tag::new("Image").with("Source", &name).with("Stretch", "Fill");
        tag.set("Width", number(image.size().width()));
        tag.set("Height", number(image.size().height()));
        if !is_smooth(image) {
            tag.set("RenderOptions.BitmapScalingMode", "NearestNeighbor");
        }
        self.images.entry(name).or_insert_with(|| file.to_vec());
        Some(tag)
    }
}
