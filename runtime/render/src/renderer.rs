//! Draws display lists into a target that it keeps between frames.

use footlight_display::{DisplayList, Item};
use wgpu::{BufferUsages, LoadOp, StoreOp};

use crate::atlas::Atlas;
use crate::batches::Batches;
use crate::mesh::{Mesh, Meshes};
use crate::page::Page;
use crate::pipelines::{PipelineKey, Pipelines};
use crate::plan::{Geometry, Pass, Plan, Planner, Start};
use crate::stream::{Stream, StreamDraw};
use crate::styles::{Places, Styles};
use crate::upload::{Array, Uploads, staging_belt};
use crate::{Gpu, RenderError};

/// The work that a frame took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FrameStats {
    /// How many draws the GPU was given.
    pub draw_calls: u32,
    /// How many boxes, sprites and meshes they drew.
    pub items: u32,
}

/// Draws display lists. It keeps the last picture, so a list need only hold what has changed.
pub struct Renderer {
    gpu: Gpu,
    pipelines: Pipelines,
    atlas: Atlas,
    styles: Styles,
    quad: Mesh,
    meshes: Meshes,
    stream: Stream,
    batches: Batches,
    /// One for each level, and one more for the deepest to bind.
    pages: Vec<Page>,
    /// The items of each level.
    instances: Vec<Array>,
    clears: Array,
    plan: Plan,
    belt: wgpu::util::StagingBelt,
}

impl Renderer {
    /// A renderer that has drawn nothing.
    pub fn new(gpu: &Gpu) -> Self {
        Self {
            gpu: gpu.clone(),
            pipelines: Pipelines::new(gpu),
            atlas: Atlas::new(gpu),
            styles: Styles::new(gpu),
            quad: Mesh::quad(),
            meshes: Meshes::default(),
            stream: Stream::new(gpu),
            batches: Batches::new(gpu),
            pages: Vec::new(),
            instances: Vec::new(),
            clears: Array::new(gpu, "regions", BufferUsages::VERTEX),
            plan: Plan::default(),
            belt: staging_belt(gpu),
        }
    }

    /// Makes the pipelines that serve most draws now, so that none of them holds up a later frame.
    ///
    /// They have branches that a draw may not need, which [a software adapter](Gpu::is_software) pays for.
    pub fn warm_pipelines(&mut self) {
        self.pipelines.warm(&self.gpu);
    }

    #[cfg(test)]
    pub(crate) fn pipeline_count(&self) -> usize {
        self.pipelines.count()
    }

    /// Submits a frame, and does not wait for it. A change of size loses the last picture.
    ///
    /// The list is written to only where its items have spare words, so it can be drawn again.
    pub fn render(&mut self, list: &mut DisplayList) -> Result<FrameStats, RenderError> {
        let gpu = &self.gpu;
        gpu.check()?;
        gpu.check_size(list.size)?;
        if list.size.contains(&0) {
            self.pages.clear();
            return Ok(FrameStats::default());
        } else if self.target().is_none_or(|target| target.size != list.size) {
            self.pages = vec![Page::new(gpu, list.size)];
        }
        if list.regions.is_empty() {
            return gpu.check().map(|()| FrameStats::default());
        }

        self.atlas.prepare(gpu, &list.bitmaps)?;
        let Self { atlas, quad, meshes, stream, plan, .. } = self;
        Planner { gpu, list, slots: &atlas.slots, quad, meshes, stream, plan }.run()?;
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        // What was uploaded before a failure is still submitted: the buffers count on having it.
        let uploaded = self.upload(list, &mut encoder);
        self.belt.finish();
        if uploaded.is_ok() {
            for pass in 0..self.plan.passes.len() {
                self.encode(&mut encoder, list, pass);
                self.capture(&mut encoder, list, pass);
            }
        }
        self.gpu.queue.submit([encoder.finish()]);
        self.belt.discard_free_chunks();
        self.belt.recall();
        uploaded?;
        self.gpu.check()?;
        Ok(FrameStats { draw_calls: self.plan.draws.len() as u32, items: self.plan.item_count as u32 })
    }

    /// Blocks until the GPU has drawn all that was submitted.
    pub fn wait(&self) {
        self.gpu.wait();
    }

    /// The picture as premultiplied RGBA bytes, in tight rows from the top. Empty before the first frame.
    pub fn read_pixels(&mut self) -> Result<Vec<u8>, RenderError> {
        self.target().map_or(Ok(Vec::new()), |target| target.read(&self.gpu))
    }

    pub(crate) fn target(&self) -> Option<&Page> {
        self.pages.first()
    }

