//! Render pipelines, each made when a draw first needs it.
//!
//! Making one holds up the frame. So a window on a GPU starts with a few general ones, which serve most draws.

use footlight_display::{EffectShader, Item, kind};
use footlight_shaders::{
    BATCH_ENTRY, BatchKind, FRAGMENT_ENTRY, Features, INSTANCE_ENTRY, STREAM_ENTRY, batch_module, item_module,
};
use rustc_hash::FxHashMap;
use wgpu::{BlendComponent, BlendFactor, BlendState, CompareFunction};

use crate::Gpu;
use crate::batches::instance_layout;
use crate::mesh::Vertex;
use crate::page::{COLOR_FORMAT, DEPTH_FORMAT};

const INSTANCE_LAYOUT: wgpu::VertexBufferLayout<'_> = wgpu::VertexBufferLayout {
    array_stride: size_of::<Item>() as u64,
    step_mode: wgpu::VertexStepMode::Instance,
    attributes: &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x2, 2 => Unorm8x4, 3 => Uint32, 4 => Uint32x4],
};
const STREAM_LAYOUT: wgpu::VertexBufferLayout<'_> = wgpu::VertexBufferLayout {
    array_stride: size_of::<Vertex>() as u64,
    step_mode: wgpu::VertexStepMode::Vertex,
    attributes: &wgpu::vertex_attr_array![0 => Float32x2, 1 => Snorm16x4, 2 => Uint32, 3 => Float32],
};

/// How a colour meets what is behind it. Adding is `Over` with no alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Blend {
    Over,
    Multiply,
    Screen,
    /// Clears both colour and depth.
    Replace,
}

impl Blend {
    pub fn of(code: u32) -> Self {
        match code {
            _ if code & kind::MULTIPLY != 0 => Self::Multiply,
            _ if code & kind::SCREEN != 0 => Self::Screen,
            _ => Self::Over,
        }
    }

    fn state(self) -> Option<BlendState> {
        let sum =
            |src_factor, dst_factor| BlendComponent { src_factor, dst_factor, operation: wgpu::BlendOperation::Add };
        let both = |component| Some(BlendState { color: component, alpha: component });
        match self {
            Self::Over => both(BlendComponent::OVER),
            // This leaves alpha as it was, so where nothing is behind, nothing is drawn.
            Self::Multiply => both(sum(BlendFactor::Dst, BlendFactor::OneMinusSrcAlpha)),
            Self::Screen => both(sum(BlendFactor::One, BlendFactor::OneMinusSrc)),
            Self::Replace => None,
        }
    }
}

/// All that tells one pipeline from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PipelineKey {
    /// With `MESH` it draws from the stream, and otherwise instances.
    pub features: Features,
    pub blend: Blend,
    /// The key of an author's shader.
    pub effect: Option<u64>,
    /// What its instances are, if they are a batch's and not items.
    pub batch: Option<BatchKind>,
    /// Whether the pass has a depth attachment.
    pub has_depth: bool,
}

impl PipelineKey {
    /// The general pipelines, the cheaper ones first.
    fn general() -> impl Iterator<Item = Self> {
        let kinds = kind::SPRITE | kind::ROUND | kind::RING | kind::NEAREST | kind::ADD;
        let plain = Features::of_kinds(kinds) | Features::QUAD;
        let styled = plain | Features::STYLED | Features::GRADIENT | Features::SOURCE;
        let key = |features, has_depth| Self { features, blend: Blend::Over, effect: None, batch: None, has_depth };
        let keys = move |features| [key(features, false), key(features, true), key(features | Features::MESH, true)];
        let clears = [false, true].map(|has_depth| Self { blend: Blend::Replace, ..key(Features::QUAD, has_depth) });
        [plain, styled].into_iter().flat_map(keys).chain(clears)
    }

    /// Whether its pipeline draws the same pixels as that of `other`.
    fn serves(self, other: Self) -> bool {
        let has_same_vertices = self.features.has(Features::MESH) == other.features.has(Features::MESH);
        has_same_vertices && self == Self { features: self.features | other.features, ..other }
    }
}

pub(crate) struct Pipelines {
    pub bindings: wgpu::BindGroupLayout,
    pub batch_state: wgpu::BindGroupLayout,
    pub batch_table: wgpu::BindGroupLayout,
    layout: wgpu::PipelineLayout,
    batch_layout: wgpu::PipelineLayout,
    cache: FxHashMap<PipelineKey, wgpu::RenderPipeline>,
    general: Vec<PipelineKey>,
}

