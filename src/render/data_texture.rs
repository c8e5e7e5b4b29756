//! An array for the shader, kept in a texture because WebGL2 has no storage buffers.

use super::{Gpu, RenderError};

/// Texels in a row. The shader's `DATA_WIDTH` must agree.
pub const WIDTH: u32 = 2048;
pub const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba32Uint;
const TEXEL_BYTES: usize = 16;
/// Uploads go in pieces, so that the largest maps stay under the limit on one buffer.
const ROWS_PER_UPLOAD: usize = 1024;

pub struct DataTexture {
    view: wgpu::TextureView,
    rows_in_use: u32,
}

impl DataTexture {
    pub fn new(gpu: &Gpu) -> Self {
        Self::with_rows(gpu, 1)
    }

    fn with_rows(gpu: &Gpu, rows: u32) -> Self {
        use wgpu::TextureUsages as Usages;
        let texture = gpu.texture(
            [WIDTH, rows],
            FORMAT,
            Usages::TEXTURE_BINDING | Usages::COPY_DST | Usages::RENDER_ATTACHMENT,
        );
        Self { view: texture.create_view(&Default::default()), rows_in_use: rows }
    }

    pub fn view(&self) -> &wgpu::TextureView {
        &self.view
    }

    pub fn rows_in_use(&self) -> u32 {
        self.rows_in_use
    }

    pub fn reserve(&mut self, gpu: &Gpu, texels: usize) -> Result<(), RenderError> {
        let rows = texels.div_ceil(WIDTH as usize).max(1) as u32;
        if rows > gpu.longest_side() {
            return Err(RenderError::device("the picture has more tiles than this adapter can hold"));
        } else if rows > self.view.texture().height() {
            *self = Self::with_rows(gpu, (rows + rows / 4).min(gpu.longest_side()));
        }
        self.rows_in_use = rows;
        Ok(())
    }

    /// Each item must be a whole number of texels.
    pub fn upload(&mut self, gpu: &Gpu, items: &[impl bytemuck::Pod]) -> Result<(), RenderError> {
        let bytes: &[u8] = bytemuck::cast_slice(items);
        self.reserve(gpu, bytes.len() / TEXEL_BYTES)?;
        let row_bytes = WIDTH as usize * TEXEL_BYTES;
        let (whole_rows, last_row) = bytes.split_at(bytes.len() / row_bytes * row_bytes);
        let mut row = 0;
        for piece in whole_rows.chunks(ROWS_PER_UPLOAD * row_bytes).chain(last_row.chunks(row_bytes)) {
            let (width, height) = (piece.len().min(row_bytes) / TEXEL_BYTES, piece.len().div_ceil(row_bytes));
            gpu.write(self.view.texture(), row, [width as u32, height as u32], piece);
            row += height as u32;
        }
        Ok(())
    }
}
