//! Blurs, shadows and authors' shaders.

use footlight_display::{Bounds, Read, Source};

use super::layers::{Job, Subject, WHITE, device_rect};
use super::pictures::Request;
use super::{Context, Painter};
use crate::drawing::{Figure, Filter, ResolvedBrush};
use crate::geometry::max_scale;
use crate::visual::{PictureKind, Resampling};

/// How far beyond the target an effect looks for its input, in device pixels.
const MAX_REACH: f32 = 512.0;

impl Painter<'_> {
    /// Draws what has a blur or a shadow from a picture, once its content has kept still for a frame.
    pub(super) fn cached_filter(&mut self, filter: &Filter, job: Job<'_>, context: &Context) {
        let draw = |painter: &mut Self, context: &Context| painter.filter(filter, job, context);
        let (Subject::Element(node), Filter::Blur { .. } | Filter::Shadow { .. }) = (job.subject, filter) else {
            return draw(self, context);
        };
        let bounds = job.composite.with_effect(job.bounds);
        let request =
            Request { node, kind: PictureKind::Effect, content: job.bounds, bounds, resampling: Resampling::InMotion };
        if !self.draw_picture(request, context, draw) {
            draw(self, context);
        }
    }

    fn filter(&mut self, filter: &Filter, job: Job<'_>, context: &Context) {
        let scale = max_scale(context.matrix);
        let output = device_rect(job.composite.with_effect(job.bounds), context);
        let input = |needed: Bounds| {
            device_rect(job.bounds, &Context { cull: needed.intersect(context.cull.inflate(MAX_REACH)), ..*context })
        };
        let content = |painter: &mut Self, inner: &Context| painter.subject(job.subject, inner);
        let blur =
            |source: Source, reach, offset, shadow| Source { read: Read::Blur { reach, offset, shadow }, ..source };
        let (radius, offset, shadow) = match *filter {
            Filter::Blur { radius } => (radius, [0.0; 2], None),
            Filter::Shadow { color, radius, offset } => {
                let offset = context.matrix * offset.to_point() - context.matrix * kurbo::Point::ZERO;
                (radius, [offset.x as f32, offset.y as f32], Some(ResolvedBrush::Solid(color)))
            }
            Filter::Shader { ref shader, ref arguments, .. } => {
                // A shader may read any pixel, so it gets all that could be on the target.
                let area = job.composite.with_effect(job.bounds);
                let target = self.list.styles[0].clip.inflate(MAX_REACH);
                let rect = device_rect(area, &Context { cull: target.union(context.cull), ..*context });
                if let Some(source) = self.layer(if output.is_empty() { output } else { rect }, context, content) {
                    let source = Source { read: Read::Shader(shader.clone(), arguments.clone()), ..source };
                    self.fill(&Figure::rectangle(area.rect()), context.matrix, &WHITE, Some(source), context);
                }
                return;
            }
        };
        let reach = ((radius * scale) as f32).min(MAX_REACH);
        let before_offset = output.offset(offset.map(|shift| -shift)).inflate(1.0);
        let sharp = input(before_offset.inflate(reach).union(output));
        let half_blurred =
            Bounds { x0: before_offset.x0, x1: before_offset.x1, ..sharp }.intersect(sharp.inflate(reach)).round_out();

        // Two levels down is the content. One level down are its horizontal blur and, for a shadow, its copy.
        let mut drawn = None;
        let across = self.layer(half_blurred, context, |painter, inner| {
            drawn = painter.layer(sharp, inner, content);
            if let Some(source) = drawn.clone() {
                painter.show(half_blurred, &WHITE, blur(source, [reach, 0.0], [0.0; 2], false), inner);
            }
        });
        let copy = shadow.as_ref().and_then(|_| {
            self.layer(output.intersect(sharp), context, |painter, inner| match drawn {
                Some(source) => painter.show(inner.cull, &WHITE, source, inner),
                None => content(painter, inner),
            })
        });
        if let Some(across) = across {
            self.show(
                output,
                shadow.as_ref().unwrap_or(&WHITE),
                blur(across, [0.0, reach], offset, shadow.is_some()),
                context,
            );
        }
        if let Some(copy) = copy {
            self.show(output.intersect(sharp), &WHITE, copy, context);
        }
    }
}
