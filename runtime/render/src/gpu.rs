//! The graphics device, whose failures are kept for the next caller instead of panicking.

use std::sync::{Arc, Mutex, OnceLock};

use crate::RenderError;

/// The longest side of a target on any device.
const MAX_TARGET_SIDE: u32 = 16_384;

/// A graphics device. Clones share it.
#[derive(Clone, Debug)]
pub struct Gpu {
    pub(crate) adapter: wgpu::Adapter,
    pub(crate) device: wgpu::Device,
    pub(crate) queue: wgpu::Queue,
    pub(crate) limits: Arc<wgpu::Limits>,
    faults: Arc<Faults>,
}

#[derive(Debug, Default)]
struct Faults {
    lost: OnceLock<String>,
    /// The first since the last check. Later ones only follow from it.
    error: Mutex<Option<String>>,
}

impl Gpu {
    /// Opens a device that draws off screen.
    pub fn headless() -> Result<Self, RenderError> {
        if cfg!(target_family = "wasm") {
            return Err(RenderError::Device("a browser draws only to its page".to_owned()));
        }
        Self::open(&wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env()), None)
    }

    pub(crate) fn open(instance: &wgpu::Instance, surface: Option<&wgpu::Surface<'_>>) -> Result<Self, RenderError> {
        pollster::block_on(Self::request(instance, surface))
    }

    pub(crate) async fn request(
        instance: &wgpu::Instance,
        surface: Option<&wgpu::Surface<'_>>,
    ) -> Result<Self, RenderError> {
        let options = wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::from_env().unwrap_or(wgpu::PowerPreference::HighPerformance),
            compatible_surface: surface,
            ..Default::default()
        };
        let adapter =
            instance.request_adapter(&options).await.map_err(|error| RenderError::NoAdapter(error.to_string()))?;
        let limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
        // By default, wgpu takes 192 MiB of blocks before anything is drawn.
        let memory_hints = wgpu::MemoryHints::MemoryUsage;
        let descriptor = wgpu::DeviceDescriptor { required_limits: limits.clone(), memory_hints, ..Default::default() };
        let (device, queue) =
            adapter.request_device(&descriptor).await.map_err(|error| RenderError::Device(error.to_string()))?;

        let faults = Arc::new(Faults::default());
        let on_error = faults.clone();
        let on_loss = faults.clone();
        device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| {
            if let Ok(mut first) = on_error.error.lock() {
                first.get_or_insert_with(|| error.to_string());
            }
        }));
        device.set_device_lost_callback(move |_, message| {
            on_loss.lost.get_or_init(|| message);
        });
        Ok(Self { adapter, device, queue, limits: Arc::new(limits), faults })
    }

    /// Whether the device has gone, so that a new one is needed.
    pub fn is_lost(&self) -> bool {
        self.faults.lost.get().is_some()
    }

    /// What the driver calls the adapter.
    pub fn adapter_name(&self) -> String {
        self.adapter.get_info().name
    }

    /// Whether the adapter draws on the CPU.
    pub fn is_software(&self) -> bool {
        self.adapter.get_info().device_type == wgpu::DeviceType::Cpu
    }

    /// Reports what has gone wrong since the last check.
    pub(crate) fn check(&self) -> Result<(), RenderError> {
        if let Some(message) = self.faults.lost.get() {
            return Err(RenderError::Lost(message.clone()));
        }
        let error = self.faults.error.lock().ok().and_then(|mut error| error.take());
        error.map_or(Ok(()), |message| Err(RenderError::Device(message)))
    }

    /// The longest side of a texture that is drawn to.
    pub fn max_side(&self) -> u32 {
        self.limits.max_texture_dimension_2d.min(MAX_TARGET_SIDE)
    }

    pub(crate) fn check_size(&self, [width, height]: [u32; 2]) -> Result<(), RenderError> {
        let limit = self.max_side();
        if width.max(height) > limit { Err(RenderError::TooLarge { width, height, limit }) } else { Ok(()) }
    }

    /// Blocks until all that was submitted is done.
    pub(crate) fn wait(&self) {
        if let Err(error) = self.device.poll(wgpu::PollType::wait_indefinitely()) {
            self.faults.lost.get_or_init(|| error.to_string());
        }
    }

    /// A new texture, which is an array if it has more than one layer.
    pub(crate) fn texture(
        &self,
        label: &str,
        [width, height, layers]: [u32; 3],
        format: wgpu::TextureFormat,
        usage: wgpu::TextureUsages,
    ) -> wgpu::TextureView {
        let descriptor = wgpu::TextureDescriptor {
            label: Some(label),
            size: wgpu::Extent3d { width, height, depth_or_array_layers: layers },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage,
            view_formats: &[],
            texture_binding_view_dimension: None,
        };
        self.device.create_texture(&descriptor).create_view(&Default::default())
    }

    pub(crate) fn buffer(&self, label: &str, size: u64, usage: wgpu::BufferUsages) -> wgpu::Buffer {
        let usage = usage | wgpu::BufferUsages::COPY_DST;
        self.device.create_buffer(&wgpu::BufferDescriptor {
            label: Some(label),
            size,
            usage,
            mapped_at_creation: false,
        })
    }

    /// Writes whole, tightly packed rows of texels.
    pub(crate) fn write_texels(
        &self,
        view: &wgpu::TextureView,
        [x, y, z]: [u32; 3],
        [width, height]: [u32; 2],
        bytes: &[u8],
    ) {
        if width == 0 || height == 0 {
            return;
        }
        self.queue.write_texture(
            wgpu::TexelCopyTextureInfo { origin: wgpu::Origin3d { x, y, z }, ..view.texture().as_image_copy() },
            bytes,
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(bytes.len() as u32 / height), ..Default::default() },
            wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        );
    }
}
