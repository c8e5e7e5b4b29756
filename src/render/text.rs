//! The sidebar, log and menus: ordinary text, drawn by glyphon.

use glyphon::cosmic_text::Hinting;
use glyphon::{Attrs, Buffer, Color, ColorMode, Family, Metrics, Shaping, TextArea, Weight, Wrap};

use super::fonts::{ADVANCE, FAMILY, Fonts};
use super::{Gpu, RenderError};
use crate::frame::{Frame, Letter};
use crate::grid::Point;

/// A row of the text grid, kept shaped until it changes.
struct Row {
    letters: Vec<Letter>,
    buffer: Buffer,
}

pub struct TextLayer {
    atlas: glyphon::TextAtlas,
    viewport: glyphon::Viewport,
    renderer: glyphon::TextRenderer,
    cell: Point,
    rows: Vec<Row>,
}

impl TextLayer {
    pub fn new(Gpu { device, queue, .. }: &Gpu, format: wgpu::TextureFormat) -> Self {
        let cache = glyphon::Cache::new(device);
        // `Web` is the mode that leaves colours alone on a target that is not sRGB.
        let mut atlas = glyphon::TextAtlas::with_color_mode(device, queue, &cache, format, ColorMode::Web);
        let renderer = glyphon::TextRenderer::new(&mut atlas, device, Default::default(), None);
        Self {
            atlas,
            viewport: glyphon::Viewport::new(device, &cache),
            renderer,
            cell: Point::default(),
            rows: Vec::new(),
        }
    }

    pub fn prepare(&mut self, gpu: &Gpu, fonts: &mut Fonts, frame: &Frame) -> Result<(), RenderError> {
        let (cell, size) = (frame.screen.text_cell, frame.screen.size);
        if std::mem::replace(&mut self.cell, cell) != cell {
            self.rows.clear();
        }
        let mut old = std::mem::take(&mut self.rows).into_iter();
        let row = |letters| {
            old.next().filter(|row| row.letters == letters).unwrap_or_else(|| shape(letters, cell, fonts))
        };
        self.rows = frame.text.rows().map(row).collect();

        let areas = (0..).zip(&self.rows).map(|(y, row)| TextArea {
            buffer: &row.buffer,
            left: 0.0,
            top: (y * cell.y) as f32,
            scale: 1.0,
            bounds: Default::default(),
            default_color: Color::rgb(0, 0, 0),
            custom_glyphs: &[],
        });
        self.atlas.trim();
        self.viewport.update(&gpu.queue, glyphon::Resolution { width: size.x as u32, height: size.y as u32 });
        let Fonts { system, rasteriser, .. } = fonts;
        let prepared = self.renderer.prepare(
            &gpu.device,
            &gpu.queue,
            system,
            &mut self.atlas,
            &self.viewport,
            areas,
            rasteriser,
        );
        prepared.map_err(RenderError::device)
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass) -> Result<(), RenderError> {
        self.renderer.render(&self.atlas, &self.viewport, pass).map_err(RenderError::device)
    }
}

fn shape(letters: &[Letter], cell: Point, fonts: &mut Fonts) -> Row {
    let plain = Attrs::new().family(Family::Name(FAMILY));
    let length = letters.iter().rposition(|letter| letter.character != ' ').map_or(0, |last| last + 1);
    let spans: Vec<(String, Attrs)> = letters[..length]
        .chunk_by(|a, b| (a.color, a.bold) == (b.color, b.bold))
        .map(|run| {
            let Letter { color: [r, g, b], bold, .. } = run[0];
            let attributes = plain.clone().color(Color::rgb(r, g, b)).weight(if bold {
                Weight::BOLD
            } else {
                Weight::NORMAL
            });
            (run.iter().map(|letter| letter.character).collect(), attributes)
        })
        .collect();

    // The size makes one advance one cell, and hinting keeps it to whole pixels.
    let mut buffer = Buffer::new_empty(Metrics::new(cell.x as f32 / ADVANCE, cell.y as f32));
    buffer.set_hinting(Hinting::Enabled);
    buffer.set_wrap(Wrap::None);
    let spans = spans.iter().map(|(text, attributes)| (text.as_str(), attributes.clone()));
    buffer.set_rich_text(spans, &plain, Shaping::Basic, None);
    buffer.shape_until_scroll(&mut fonts.system, false);
    Row { letters: letters.to_vec(), buffer }
}