impl Pipelines {
    pub fn new(gpu: &Gpu) -> Self {
        use wgpu::{BindingType, TextureSampleType as Sample, TextureViewDimension as Dimension};
        let texture =
            |sample_type, view_dimension| BindingType::Texture { sample_type, view_dimension, multisampled: false };
        let uniform = |has_dynamic_offset| BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset,
            min_binding_size: None,
        };
        let table = texture(Sample::Uint, Dimension::D2);
        let bindings = group_layout(
            gpu,
            &[
                uniform(false),
                table,
                table,
                texture(Sample::Float { filterable: true }, Dimension::D2Array),
                texture(Sample::Float { filterable: true }, Dimension::D2),
                BindingType::Sampler(wgpu::SamplerBindingType::Filtering),
            ],
        );
        let batch_state = group_layout(gpu, &[uniform(true)]);
        let batch_table = group_layout(gpu, &[table]);
        let pipeline_layout = |bind_group_layouts: &[_]| {
            let descriptor = wgpu::PipelineLayoutDescriptor { label: None, bind_group_layouts, immediate_size: 0 };
            gpu.device.create_pipeline_layout(&descriptor)
        };
        let layout = pipeline_layout(&[Some(&bindings)]);
        let batch_layout = pipeline_layout(&[Some(&bindings), Some(&batch_state), Some(&batch_table)]);
        Self {
            bindings,
            batch_state,
            batch_table,
            layout,
            batch_layout,
            cache: FxHashMap::default(),
            general: Vec::new(),
        }
    }

    /// Makes the general pipelines. From now on they take every draw that they can.
    pub fn warm(&mut self, gpu: &Gpu) {
        self.general = PipelineKey::general().collect();
        for key in PipelineKey::general() {
            self.get(gpu, key, None);
        }
    }

    #[cfg(test)]
    pub fn count(&self) -> usize {
        self.cache.len()
    }

    /// `effect` is the shader that the key names.
    pub fn get(&mut self, gpu: &Gpu, key: PipelineKey, effect: Option<&EffectShader>) -> &wgpu::RenderPipeline {
        let key = self.general.iter().copied().find(|general| general.serves(key)).unwrap_or(key);
        let layout = if key.batch.is_some() { &self.batch_layout } else { &self.layout };
        self.cache.entry(key).or_insert_with(|| create(gpu, layout, key, effect))
    }
}

fn group_layout(gpu: &Gpu, types: &[wgpu::BindingType]) -> wgpu::BindGroupLayout {
    let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
    let entries: Vec<_> = (0..)
        .zip(types)
        .map(|(binding, &ty)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None })
        .collect();
    gpu.device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
}

fn create(
    gpu: &Gpu,
    layout: &wgpu::PipelineLayout,
    key: PipelineKey,
    effect: Option<&EffectShader>,
) -> wgpu::RenderPipeline {
    let text = match (effect, key.batch) {
        (Some(effect), _) => effect.module().into(),
        (None, Some(kind)) => batch_module(key.features, kind).into(),
        (None, None) => item_module(key.features).into(),
    };
    let source = wgpu::ShaderSource::Wgsl(text);
    let module = &gpu.device.create_shader_module(wgpu::ShaderModuleDescriptor { label: Some("items"), source });
    let is_stream = key.features.has(Features::MESH);
    let batch = key.batch.map(instance_layout);
    let (entry, vertices, topology) = if let Some((array_stride, attributes)) = &batch {
        let vertices = wgpu::VertexBufferLayout { array_stride: *array_stride, attributes, ..INSTANCE_LAYOUT };
        (BATCH_ENTRY, vertices, wgpu::PrimitiveTopology::TriangleStrip)
    } else if is_stream {
        (STREAM_ENTRY, STREAM_LAYOUT, wgpu::PrimitiveTopology::TriangleList)
    } else {
        (INSTANCE_ENTRY, INSTANCE_LAYOUT, wgpu::PrimitiveTopology::TriangleStrip)
    };
    // Each entry of the stream is deeper than the last, so the test only stops it from overlapping itself.
    let depth_stencil = key.has_depth.then(|| wgpu::DepthStencilState {
        format: DEPTH_FORMAT,
        depth_write_enabled: Some(is_stream || key.blend == Blend::Replace),
        depth_compare: Some(if is_stream { CompareFunction::Greater } else { CompareFunction::Always }),
        stencil: Default::default(),
        bias: Default::default(),
    });
    gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: Some("items"),
        layout: Some(layout),
        vertex: wgpu::VertexState {
            module,
            entry_point: Some(entry),
            compilation_options: Default::default(),
            buffers: &[Some(vertices)],
        },
        primitive: wgpu::PrimitiveState { topology, ..Default::default() },
        depth_stencil,
        multisample: Default::default(),
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: Some(FRAGMENT_ENTRY),
            compilation_options: Default::default(),
            targets: &[Some(wgpu::ColorTargetState { blend: key.blend.state(), ..COLOR_FORMAT.into() })],
        }),
        multiview_mask: None,
        cache: None,
    })
}
