//! Shows a renderer's picture in a window.

use std::fmt::Debug;
use std::sync::Arc;

use wgpu::rwh::{HasDisplayHandle, HasWindowHandle};
use wgpu::{CurrentSurfaceTexture, TextureFormat};

use crate::{Gpu, RenderError, Renderer};

/// What became of a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presented {
    /// The window has it.
    Shown,
    /// The window cannot take it now, being hidden, busy or in the middle of a resize.
    Retry,
    /// The surface or the device has gone. The host must make a new presenter and renderer.
    Lost,
}

/// Where a picture goes within a surface, in device pixels. The rest of the surface is black.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    /// The surface's size.
    pub surface: [u32; 2],
    /// The picture's top left corner.
    pub origin: [u32; 2],
    /// The size that the picture is stretched to.
    pub size: [u32; 2],
}

/// A window's surface.
pub struct Presenter {
    gpu: Gpu,
    surface: wgpu::Surface<'static>,
    configuration: wgpu::SurfaceConfiguration,
    is_configured: bool,
    pipeline: wgpu::RenderPipeline,
    bindings: Option<(wgpu::TextureView, wgpu::BindGroup)>,
}

impl Presenter {
    /// Opens a device that can draw to this window.
    pub fn new<W>(window: Arc<W>) -> Result<(Gpu, Self), RenderError>
    where
        W: HasWindowHandle + HasDisplayHandle + Debug + Send + Sync + 'static,
    {
        let instance =
            wgpu::Instance::new(wgpu::InstanceDescriptor::new_with_display_handle_from_env(Box::new(window.clone())));
        // With no driver there is no backend to make a surface with, and the driver is what the user can mend.
        let surface = instance
            .create_surface(window)
            .map_err(|error| Gpu::open(&instance, None).err().unwrap_or(RenderError::Surface(error.to_string())))?;
        Self::with_surface(Gpu::open(&instance, Some(&surface))?, surface)
    }

    /// Opens a device that can draw to this canvas: with WebGPU if it is allowed and works, or else with WebGL2.
    #[cfg(target_family = "wasm")]
    pub async fn for_canvas(
        canvas: web_sys::HtmlCanvasElement,
        allows_webgpu: bool,
    ) -> Result<(Gpu, Self), RenderError> {
        let instance = |backends| {
            wgpu::Instance::new(wgpu::InstanceDescriptor {
                backends,
                ..wgpu::InstanceDescriptor::new_without_display_handle()
            })
        };
        let surface = |instance: &wgpu::Instance| {
            let surface = instance.create_surface(wgpu::SurfaceTarget::Canvas(canvas.clone()));
            surface.map_err(|error| RenderError::Surface(error.to_string()))
        };
        // A canvas keeps the first kind of context that it gives, so WebGPU must have a device before it asks.
        if allows_webgpu && wgpu::util::is_browser_webgpu_supported().await {
            let instance = instance(wgpu::Backends::BROWSER_WEBGPU);
            if let Ok(gpu) = Gpu::request(&instance, None).await {
                let (gpu, mut presenter) = Self::with_surface(gpu, surface(&instance)?)?;
                // As with WebGL, so that what is read back from the canvas has its alpha.
                presenter.configuration.alpha_mode = wgpu::CompositeAlphaMode::PreMultiplied;
                return Ok((gpu, presenter));
            }
        }
        let instance = instance(wgpu::Backends::GL);
        let surface = surface(&instance)?;
        Self::with_surface(Gpu::request(&instance, Some(&surface)).await?, surface)
    }

    fn with_surface(gpu: Gpu, surface: wgpu::Surface<'static>) -> Result<(Gpu, Self), RenderError> {
        let unsupported = || RenderError::Surface(format!("{} does not support it", gpu.adapter_name()));
        let mut configuration = surface.get_default_config(&gpu.adapter, 1, 1).ok_or_else(unsupported)?;
        let formats = surface.get_capabilities(&gpu.adapter).formats;
        // The surface lists its own favourite first.
        let first_of = |wanted: [TextureFormat; 2]| formats.iter().copied().find(|format| wanted.contains(format));
        configuration.format = first_of([TextureFormat::Bgra8Unorm, TextureFormat::Rgba8Unorm])
            .or_else(|| first_of([TextureFormat::Bgra8UnormSrgb, TextureFormat::Rgba8UnormSrgb]))
            .unwrap_or(configuration.format);
        configuration.present_mode = wgpu::PresentMode::Fifo;
        let pipeline = blit_pipeline(&gpu, configuration.format);
        gpu.check()?;
        Ok((gpu.clone(), Self { gpu, surface, configuration, is_configured: false, pipeline, bindings: None }))
    }

