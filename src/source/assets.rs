//! The game's data: built into the binary, with an optional folder laid over it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use include_dir::{Dir, File, include_dir};

use super::{Diagnostic, Name, Source, exists, extension, files_in, shader_inputs, toml_files_in};

macro_rules! built_in {
    ($path:literal) => {
        ($path, include_str!(concat!("../../", $path)))
    };
}

static EDITIONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/editions");
static MAPS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/maps");
static VAULTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/vaults");
const SOUND_RECIPES: (&str, &str) = built_in!("assets/sounds/recipes.toml");
const TEXT: (&str, &str) = built_in!("assets/text.toml");
const TITLE_SCENE: (&str, &str) = built_in!("assets/levels/title.toml");
const TUTORIAL: (&str, &str) = built_in!("assets/levels/tutorial.toml");

#[derive(Clone, Debug, Default)]
pub struct Assets {
    overlay: Option<PathBuf>,
}

impl Assets {
    pub const SHADER: &str = built_in!("shaders/grid.wgsl").1;
    /// Folders of the overlay.
    pub const SOUNDS: &str = "sounds";
    pub const FONTS: &str = "fonts";

    pub fn new(overlay: Option<PathBuf>) -> Self {
        Self { overlay }
    }

    pub fn overlay(&self) -> Option<&Path> {
        self.overlay.as_deref()
    }

    /// A file of `assets/editions`, such as `1/rules.toml`.
    pub fn of_edition(name: &str) -> Option<Source> {
        EDITIONS.get_file(name).map(|file| source_of("editions", file))
    }

    /// Every `.toml` file directly in the overlay, by name.
    pub fn own_definitions(&self) -> Result<Vec<Source>, Diagnostic> {
        let files = self.overlay.as_deref().map(toml_files_in).transpose()?.unwrap_or_default();
        files.iter().map(|path| Source::read(path)).collect()
    }

    /// The one or two map definitions of each depth, from 0. The overlay may replace or add to them. Where it has a
    /// depth's first, the built-in second is left out.
    pub fn depths(&self) -> Result<Vec<Vec<Source>>, Diagnostic> {
        let own = |name: &str| self.overlaid(&format!("maps/{name}"));
        let built_in = |name: &str| MAPS.get_file(name).map(|file| Ok(source_of("maps", file)));
        let of_depth = |depth| {
            let [a, b] = [format!("depth-{depth}.json"), format!("depth-{depth}-b.json")];
            let (first, second) = match own(&a) {
                Some(first) => (first, own(&b)),
                None => (built_in(&a)?, own(&b).or_else(|| built_in(&b))),
            };
            Some([first].into_iter().chain(second).collect())
        };
        (0..).map_while(of_depth).collect()
    }

    /// The built-in vaults and the overlay's, by file name. One with a built-in's name replaces it.
    pub fn vaults(&self) -> Result<Vec<Source>, Diagnostic> {
        let stem = |path: &Path| Name::new(&path.file_stem().unwrap_or_default().to_string_lossy());
        let mut vaults =
            BTreeMap::from_iter(VAULTS.files().map(|file| (stem(file.path()), source_of("vaults", file))));
        for path in self.own_files("vaults")?.into_iter().filter(|path| extension(path) == "toml") {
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
        self.overlaid("grid.wgsl").map(|own| shader_inputs::check(own?, Self::SHADER)).transpose()
    }

    pub fn text() -> Source {
        Source::new(TEXT.0, TEXT.1)
    }

    pub fn sound_recipes() -> Source {
        Source::new(SOUND_RECIPES.0, SOUND_RECIPES.1)
    }

    /// The files in one of the overlay's folders, if it has that.
    pub fn own_files(&self, folder: &str) -> Result<Vec<PathBuf>, Diagnostic> {
        let folder = self.overlay.as_ref().map(|overlay| overlay.join(folder));
        folder.filter(|folder| exists(folder)).map_or(Ok(Vec::new()), |folder| files_in(&folder))
    }

    fn overlaid(&self, name: &str) -> Option<Result<Source, Diagnostic>> {
        let path = self.overlay.as_ref()?.join(name);
        exists(&path).then(|| Source::read(&path))
    }
}

fn source_of(folder: &str, file: &File) -> Source {
    let text = file.contents_utf8().expect("the built-in files are text");
    Source::new(format!("assets/{folder}/{}", file.path().display()), text)
}
