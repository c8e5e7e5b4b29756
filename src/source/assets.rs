//! The game's data: built into the binary, with an optional folder laid over it.

use std::path::PathBuf;

use super::{Diagnostic, Source, toml_files_in};

macro_rules! built_in {
    ($path:literal) => {
        ($path, include_str!(concat!("../../", $path)))
    };
}

const DEFINITIONS: [(&str, &str); 3] =
    [built_in!("assets/lights.toml"), built_in!("assets/tiles.toml"), built_in!("assets/creatures.toml")];
const DEPTHS: [(&str, &str); 3] = [
    built_in!("assets/maps/depth-1.json"),
    built_in!("assets/maps/depth-2.json"),
    built_in!("assets/maps/depth-3.json"),
];
const TITLE_SCENE: (&str, &str) = built_in!("assets/levels/title.toml");

#[derive(Clone, Debug, Default)]
pub struct Assets {
    overlay: Option<PathBuf>,
}

impl Assets {
    pub const SHADER: &str = built_in!("shaders/grid.wgsl").1;

    pub fn new(overlay: Option<PathBuf>) -> Self {
        Self { overlay }
    }

    /// The built-in definitions, then every `.toml` file directly in the overlay, by name.
    pub fn definitions(&self) -> Result<Vec<Source>, Diagnostic> {
        let overlaid = self.overlay.as_deref().map(toml_files_in).transpose()?.unwrap_or_default();
        let built_in = DEFINITIONS.into_iter().map(|(name, text)| Ok(Source::new(name, text)));
        built_in.chain(overlaid.iter().map(|path| Source::read(path))).collect()
    }

    /// The map definition of each depth, from the first. The overlay may replace or add to them.
    pub fn depths(&self) -> Result<Vec<Source>, Diagnostic> {
        (0..)
            .map_while(|index| {
                let built_in = || DEPTHS.get(index).map(|&(name, text)| Ok(Source::new(name, text)));
                self.overlaid(&format!("maps/depth-{}.json", index + 1)).or_else(built_in)
            })
            .collect()
    }

    pub fn title_scene(&self) -> Result<Source, Diagnostic> {
        self.overlaid("levels/title.toml").unwrap_or_else(|| Ok(Source::new(TITLE_SCENE.0, TITLE_SCENE.1)))
    }

    /// The overlay's shader, to use in place of [`Self::SHADER`].
    pub fn own_shader(&self) -> Result<Option<Source>, Diagnostic> {
        self.overlaid("grid.wgsl").transpose()
    }

    fn overlaid(&self, name: &str) -> Option<Result<Source, Diagnostic>> {
        let path = self.overlay.as_ref()?.join(name);
        path.exists().then(|| Source::read(&path))
    }
}