    fn upload(&mut self, list: &DisplayList, encoder: &mut wgpu::CommandEncoder) -> Result<(), RenderError> {
        let gpu = &self.gpu;
        let plan = &self.plan;
        let uploads = &mut Uploads { belt: &mut self.belt, encoder };
        self.pages.resize_with(list.levels.len() + 1, || Page::new(gpu, [1, 1]));
        self.instances.resize_with(list.levels.len(), || Array::new(gpu, "shapes", BufferUsages::VERTEX));
        for (index, level) in plan.levels.iter().enumerate() {
            if index > 0 {
                self.pages[index].fit(gpu, level.page_size);
            }
            if level.has_instances {
                self.instances[index].write(gpu, uploads, &list.levels[index].items, 0)?;
            }
        }
        if list.styles.len() > 1 {
            self.styles.upload(gpu, uploads, list, Places { slots: &self.atlas.slots, corners: &plan.corners })?;
        }
        self.clears.write(gpu, uploads, &plan.clears, 0)?;
        self.batches.upload(gpu, uploads, &self.pipelines, (list, &self.atlas.slots), &plan.batches)?;
        self.stream.upload(gpu, uploads)
    }

    /// Copies the views that a pass has finished, and that are to be kept, to their bitmaps in the atlas.
    fn capture(&self, encoder: &mut wgpu::CommandEncoder, list: &DisplayList, pass: usize) {
        for &(level, view) in &self.plan.captures[self.plan.passes[pass].captures.clone()] {
            let Some(bitmap) = list.views[view].capture else { continue };
            let corner = self.plan.corners[view].map(|at| at as u32);
            self.atlas.copy_to(encoder, self.atlas.slots[bitmap as usize], &self.pages[level].color, corner);
            list.bitmaps[bitmap as usize].set_captured(true);
        }
    }

    fn encode(&mut self, encoder: &mut wgpu::CommandEncoder, list: &DisplayList, pass: usize) {
        let gpu = &self.gpu;
        let pass = &self.plan.passes[pass];
        let Ok([page, next_page]) = self.pages.get_disjoint_mut([pass.level, pass.level + 1]) else { return };
        let mut commands = begin(gpu, encoder, page, pass);
        let inputs = [&self.stream.item_table.view, &self.styles.table.view, &self.atlas.view, &next_page.color];
        commands.set_bind_group(0, page.bindings(gpu, &self.pipelines.bindings, inputs), &[]);
        let from_item = |item: usize| (item * size_of::<Item>()) as u64..;
        for draw in &self.plan.draws[pass.draws.clone()] {
            let effect = draw.effect.as_deref();
            let batch_at = |place: usize| &list.levels[pass.level].batches[self.plan.batches[place].1];
            let key = PipelineKey {
                batch: if let Geometry::Batch(place) = draw.geometry { Some(batch_at(place).batch.kind) } else { None },
                features: draw.features,
                blend: draw.blend,
                effect: effect.map(|shader| shader.key()),
                has_depth: pass.has_depth,
            };
            commands.set_pipeline(self.pipelines.get(gpu, key, effect));
            if let Some([x, y, width, height]) = draw.scissor {
                commands.set_scissor_rect(x, y, width, height);
            }
            match &draw.geometry {
                Geometry::Instances(items) => {
                    commands.set_vertex_buffer(0, self.instances[pass.level].buffer.slice(from_item(items.start)));
                    commands.draw(0..4, 0..items.len() as u32);
                }
                Geometry::Batch(place) => self.batches.draw(&mut commands, *place, batch_at(*place)),
                Geometry::Clear(item) => {
                    commands.set_vertex_buffer(0, self.clears.buffer.slice(from_item(*item)));
                    commands.draw(0..4, 0..1);
                }
                Geometry::Stream(StreamDraw { indices, instance }) => {
                    commands.set_vertex_buffer(0, self.stream.vertex_array.buffer.slice(..));
                    commands.set_index_buffer(self.stream.index_array.buffer.slice(..), wgpu::IndexFormat::Uint32);
                    commands.draw_indexed(indices.clone(), 0, *instance..instance + 1);
                }
            }
        }
    }
}

fn begin<'a>(gpu: &Gpu, encoder: &'a mut wgpu::CommandEncoder, page: &mut Page, pass: &Pass) -> wgpu::RenderPass<'a> {
    let load = match pass.start {
        Start::Clear(color) => {
            let [r, g, b, a] = color.to_le_bytes().map(|byte| f64::from(byte) / 255.0);
            LoadOp::Clear(wgpu::Color { r, g, b, a })
        }
        Start::LastFrame | Start::Resume => LoadOp::Load,
    };
    // Small regions clear their own depth, so that their cost does not grow with the target.
    let depth_ops = Some(match pass.start {
        Start::LastFrame => wgpu::Operations { load: LoadOp::Load, store: StoreOp::Store },
        Start::Clear(_) | Start::Resume => wgpu::Operations { load: LoadOp::Clear(0.0), store: StoreOp::Discard },
    });
    let depth = pass.has_depth.then(|| page.depth(gpu));
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(wgpu::RenderPassColorAttachment {
            view: &page.color,
            depth_slice: None,
            resolve_target: None,
            ops: wgpu::Operations { load, store: StoreOp::Store },
        })],
        depth_stencil_attachment: depth.as_ref().map(|view| wgpu::RenderPassDepthStencilAttachment {
            view,
            depth_ops,
            stencil_ops: None,
        }),
        ..Default::default()
    })
}
