//! A player's files in a browser. `web/shelf.js` keeps them.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use wasm_bindgen::prelude::wasm_bindgen;

use crate::platform::{Lock, Platform};
use crate::source::Diagnostic;

#[wasm_bindgen]
extern "C" {
    /// With the one that changed last first.
    #[wasm_bindgen(js_namespace = shelf)]
    fn names() -> Vec<String>;
    #[wasm_bindgen(js_namespace = shelf)]
    fn read(name: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_namespace = shelf)]
    fn write(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_namespace = shelf)]
    fn remove(name: &str);

    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    fn milliseconds() -> f64;
    #[wasm_bindgen(js_namespace = Math)]
    fn random() -> f64;
}

pub struct Shelf;

impl Platform for Shelf {
    fn now(&self) -> SystemTime {
        SystemTime::UNIX_EPOCH + Duration::from_millis(milliseconds() as u64)
    }

    fn random_number(&self) -> u64 {
        (random() * (1u64 << 52) as f64) as u64
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        names().into_iter().map(PathBuf::from).filter(|name| name.parent() == Some(folder)).collect()
    }

    fn exists(&self, file: &Path) -> bool {
        names().iter().any(|name| Path::new(name) == file)
    }

    fn read(&self, file: &Path) -> Result<Vec<u8>, Diagnostic> {
        read(&file.to_string_lossy())
            .ok_or_else(|| Diagnostic::new("there is no such file").in_file(file.display()))
    }

    fn replace(&self, file: &Path, bytes: &[u8]) -> Result<(), Diagnostic> {
        write(&file.to_string_lossy(), bytes);
        Ok(())
    }

    fn write_after(&self, file: &Path, kept: u64, bytes: &[u8]) -> Result<(), Diagnostic> {
        let before = self.read(file).unwrap_or_default();
        let start = before
            .get(..kept as usize)
            .ok_or_else(|| Diagnostic::new("it is too short").in_file(file.display()))?;
        self.replace(file, &[start, bytes].concat())
    }

    fn rename(&self, file: &Path, to: &Path) -> Result<(), Diagnostic> {
        self.replace(to, &self.read(file)?)?;
        self.remove(file)
    }

    fn remove(&self, file: &Path) -> Result<(), Diagnostic> {
        remove(&file.to_string_lossy());
        Ok(())
    }

    /// A browser grants locks only to those that can wait.
    fn lock(&self, _: &Path) -> Lock {
        Lock::Unavailable
    }
}
