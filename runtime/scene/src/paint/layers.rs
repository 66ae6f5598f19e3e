//! Compositing: each step that cannot be done item by item draws its content off screen first.

use footlight_display::{Bounds, Layer, Level, Paint, Pattern, Read, Source, Texture, Tiling, View};
use kurbo::Affine;

use super::ops::snapped;
use super::{Context, Painter, are_flat};
use crate::drawing::{Composite, Figure, Filter, Op, ResolvedBrush, bounds_of};
use crate::geometry::{Homography, is_upright, max_scale};
use crate::model::NodeId;
use crate::model::keywords::BlendMode;
use crate::visual::BLEED;

/// The longest side of a picture that is drawn off screen to be resampled.
pub(super) const MAX_RESAMPLED_SIDE: f64 = 2046.0;

/// What is being composited.
#[derive(Clone, Copy)]
pub(super) enum Subject<'a> {
    Element(NodeId),
    Drawing(&'a [Op]),
}

/// The steps, from the outermost in.
#[derive(Clone, Copy)]
enum Step {
    Project,
    Clip,
    Fade,
    Filter,
}

#[derive(Clone, Copy)]
pub(super) struct Job<'a> {
    pub subject: Subject<'a>,
    pub composite: &'a Composite,
    /// The bounds of the content in its own space.
    pub bounds: Bounds,
}

