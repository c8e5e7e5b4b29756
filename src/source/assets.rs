//! The game's data: built into the binary, with an optional folder laid over it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::{Diagnostic, Name, Source, exists, toml_files_in};

macro_rules! built_in {
    ($path:literal) => {
        ($path, include_str!(concat!("../../", $path)))
    };
}

macro_rules! built_in_folder {
    ($folder:literal, $extension:literal: $($stem:literal)+) => {
        &[$((concat!("assets/", $folder, $stem, $extension), include_str!(concat!("../../assets/", $folder, $stem, $extension)))),+]
    };
}

/// Each file's name and text.
type Files = &'static [(&'static str, &'static str)];

const DEFINITIONS: Files =
    built_in_folder!("", ".toml": "lights" "sky" "tiles" "regions" "creatures" "items");
const DEPTHS: Files = built_in_folder!("maps/depth-", ".json": "0" "1" "2" "3" "4" "5" "6" "7" "8");
const VAULTS: Files = built_in_folder!("vaults/", ".toml":
    "bank-shot" "behind-the-arras" "blue-kennel" "boarded-room" "borrowed-light" "bull-ring"
    "changed-places" "cold-rune" "crypt-mouth" "drowned-shrine" "false-lights" "firelight" "first-rune"
    "fungus-garden" "glowcap-bed" "hedge-garden" "lamp-behind-bars" "lichen-wall" "light-well" "lighthouse"
    "long-fuse" "marsh-gas" "moth-larder" "oil-cellar" "overgrown-lamp" "painted-passage" "periscope"
    "phosphor-walk" "powder-store" "puffball-field" "red-causeway" "roofless-chapel" "slow-rune"
    "smoke-stacks" "statue-gallery" "sundial" "three-windows" "too-much-light" "two-turns"
);
const TITLE_SCENE: (&str, &str) = built_in!("assets/levels/title.toml");
const TUTORIAL: (&str, &str) = built_in!("assets/levels/tutorial.toml");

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
        let built_in = DEFINITIONS.iter().map(|&(name, text)| Ok(Source::new(name, text)));
        built_in.chain(overlaid.iter().map(|path| Source::read(path))).collect()
    }

    /// The map definition of each depth, from 0. The overlay may replace or add to them.
    pub fn depths(&self) -> Result<Vec<Source>, Diagnostic> {
        (0..)
            .map_while(|index| {
                let built_in = || DEPTHS.get(index).map(|&(name, text)| Ok(Source::new(name, text)));
                self.overlaid(&format!("maps/depth-{index}.json")).or_else(built_in)
            })
            .collect()
    }

    /// The built-in vaults and the overlay's, by file name. One with a built-in's name replaces it.
    pub fn vaults(&self) -> Result<Vec<Source>, Diagnostic> {
        let stem = |path: &Path| Name::new(&path.file_stem().unwrap_or_default().to_string_lossy());
        let mut vaults = BTreeMap::from_iter(
            VAULTS.iter().map(|&(name, text)| (stem(name.as_ref()), Source::new(name, text))),
        );
        let folder =
            self.overlay.as_ref().map(|overlay| overlay.join("vaults")).filter(|folder| exists(folder));
        for path in folder.as_deref().map(toml_files_in).transpose()?.unwrap_or_default() {
            vaults.insert(stem(&path), Source::read(&path)?);
        }
        Ok(vaults.into_values().collect())
    }

    pub fn title_scene(&self) -> Result<Source, Diagnostic> {
        self.overlaid("levels/title.toml").unwrap_or_else(|| Ok(Source::new(TITLE_SCENE.0, TITLE_SCENE.1)))
    }

    pub fn tutorial(&self) -> Result<Source, Diagnostic> {
        self.overlaid("levels/tutorial.toml").unwrap_or_else(|| Ok(Source::new(TUTORIAL.0, TUTORIAL.1)))
    }

    /// The overlay's shader, to use in place of [`Self::SHADER`].
    pub fn own_shader(&self) -> Result<Option<Source>, Diagnostic> {
        self.overlaid("grid.wgsl").transpose()
    }

    fn overlaid(&self, name: &str) -> Option<Result<Source, Diagnostic>> {
        let path = self.overlay.as_ref()?.join(name);
        exists(&path).then(|| Source::read(&path))
    }
}
