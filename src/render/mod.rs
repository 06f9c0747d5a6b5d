//! Puts a draw list on the GPU, through macroquad's own context.

use std::sync::PoisonError;

use macroquad::math::Mat4;
use macroquad::miniquad::{
    Bindings, BlendFactor, BlendState, BlendValue, BufferId, BufferLayout, BufferSource, BufferType,
    BufferUsage, Equation, PassAction, Pipeline, PipelineParams, RenderPass, RenderingBackend, ShaderMeta,
    ShaderSource, TextureAccess, TextureFormat, TextureId, TextureParams, TextureSource, UniformBlockLayout,
    UniformDesc, UniformType, UniformsSource, VertexAttribute, VertexFormat,
};

use crate::ui::globe::{GlobePass, Relief};
use crate::ui::{
    Command, DrawList, GLYPH_ATLAS_SIZE, PAGE_SIZE, QUAD_INDICES, RectExt, Screen, Texture, Upload, Vertex,
};

pub type Gpu = dyn RenderingBackend;

#[repr(C)]
struct GlobeUniforms {
    rotation: Mat4,
    disc: [f32; 4],
    style: [f32; 4],
    colour: [f32; 4],
    clip: [f32; 4],
    screen: [f32; 2],
    layers: [f32; 2],
}

/// A vertex buffer and an index buffer.
type Buffers = [BufferId; 2];

pub struct Renderer {
    shapes: Pipeline,
    globe: Pipeline,
    glyphs: TextureId,
    pages: Vec<TextureId>,
    stream: Buffers,
    /// In quads.
    capacity: usize,
    globe_mesh: Option<Buffers>,
    relief: Option<TextureId>,
}

