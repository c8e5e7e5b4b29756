//! The sidebar, log and menus: ordinary text, drawn by glyphon.

use glyphon::cosmic_text::Hinting;
use glyphon::{
    Attrs, Buffer, Color, ColorMode, Family, Metrics, Shaping, TextArea, TextBounds, Weight, Wrap,
};

use super::fonts::{ADVANCE, FAMILY, Fonts};
use super::{Gpu, RenderError};
use crate::frame::{Caption, Frame, Letter};
use crate::grid::Point;

/// A row of the text grid, kept shaped until it changes.
struct Row {
    letters: Vec<Letter>,
    buffer: Buffer,
    /// Letters from other fonts, which have other widths. Each is put on its own column.
    borrowed: Vec<(i32, Buffer)>,
}

/// A caption's font, as a share of its height.
const CAPTION_SIZE: f32 = 0.76;

pub struct TextLayer {
    atlas: glyphon::TextAtlas,
    viewport: glyphon::Viewport,
    renderer: glyphon::TextRenderer,
    cell: Point,
    rows: Vec<Row>,
    captions: Vec<(Caption, Buffer)>,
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
            captions: Vec::new(),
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

        if !self.captions.iter().map(|(caption, _)| caption).eq(&frame.captions) {
            self.captions = frame
                .captions
                .iter()
                .map(|caption| (caption.clone(), shape_caption(caption, fonts)))
                .collect();
        }

        let rows = (0..).zip(&self.rows).flat_map(|(y, row)| {
            let borrowed = row.borrowed.iter().map(move |(x, buffer)| {
                area(buffer, Point::new(x * cell.x, y * cell.y), row.letters[*x as usize].color)
            });
            borrowed.chain([area(&row.buffer, Point::new(0, y * cell.y), [0; 3])])
        });
        let areas = rows.chain(self.captions.iter().map(|(caption, buffer)| caption_area(caption, buffer)));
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

fn area(buffer: &Buffer, corner: Point, [r, g, b]: [u8; 3]) -> TextArea<'_> {
    TextArea {
        buffer,
        left: corner.x as f32,
        top: corner.y as f32,
        scale: 1.0,
        bounds: Default::default(),
        default_color: Color::rgb(r, g, b),
        custom_glyphs: &[],
    }
}

fn width_of(buffer: &Buffer) -> f32 {
    buffer.layout_runs().next().map_or(0.0, |run| run.line_w)
}

/// One that is too long is set smaller, down to half its size.
fn shape_caption(Caption { text, pixels, .. }: &Caption, fonts: &mut Fonts) -> Buffer {
    let height = pixels.height.max(1) as f32;
    let mut at_size =
        |share: f32| fonts.shape(text, Metrics::new(share * CAPTION_SIZE * height, height), true);
    let whole = at_size(1.0);
    let fitting = pixels.width as f32 / width_of(&whole);
    if fitting < 1.0 { at_size(fitting.max(0.5)) } else { whole }
}

fn caption_area<'a>(
    &Caption { pixels, color, is_centred, .. }: &Caption,
    buffer: &'a Buffer,
) -> TextArea<'a> {
    let indent = if is_centred { (pixels.width - width_of(buffer) as i32).max(0) / 2 } else { 0 };
    let bounds = TextBounds { right: pixels.right() + 1, ..Default::default() };
    TextArea { bounds, ..area(buffer, pixels.corner() + Point::new(indent, 0), color) }
}

fn shape(letters: &[Letter], cell: Point, fonts: &mut Fonts) -> Row {
    // The size makes one advance one cell, and hinting keeps it to whole pixels.
    let metrics = Metrics::new(cell.x as f32 / ADVANCE, cell.y as f32);
    let (mut own, mut borrowed) = (letters.to_vec(), Vec::new());
    for (x, letter) in (0..).zip(&mut own) {
        if !fonts.has(letter.character) {
            borrowed.push((x, fonts.shape(&letter.character.to_string(), metrics, false)));
            letter.character = ' ';
        }
    }
    let plain = Attrs::new().family(Family::Name(FAMILY));
    let length = own.iter().rposition(|letter| letter.character != ' ').map_or(0, |last| last + 1);
    let spans: Vec<(String, Attrs)> = own[..length]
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

    let mut buffer = Buffer::new_empty(metrics);
    buffer.set_hinting(Hinting::Enabled);
    buffer.set_wrap(Wrap::None);
    let spans = spans.iter().map(|(text, attributes)| (text.as_str(), attributes.clone()));
    buffer.set_rich_text(spans, &plain, Shaping::Basic, None);
    buffer.shape_until_scroll(&mut fonts.system, false);
    Row { letters: letters.to_vec(), buffer, borrowed }
}
