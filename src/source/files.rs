//! The file system, with errors that name the file.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::Diagnostic;

const FILE_LIMIT_MIB: u64 = 64;

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Diagnostic> {
    let limit = FILE_LIMIT_MIB << 20;
    let mut bytes = Vec::new();
    // A pipe or a device has no length to ask for, so the limit is on what is read.
    File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(|error| Diagnostic::io("read", path, &error))?;
    if bytes.len() as u64 > limit {
        return Err(Diagnostic::new(format!("the file is past the limit of {FILE_LIMIT_MIB} MiB"))
            .in_file(path.display()));
    }
    Ok(bytes)
}

/// A path's extension in lower case, or nothing.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub fn write_file(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), Diagnostic> {
    std::fs::write(path, contents).map_err(|error| Diagnostic::io("write", path, &error))
}

pub fn remove_file(path: &Path) -> Result<(), Diagnostic> {
    std::fs::remove_file(path).map_err(|error| Diagnostic::io("remove", path, &error))
}

/// The files directly in `folder`, by name. Hidden ones, such as editors leave, are passed over.
pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>, Diagnostic> {
    let mut paths = std::fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>, _>>())
        .map_err(|error| Diagnostic::io("list", folder, &error))?;
    let is_hidden =
        |path: &Path| path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    paths.retain(|path| !path.is_dir() && !is_hidden(path));
    paths.sort();
    Ok(paths)
}

pub fn toml_files_in(folder: &Path) -> Result<Vec<PathBuf>, Diagnostic> {
    Ok(files_in(folder)?.into_iter().filter(|path| extension(path) == "toml").collect())
}
