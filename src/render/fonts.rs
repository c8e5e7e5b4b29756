//! The bundled fonts. No font of the system is ever loaded, so every machine draws alike.

use std::sync::Arc;

use glyphon::cosmic_text::CacheKeyFlags;
use glyphon::{CacheKey, FontSystem, SwashCache, SwashImage, Weight, fontdb};

pub const FAMILY: &str = "DejaVu Sans Mono";
/// Every glyph's advance, as a share of the font's size.
pub const ADVANCE: f32 = 1233.0 / 2048.0;

pub const REGULAR: &[u8] = include_bytes!("../../assets/fonts/DejaVuSansMono.ttf");
const BOLD: &[u8] = include_bytes!("../../assets/fonts/DejaVuSansMono-Bold.ttf");

pub struct Fonts {
    pub system: FontSystem,
    pub rasteriser: SwashCache,
    bold_then_regular: [(fontdb::ID, Weight); 2],
}

impl Fonts {
    pub fn new() -> Self {
        let mut database = fontdb::Database::new();
        let bold_then_regular = [(BOLD, Weight::BOLD), (REGULAR, Weight::NORMAL)].map(|(bytes, weight)| {
            (database.load_font_source(fontdb::Source::Binary(Arc::new(bytes)))[0], weight)
        });
        let system = FontSystem::new_with_locale_and_db("en-US".to_owned(), database);
        Self { system, rasteriser: SwashCache::new(), bold_then_regular }
    }

    /// A character in bold if the font has that, and as its "missing" box if it has neither.
    pub fn rasterise(&mut self, character: char, size: f32) -> Option<SwashImage> {
        let found = self.bold_then_regular.map(|(id, weight)| {
            let glyph =
                self.system.get_font(id, weight).map_or(0, |font| font.as_swash().charmap().map(character));
            (id, weight, glyph)
        });
        let (id, weight, glyph) = if found[0].2 == 0 { found[1] } else { found[0] };
        let (key, ..) = CacheKey::new(id, glyph, size, (0.0, 0.0), weight, CacheKeyFlags::empty());
        self.rasteriser.get_image_uncached(&mut self.system, key)
    }
}