impl Painter<'_> {
    pub(super) fn composite(
        &mut self,
        subject: Subject<'_>,
        composite: Option<&Composite>,
        opacity: f32,
        context: &Context,
    ) {
        const PLAIN: Composite = Composite {
            filter: None,
            mask: None,
            clip_figure: None,
            clip_rect: None,
            snaps_clip: false,
            projection: None,
            blend: None,
            is_pixelated: false,
            is_cached: false,
        };
        let composite = composite.unwrap_or(&PLAIN);
        let blend = composite.blend.map_or(context.blend, BlendMode::kind_bits);
        self.blended_count += usize::from(composite.blend.is_some());
        let bounds = match subject {
            Subject::Element(node) => self.visuals.content_bounds(node),
            Subject::Drawing(ops) => bounds_of(ops),
        };
        self.step(
            Step::Project,
            Job { subject, composite, bounds },
            &Context { opacity: context.opacity * opacity, blend, ..*context },
        );
    }

    /// The context's opacity and blend are still to be applied. The first step that takes a layer does so.
    fn step(&mut self, step: Step, job: Job<'_>, context: &Context) {
        let composite = job.composite;
        match step {
            Step::Project => match composite.projection {
                Some(projection) => self.project(projection, job, context),
                None if composite.is_pixelated => self.project(Affine::IDENTITY.into(), job, context),
                None => self.step(Step::Clip, job, context),
            },
            Step::Clip => self.clip(job, context),
            Step::Fade => {
                let is_flat = || match job.subject {
                    Subject::Element(node) => self.is_flat(node),
                    Subject::Drawing(ops) => are_flat(ops),
                };
                let is_plain = context.opacity == 1.0 && context.blend == 0;
                let filter_is_one_item = !matches!(composite.filter, Some(Filter::Shadow { .. }));
                if composite.mask.is_none()
                    && (is_plain || if composite.filter.is_some() { filter_is_one_item } else { is_flat() })
                {
                    return self.step(Step::Filter, job, context);
                }
                let rect = device_rect(composite.with_effect(job.bounds), context);
                let Some(source) = self.layer(rect, context, |painter, inner| painter.step(Step::Filter, job, inner))
                else {
                    return;
                };
                self.show(rect, composite.mask.as_ref().unwrap_or(&WHITE), source, context);
            }
            Step::Filter => match &composite.filter {
                Some(filter) => self.cached_filter(filter, job, context),
                None => self.subject(job.subject, context),
            },
        }
    }

    pub(super) fn subject(&mut self, subject: Subject<'_>, context: &Context) {
        match subject {
            Subject::Element(node) => self.cached_content(node, context),
            Subject::Drawing(ops) => self.ops(ops, context),
        }
    }

    /// Draws `draw` into a view of `rect` in the next level, for the items that follow to sample.
    pub(super) fn layer(
        &mut self,
        rect: Bounds,
        context: &Context,
        draw: impl FnOnce(&mut Self, &Context),
    ) -> Option<Source> {
        if rect.area() == 0.0 {
            return None;
        }
        let level = context.level + 1;
        let view = self.list.views.len() as u32;
        let levels = &mut self.list.levels;
        levels.resize_with(levels.len().max(level + 1), Level::default);
        let first_user = levels[context.level].items.len();
        let first_item = levels[level].items.len();
        let layers = &mut levels[level].layers;
        // Views that no item has come between may be needed together, so they share a layer.
        if layers.last().is_none_or(|last| last.first_user != first_user) {
            layers.push(Layer { views: Default::default(), size: [0; 2], first_item, first_user });
        }
        let layer = layers.last_mut()?;
        self.list.views.push(View { rect, top: layer.size[1] as f32, capture: None });
        layer.views.push(view);
        layer.size = [layer.size[0].max(rect.width() as u32), layer.size[1] + rect.height() as u32];

        let mut inner = Context { opacity: 1.0, blend: 0, level, view: Some(view), clip: rect, cull: rect, ..*context };
        inner.style = self.new_style(&inner, Paint::Plain, None);
        draw(self, &inner);
        Some(Source { view, read: Read::Plain })
    }

    /// Draws a view of the next level over a rectangle of the device.
    pub(super) fn show(&mut self, rect: Bounds, brush: &ResolvedBrush, source: Source, context: &Context) {
        self.fill(&Figure::rectangle(rect.rect()), Affine::IDENTITY, brush, Some(source), context);
    }

    fn clip(&mut self, job: Job<'_>, context: &Context) {
        let Composite { clip_rect, clip_figure, .. } = job.composite;
        let content = job.composite.with_effect(job.bounds);
        let mut context = *context;
        let mut turned = None;
        match clip_rect.filter(|&rect| !Bounds::from(rect).contains(content)) {
            Some(rect) if is_upright(context.matrix) => {
                let mut clip = Bounds::from(rect).transform(context.matrix);
                if job.composite.snaps_clip {
                    let [width, _, _, height, x, y] =
                        snapped([clip.width(), 0.0, 0.0, clip.height(), clip.x0, clip.y0]);
                    clip = Bounds::new(x, y, x + width, y + height);
                }
                context.clip = context.clip.intersect(clip);
                context.cull = context.cull.intersect(context.clip.round_out());
                if context.cull.area() == 0.0 {
                    return;
                }
                context.style = self.new_style(&context, Paint::Plain, None);
            }
            rect => turned = rect.map(Figure::rectangle),
        }
        self.clip_by(&[turned.as_ref(), clip_figure.as_ref()], job, &context);
    }

    fn clip_by(&mut self, figures: &[Option<&Figure>], job: Job<'_>, context: &Context) {
        match figures {
            [] => self.step(Step::Fade, job, context),
            [None, rest @ ..] => self.clip_by(rest, job, context),
            [Some(figure), rest @ ..] => {
                let rect = device_rect(job.composite.clipped(job.composite.with_effect(job.bounds)), context);
                if let Some(source) = self.layer(rect, context, |painter, inner| painter.clip_by(rest, job, inner)) {
                    self.fill(figure, context.matrix, &WHITE, Some(source), context);
                }
            }
        }
    }

    fn project(&mut self, projection: Homography, job: Job<'_>, context: &Context) {
        let flat = job.composite.clipped(job.composite.with_effect(job.bounds));
        let output = device_rect(projection.bounds(flat), context);
        let Some(inverse) =
            Homography::from(context.matrix).after(projection).inverse().filter(|_| output.area() > 0.0)
        else {
            return;
        };
        // A little over the size on screen keeps the near edge sharp, and the far one still smooth.
        let smooth = !job.composite.is_pixelated;
        let scale = if smooth { 1.25 * max_scale(context.matrix) } else { 1.0 };
        let scale = scale.min((MAX_RESAMPLED_SIDE - 4.0) / f64::from(flat.width().max(flat.height())));
        let to_view = Affine::scale(scale);
        let rect = flat.transform(to_view).round_out().inflate(1.0);
        let draw =
            |painter: &mut Self, inner: &Context| painter.step(Step::Clip, job, &Context { matrix: to_view, ..*inner });
        let Some(source) = self.layer(rect, context, draw) else { return };
        let rows = Homography::from(to_view).after(inverse).rows();
        let texture = Texture::View(source.view);
        let tiling = Tiling::Once { cropped: false };
        let paint = Paint::Pattern(Pattern { rows, texture, placed: rect, cut: rect, hard: true, tiling, smooth });
        let style = self.new_style(context, paint, None);
        self.figure(&Figure::rectangle(output.rect()), Affine::IDENTITY, u32::MAX, style, context);
    }
}

pub(super) const WHITE: ResolvedBrush = ResolvedBrush::Solid(u32::MAX);

/// The whole pixels that content can touch and that matter.
pub(super) fn device_rect(bounds: Bounds, context: &Context) -> Bounds {
    bounds.transform(context.matrix).inflate(BLEED).intersect(context.cull).round_out()
}
