//! The file system, with errors that name the file.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use super::{Diagnostic, disk, watch};

pub const FILE_LIMIT_MIB: u64 = 64;
pub const FILE_LIMIT: u64 = FILE_LIMIT_MIB << 20;

/// Every file that this process has read. It is kept here so that no reader can forget to add to it.
static INPUTS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// Counts a file as input, even if there was no need to read it.
pub fn note_input(path: &Path) {
    INPUTS.lock().expect("nothing panics with the lock").extend(path.canonicalize());
}

pub fn is_input(path: &Path) -> bool {
    path.canonicalize().is_ok_and(|path| INPUTS.lock().expect("nothing panics with the lock").contains(&path))
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Diagnostic> {
    let mut bytes = Vec::new();
    watch::note(path);
    note_input(path);
    // A pipe or a device has no length to ask for, so the limit is on what is read.
    disk::open(path)
        .and_then(|file| file.take(FILE_LIMIT + 1).read_to_end(&mut bytes))
        .map_err(|error| Diagnostic::io("read", path, &error))?;
    if bytes.len() as u64 > FILE_LIMIT {
        return Err(Diagnostic::new(format!("the file is past the limit of {FILE_LIMIT_MIB} MiB"))
            .in_file(path.display()));
    }
    Ok(bytes)
}

/// A path's extension in lower case, or nothing.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// A file that `file` names. Either slash will do, so that a level from Windows opens anywhere.
pub fn beside(file: &Path, name: &str) -> PathBuf {
    file.parent().unwrap_or(file).join(name.replace('\\', "/"))
}

pub fn is_a_sound(path: &Path) -> bool {
    matches!(extension(path).as_str(), "wav" | "ogg")
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// Writes a file so that, whenever the program or the machine stops, it is wholly old or wholly new.
pub fn replace_file(path: &Path, contents: &[u8]) -> Result<(), Diagnostic> {
    // A link stays a link.
    let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let write = || -> io::Result<()> {
        let permissions = target.metadata().ok().map(|old| old.permissions());
        if permissions.as_ref().is_some_and(|permissions| permissions.readonly()) {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
        }
        // Made as any other file is, since a temporary file would otherwise be private to its owner.
        let folder = target.parent().unwrap_or(&target);
        let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        permissions.into_iter().try_for_each(|permissions| file.as_file().set_permissions(permissions))?;
        file.as_file_mut().write_all(contents)?;
        file.as_file().sync_all()?;
        file.persist(&target).map(drop).map_err(|fault| fault.error)
    };
    write().map_err(|error| Diagnostic::io("write", path, &error))
}

pub fn exists(path: &Path) -> bool {
    watch::note(path);
    disk::exists(path)
}

/// A path that means the same from any folder.
pub fn whole_path(path: &Path) -> Result<PathBuf, Diagnostic> {
    disk::whole(path).map_err(|error| Diagnostic::io("find", path, &error))
}

/// Whether both paths lead to one file that exists.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}

pub fn make_folder(path: &Path) -> Result<(), Diagnostic> {
    std::fs::create_dir_all(path).map_err(|error| Diagnostic::io("make", path, &error))
}

pub fn remove_file(path: &Path) -> Result<(), Diagnostic> {
    std::fs::remove_file(path).map_err(|error| Diagnostic::io("remove", path, &error))
}

/// The files directly in `folder`, by name. Hidden ones, such as editors leave, are passed over.
pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>, Diagnostic> {
    watch::note(folder);
    let mut paths = disk::list(folder).map_err(|error| Diagnostic::io("list", folder, &error))?;
    let is_hidden =
        |path: &Path| path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    paths.retain(|path| !path.is_dir() && !is_hidden(path));
    paths.sort();
    Ok(paths)
}

pub fn toml_files_in(folder: &Path) -> Result<Vec<PathBuf>, Diagnostic> {
    Ok(files_in(folder)?.into_iter().filter(|path| extension(path) == "toml").collect())
}

/// Says that `path` is missing, and names a file beside it that is spelt nearly the same.
pub fn no_such_file(path: &Path) -> String {
    let folder = path.parent().filter(|folder| folder.is_dir()).unwrap_or(Path::new("."));
    let others = Vec::from_iter(files_in(folder).unwrap_or_default().iter().map(|file| file_name(file)));
    let mend = super::name::nearest(&file_name(path), others.iter().map(String::as_str));
    let mend = mend.map_or(String::new(), |other| format!("; did you mean `{other}`?"));
    format!("there is no such file as {}{mend}", path.display())
}