    /// Shows the renderer's last picture at the next vertical blank. With no placement, the surface takes the
    /// picture's size. `before` is called just before the picture is handed over, and only if it is.
    pub fn present(
        &mut self,
        renderer: &Renderer,
        placement: Option<Placement>,
        before: impl FnOnce(),
    ) -> Result<Presented, RenderError> {
        match self.try_present(renderer, placement, before) {
            _ if self.gpu.is_lost() => Ok(Presented::Lost),
            outcome => outcome,
        }
    }

    fn try_present(
        &mut self,
        renderer: &Renderer,
        placement: Option<Placement>,
        before: impl FnOnce(),
    ) -> Result<Presented, RenderError> {
        let Some(target) = renderer.target() else { return Ok(Presented::Retry) };
        let placement = placement.filter(|it| self.gpu.check_size(it.surface).is_ok());
        let placement = placement.unwrap_or(Placement { surface: target.size, origin: [0, 0], size: target.size });
        self.is_configured &= placement.surface == [self.configuration.width, self.configuration.height];
        [self.configuration.width, self.configuration.height] = placement.surface;
        // An outdated surface is tried once more, when it has been configured anew.
        for _ in 0..2 {
            if !self.is_configured {
                self.surface.configure(&self.gpu.device, &self.configuration);
                self.gpu.check()?;
            }
            let status = self.surface.get_current_texture();
            let Response { outcome, is_outdated } = respond(&status);
            self.is_configured = !is_outdated;
            if let CurrentSurfaceTexture::Success(frame) | CurrentSurfaceTexture::Suboptimal(frame) = status {
                self.blit(&target.color, &frame.texture.create_view(&Default::default()), placement);
                before();
                self.gpu.queue.present(frame);
            } else if is_outdated {
                continue;
            }
            return self.gpu.check().map(|()| outcome);
        }
        Ok(Presented::Retry)
    }

    fn blit(&mut self, picture: &wgpu::TextureView, window: &wgpu::TextureView, placement: Placement) {
        self.bindings.take_if(|(bound, _)| bound != picture);
        let (_, bindings) = self.bindings.get_or_insert_with(|| {
            let entries = &[wgpu::BindGroupEntry { binding: 0, resource: wgpu::BindingResource::TextureView(picture) }];
            let layout = &self.pipeline.get_bind_group_layout(0);
            (
                picture.clone(),
                self.gpu.device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries }),
            )
        });
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: window,
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations { load: wgpu::LoadOp::Clear(wgpu::Color::BLACK), store: wgpu::StoreOp::Store },
            })],
            ..Default::default()
        });
        let [left, top] = placement.origin.map(|pixels| pixels as f32);
        let [width, height] = placement.size.map(|pixels| pixels as f32);
        pass.set_viewport(left, top, width, height, 0.0, 1.0);
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &*bindings, &[]);
        pass.draw(0..3, 0..1);
        drop(pass);
        self.gpu.queue.submit([encoder.finish()]);
    }
}

#[derive(Debug, PartialEq)]
struct Response {
    outcome: Presented,
    /// Whether the surface must be configured before it is used again.
    is_outdated: bool,
}

fn respond(status: &CurrentSurfaceTexture) -> Response {
    let (outcome, is_outdated) = match status {
        CurrentSurfaceTexture::Success(_) => (Presented::Shown, false),
        CurrentSurfaceTexture::Suboptimal(_) => (Presented::Shown, true),
        CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Occluded => (Presented::Retry, false),
        CurrentSurfaceTexture::Outdated => (Presented::Retry, true),
        CurrentSurfaceTexture::Lost | CurrentSurfaceTexture::Validation => (Presented::Lost, false),
    };
    Response { outcome, is_outdated }
}

fn blit_pipeline(gpu: &Gpu, format: TextureFormat) -> wgpu::RenderPipeline {
    let source = wgpu::ShaderSource::Wgsl(footlight_shaders::BLIT.into());
    let module = &gpu.device.create_shader_module(wgpu::ShaderModuleDescriptor { label: Some("blit"), source });
    gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: Some("blit"),
        layout: None,
        vertex: wgpu::VertexState {
            module,
            entry_point: Some("cover"),
            compilation_options: Default::default(),
            buffers: &[],
        },
        primitive: Default::default(),
        depth_stencil: None,
        multisample: Default::default(),
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: Some(if format.has_srgb_suffix() { "copy_to_srgb" } else { "copy" }),
            compilation_options: Default::default(),
            targets: &[Some(format.into())],
        }),
        multiview_mask: None,
        cache: None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_lost_surface_needs_a_new_presenter() {
        let retry = |is_outdated| Response { outcome: Presented::Retry, is_outdated };
        assert_eq!(respond(&CurrentSurfaceTexture::Timeout), retry(false));
        assert_eq!(respond(&CurrentSurfaceTexture::Occluded), retry(false));
        assert_eq!(respond(&CurrentSurfaceTexture::Outdated), retry(true));
        assert_eq!(respond(&CurrentSurfaceTexture::Lost).outcome, Presented::Lost);
    }
}
