//! Draws what the GPU animates: offloaded children, and particles.

use std::ops::Range;
use std::rc::Rc;

use footlight_display::{Batch, BatchDraw, Bounds, Item, ParticleRun, kind};

use super::{Context, Painter};
use crate::visual::Step;

impl Painter<'_> {
    /// Draws the children of a parent that has batches, as far as they meet `area`.
    pub(super) fn steps(&mut self, steps: &[Step], area: Bounds, context: &Context) {
        let batches = &self.visuals.batches;
        let start = self.stack.len();
        for step in steps {
            match step {
                Step::Child(child) => self.stack.push(*child),
                Step::Instances(id, instances) => {
                    let Some(batch) = batches.get(*id).filter(|batch| batch.swept.meets(area)) else { continue };
                    self.stacked_children(start, area, context);
                    let style = batch.gradient.as_ref().map_or(context.style, |it| self.gradient_style(it, context));
                    let ticks = (batches.now - batch.epoch) as u64;
                    self.batch(&batch.batch, instances.clone(), ticks, &Context { style, ..*context });
                }
            }
        }
        self.stacked_children(start, area, context);
    }

    pub(super) fn particles(&mut self, run: &ParticleRun, context: &Context) {
        self.blended_count += usize::from(run.batch.kinds & (kind::ADD | kind::MULTIPLY | kind::SCREEN) != 0);
        self.batch(&run.batch, run.instances.clone(), run.ticks, context);
    }

    fn batch(&mut self, batch: &Rc<Batch>, instances: Range<u32>, ticks: u64, context: &Context) {
        let level = &mut self.list.levels[context.level];
        level.batches.push(BatchDraw {
            item: level.items.len(),
            batch: batch.clone(),
            instances,
            matrix: context.matrix.as_coeffs().map(|number| number as f32),
            opacity: context.opacity,
            ticks,
            first_bitmap: self.list.bitmaps.len(),
        });
        level.items.push(Item { code: context.blend | context.style << 8, ..Item::default() });
        self.list.bitmaps.extend_from_slice(&batch.bitmaps);
    }
}
