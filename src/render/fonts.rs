//! The bundled fonts, and others for the letters that those lack.

use std::sync::Arc;

use glyphon::cosmic_text::CacheKeyFlags;
use glyphon::{
    Attrs, Buffer, CacheKey, Family, FontSystem, Metrics, Shaping, SwashCache, SwashContent, SwashImage,
    Weight, Wrap, fontdb,
};

use crate::source::{Assets, Diagnostic, extension, read_bytes};

pub const FAMILY: &str = "DejaVu Sans Mono";
/// Every glyph's advance, as a share of the font's size.
pub const ADVANCE: f32 = 1233.0 / 2048.0;

pub const REGULAR: &[u8] = include_bytes!("../../assets/fonts/DejaVuSansMono.ttf");
const BOLD: &[u8] = include_bytes!("../../assets/fonts/DejaVuSansMono-Bold.ttf");
const SERIF: &[u8] = include_bytes!("../../assets/fonts/EBGaramond12-Regular.otf");

/// Where to look for a letter that the bundled fonts lack.
#[derive(Clone, Default)]
pub struct ExtraFonts {
    own: Vec<fontdb::Source>,
    /// Only the window does this, so that every machine takes the same screenshot.
    asks_the_system: bool,
}

impl ExtraFonts {
    pub fn of(assets: &Assets) -> Result<Self, Diagnostic> {
        let mut own = Vec::new();
        for path in assets.own_files(Assets::FONTS)? {
            if matches!(extension(&path).as_str(), "ttf" | "otf" | "ttc" | "otc" | "woff" | "woff2") {
                let source = fontdb::Source::Binary(Arc::new(read_bytes(&path)?));
                if fontdb::Database::new().load_font_source(source.clone()).is_empty() {
                    return Err(
                        Diagnostic::new("this is not a TrueType or an OpenType font").in_file(path.display())
                    );
                }
                own.push(source);
            }
        }
        Ok(Self { own, asks_the_system: false })
    }

    pub fn and_the_systems(self) -> Self {
        Self { asks_the_system: true, ..self }
    }
}

pub struct Fonts {
    pub system: FontSystem,
    pub rasteriser: SwashCache,
    bold: fontdb::ID,
    regular: fontdb::ID,
    serif: fontdb::ID,
    own: Vec<fontdb::ID>,
    /// Listing the system's fonts is slow, so it waits for a letter that needs them.
    has_yet_to_ask_the_system: bool,
}

impl Fonts {
    pub fn new() -> Self {
        let mut database = fontdb::Database::new();
        let [bold, regular, serif] = [BOLD, REGULAR, SERIF]
            .map(|bytes| database.load_font_source(fontdb::Source::Binary(Arc::new(bytes)))[0]);
        let system = FontSystem::new_with_locale_and_db("en-US".to_owned(), database);
        Self {
            system,
            rasteriser: SwashCache::new(),
            bold,
            regular,
            serif,
            own: Vec::new(),
            has_yet_to_ask_the_system: false,
        }
    }

    pub fn add(&mut self, extra: &ExtraFonts) {
        self.own.extend(
            extra.own.iter().flat_map(|source| self.system.db_mut().load_font_source(source.clone())),
        );
        self.has_yet_to_ask_the_system = extra.asks_the_system;
    }

    fn weight_of(&self, id: fontdb::ID) -> Weight {
        self.system.db().face(id).map_or(Weight::NORMAL, |face| face.weight)
    }

    fn glyph_in(&mut self, id: fontdb::ID, character: char) -> Option<u16> {
        let font = self.system.get_font(id, self.weight_of(id))?;
        Some(font.as_swash().charmap().map(character)).filter(|&glyph| glyph != 0)
    }

    /// Whether the font of the text grid has it.
    pub fn has(&mut self, character: char) -> bool {
        character.is_ascii() || self.glyph_in(self.regular, character).is_some()
    }

    /// The first font that has a character. If none of ours does, shaping looks through the system's.
    fn font_for(&mut self, character: char, is_serif: bool) -> fontdb::ID {
        let bundled = if is_serif { self.serif } else { self.regular };
        let candidates = [&[bundled], &self.own[..], &[self.regular]].concat();
        candidates.into_iter().find(|&id| self.glyph_in(id, character).is_some()).unwrap_or_else(|| {
            if std::mem::take(&mut self.has_yet_to_ask_the_system) {
                self.system.db_mut().load_system_fonts();
            }
            self.regular
        })
    }

    /// One line in any script, which keeps to no grid.
    pub fn shape(&mut self, text: &str, metrics: Metrics, is_serif: bool) -> Buffer {
        let letters = Vec::from_iter(text.chars().map(|letter| (letter, self.font_for(letter, is_serif))));
        let spans = Vec::from_iter(letters.chunk_by(|one, next| one.1 == next.1).map(|run| {
            let face = self.system.db().face(run[0].1).expect("no font is ever removed");
            (
                String::from_iter(run.iter().map(|&(letter, _)| letter)),
                face.families[0].0.clone(),
                face.weight,
            )
        }));
        let spans = spans.iter().map(|(text, family, weight)| {
            (text.as_str(), Attrs::new().family(Family::Name(family)).weight(*weight))
        });
        let mut buffer = Buffer::new_empty(metrics);
        buffer.set_wrap(Wrap::None);
        buffer.set_rich_text(spans, &Attrs::new().family(Family::Name(FAMILY)), Shaping::Advanced, None);
        buffer.shape_until_scroll(&mut self.system, false);
        buffer
    }

    /// A character's coverage: in bold if the font has that, and as a "missing" box if no font has it.
    pub fn rasterise(&mut self, character: char, size: f32) -> Option<SwashImage> {
        let bundled =
            [self.bold, self.regular].into_iter().find_map(|id| Some((id, self.glyph_in(id, character)?)));
        let key = match bundled {
            Some((id, glyph)) => {
                CacheKey::new(id, glyph, size, (0.0, 0.0), self.weight_of(id), CacheKeyFlags::empty()).0
            }
            None => {
                let buffer = self.shape(&character.to_string(), Metrics::new(size, size), false);
                buffer.layout_runs().next()?.glyphs.first()?.physical((0.0, 0.0), 1.0).cache_key
            }
        };
        let mut image = self.rasteriser.get_image_uncached(&mut self.system, key)?;
        if image.content == SwashContent::Color {
            image.data = image.data.into_iter().skip(3).step_by(4).collect();
        }
        Some(image)
    }
}