fn pipeline(
    gpu: &mut Gpu,
    [vertex, fragment]: [&str; 2],
    attributes: &[(&'static str, VertexFormat)],
    uniforms: &[(&str, UniformType)],
    images: &[&str],
) -> Result<Pipeline, String> {
    let meta = ShaderMeta {
        uniforms: UniformBlockLayout {
            uniforms: uniforms.iter().map(|&(name, kind)| UniformDesc::new(name, kind)).collect(),
        },
        images: images.iter().map(|&name| name.to_owned()).collect(),
    };
    let shader =
        gpu.new_shader(ShaderSource::Glsl { vertex, fragment }, meta).map_err(|error| error.to_string())?;
    let attributes: Vec<_> =
        attributes.iter().map(|&(name, format)| VertexAttribute::new(name, format)).collect();
    let premultiplied =
        BlendState::new(Equation::Add, BlendFactor::One, BlendFactor::OneMinusValue(BlendValue::SourceAlpha));
    let params = PipelineParams { color_blend: Some(premultiplied), ..PipelineParams::default() };
    Ok(gpu.new_pipeline(&[BufferLayout::default()], &attributes, shader, params))
}

fn texture(gpu: &mut Gpu, [width, height]: [u32; 2], format: TextureFormat) -> TextureId {
    gpu.new_texture(
        TextureAccess::Static,
        TextureSource::Empty,
        TextureParams { width, height, format, ..TextureParams::default() },
    )
}

fn stream(gpu: &mut Gpu, quads: usize) -> Buffers {
    let indices: Vec<u32> =
        (0..quads as u32).flat_map(|quad| QUAD_INDICES.map(|corner| 4 * quad + corner)).collect();
    [
        gpu.new_buffer(
            BufferType::VertexBuffer,
            BufferUsage::Stream,
            BufferSource::empty::<Vertex>(4 * quads),
        ),
        gpu.new_buffer(BufferType::IndexBuffer, BufferUsage::Immutable, BufferSource::slice(&indices)),
    ]
}

fn bind(gpu: &mut Gpu, [vertices, index_buffer]: Buffers, images: Vec<TextureId>) {
    gpu.apply_bindings(&Bindings { vertex_buffers: vec![vertices], index_buffer, images });
}

impl Renderer {
    pub fn new(gpu: &mut Gpu) -> Result<Self, String> {
        use VertexFormat::{Byte4, Float2, Float4, Short4};
        // The engine's one-channel texture is red on a device, and alpha in a browser.
        let glyph_channel = if gpu.info().gl_version_string.contains("WebGL") { "a" } else { "r" };
        let shapes_fragment = include_str!("shapes.frag").replace("GLYPH_CHANNEL", glyph_channel);
        let shapes = pipeline(
            gpu,
            [include_str!("shapes.vert"), &shapes_fragment],
            &[
                ("a_position", Float2),
                ("a_local_uv", Float4),
                ("a_outline", Float4),
                ("a_paint", Float2),
                ("a_clip", Float4),
                ("a_colour", Byte4),
            ],
            &[("u_screen", UniformType::Float4)],
            &["u_glyphs", "u_first_page", "u_second_page"],
        )?;
        let globe = pipeline(
            gpu,
            [include_str!("globe.vert"), include_str!("globe.frag")],
            &[("a_position", Short4), ("a_end_or_colour", Short4)],
            &[
                ("u_rotation", UniformType::Mat4),
                ("u_disc", UniformType::Float4),
                ("u_style", UniformType::Float4),
                ("u_colour", UniformType::Float4),
                ("u_clip", UniformType::Float4),
                ("u_screen", UniformType::Float2),
                ("u_layers", UniformType::Float2),
            ],
            &["u_relief"],
        )?;
        let capacity = 4096;
        let (glyphs, stream) = (texture(gpu, GLYPH_ATLAS_SIZE, TextureFormat::Alpha), stream(gpu, capacity));
        Ok(Self {
            shapes,
            globe,
            glyphs,
            pages: Vec::new(),
            stream,
            capacity,
            globe_mesh: None,
            relief: None,
        })
    }

    /// Draws to the window, or to `target`.
    pub fn draw(&mut self, gpu: &mut Gpu, list: &mut DrawList, screen: Screen, target: Option<RenderPass>) {
        for upload in list.uploads.drain(..) {
            self.upload(gpu, &upload);
        }
        if list.vertices.len() > 4 * self.capacity {
            self.capacity = list.vertices.len() / 2;
            for old in self.stream {
                gpu.delete_buffer(old);
            }
            self.stream = stream(gpu, self.capacity);
        }
        gpu.buffer_update(self.stream[0], BufferSource::slice(&list.vertices));
        gpu.begin_pass(target, PassAction::clear_color(0.055, 0.043, 0.157, 1.0));
        // On iOS the engine takes the whole screen for the viewport, even in a smaller window.
        let (width, height) = (screen.device_size() * screen.density).round().as_ivec2().into();
        gpu.apply_viewport(0, 0, width, height);
        for command in &list.commands {
            let indices = match command {
                Command::Triangles { indices, pages } => {
                    gpu.apply_pipeline(&self.shapes);
                    gpu.apply_scissor_rect(0, 0, width, height);
                    let [first, second] = pages.map(|page| page.map_or(self.glyphs, |page| self.pages[page]));
                    bind(gpu, self.stream, vec![self.glyphs, first, second]);
                    let [cosine, sine] =
                        [[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]][usize::from(screen.facing)];
                    gpu.apply_uniforms(UniformsSource::table(&[screen.size.x, screen.size.y, cosine, sine]));
                    indices
                }
                Command::Globe(pass) => {
                    self.prepare_globe(gpu, pass, screen);
                    // The shader clips exactly. This spares a tiling GPU the triangles beyond, which are most.
                    let clip = pass.clip.scaled(screen.density).inset(-1.0, -1.0);
                    let from_bottom = height - clip.bottom() as i32;
                    gpu.apply_scissor_rect(clip.x as i32, from_bottom, clip.w as i32, clip.h as i32);
                    &pass.indices
                }
            };
            gpu.draw(indices.start as i32, indices.len() as i32, 1);
        }
        gpu.end_render_pass();
    }

    fn upload(&mut self, gpu: &mut Gpu, upload: &Upload) {
        let target = match upload.texture {
            Texture::Glyphs => self.glyphs,
            Texture::Page(page) => {
                self.pages.resize_with(self.pages.len().max(page + 1), || {
                    texture(gpu, [PAGE_SIZE; 2], TextureFormat::RGBA8)
                });
                self.pages[page]
            }
        };
        let ([x, y], [width, height]) = (upload.origin.map(|n| n as i32), upload.size.map(|n| n as i32));
        gpu.texture_update_part(target, x, y, width, height, &upload.pixels);
    }

    fn prepare_globe(&mut self, gpu: &mut Gpu, pass: &GlobePass, screen: Screen) {
        let buffers = *self.globe_mesh.get_or_insert_with(|| {
            let mesh = std::mem::take(&mut *pass.mesh.lock().unwrap_or_else(PoisonError::into_inner));
            [
                gpu.new_buffer(
                    BufferType::VertexBuffer,
                    BufferUsage::Immutable,
                    BufferSource::slice(&mesh.vertices),
                ),
                gpu.new_buffer(
                    BufferType::IndexBuffer,
                    BufferUsage::Immutable,
                    BufferSource::slice(&mesh.indices),
                ),
            ]
        });
        if let Some(Relief { size: [width, height], pixels }) =
            pass.relief.as_deref().filter(|_| self.relief.is_none())
        {
            let pixels = std::mem::take(&mut *pixels.lock().unwrap_or_else(PoisonError::into_inner));
            let params = TextureParams {
                width: *width,
                height: *height,
                format: TextureFormat::RGB8,
                ..TextureParams::default()
            };
            self.relief = Some(gpu.new_texture(TextureAccess::Static, TextureSource::Bytes(&pixels), params));
        }
        gpu.apply_pipeline(&self.globe);
        bind(gpu, buffers, vec![self.relief.unwrap_or(self.glyphs)]);
        gpu.apply_uniforms(UniformsSource::table(&GlobeUniforms {
            rotation: pass.rotation,
            disc: [pass.centre.x, pass.centre.y, pass.radius, 1.0 / screen.density],
            style: [
                f32::from(pass.layer as u8),
                pass.line_width / 2.0,
                pass.opacity,
                f32::from(pass.colour.is_some()),
            ],
            colour: pass.colour.map_or([0.0; 4], |colour| colour.0),
            clip: [pass.clip.x, pass.clip.y, pass.clip.right(), pass.clip.bottom()],
            screen: screen.size.into(),
            layers: [pass.relief.is_some(), pass.zones].map(f32::from),
        }));
    }

    /// Draws off screen, so the window's size does not matter. Returns the size, and RGB rows from the top.
    pub fn capture(&mut self, gpu: &mut Gpu, list: &mut DrawList, screen: Screen) -> ([u32; 2], Vec<u8>) {
        let (width, height) = (screen.device_size() * screen.density).round().as_uvec2().into();
        let target = gpu.new_render_texture(TextureParams { width, height, ..TextureParams::default() });
        let pass = gpu.new_render_pass(target, None);
        self.draw(gpu, list, screen, Some(pass));
        let mut rgba = vec![0; (width * height * 4) as usize];
        gpu.texture_read_pixels(target, &mut rgba);
        gpu.delete_render_pass(pass);
        let rows = rgba.chunks(width as usize * 4).rev();
        ([width, height], rows.flat_map(|row| row.chunks(4)).flat_map(|pixel| &pixel[..3]).copied().collect())
    }
}
