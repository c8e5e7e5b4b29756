//! Holds the source to the table of modules in `docs/architecture.md`, and keeps its files from importing in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{Attribute, Item, UseTree};

/// The names from the crate's root to a module, or to something in one.
type ItemPath = Vec<String>;

/// What one source file names, outside its tests.
#[derive(Default)]
struct Imports {
    /// Each name that a `use` brings in, with its path as written.
    names: BTreeMap<String, ItemPath>,
    /// Every path in it, as written.
    paths: Vec<ItemPath>,
    test_modules: Vec<String>,
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| attribute.parse_args::<syn::Ident>().is_ok_and(|word| word == "test"))
}

impl Imports {
    fn add_use(&mut self, tree: &UseTree, mut path: ItemPath) {
        let (last, name) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.add_use(&step.tree, path);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.add_use(tree, path.clone()));
            }
            UseTree::Glob(_) => return self.paths.push(path),
            UseTree::Name(leaf) => (&leaf.ident, None),
            UseTree::Rename(leaf) => (&leaf.ident, Some(leaf.rename.to_string())),
        };
        if last != "self" {
            path.push(last.to_string());
        }
        self.names.extend(name.or(path.last().cloned()).map(|name| (name, path.clone())));
        self.paths.push(path);
    }
}

impl Visit<'_> for Imports {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Mod(module) if is_for_tests(&module.attrs) => {
                self.test_modules.push(module.ident.to_string())
            }
            Item::Use(import) if is_for_tests(&import.attrs) => {}
            Item::Use(import) => self.add_use(&import.tree, Vec::new()),
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.paths.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }
}

/// Each file, by its module's path.
struct Crate(BTreeMap<ItemPath, Imports>);

impl Crate {
    fn of(files: impl IntoIterator<Item = (String, String)>) -> Self {
        let mut modules = BTreeMap::new();
        for (file, text) in files {
            let names = file.trim_end_matches(".rs").split(['/', '\\']).filter(|&name| name != "mod");
            let mut imports = Imports::default();
            imports.visit_file(&syn::parse_file(&text).unwrap());
            modules.insert(ItemPath::from_iter(names.map(str::to_owned)), imports);
        }
        let tests = Vec::from_iter(modules.iter().flat_map(|(module, imports)| {
            imports.test_modules.iter().map(move |name| [&module[..], std::slice::from_ref(name)].concat())
        }));
        modules.retain(|module, _| !tests.iter().any(|test| module.starts_with(test)));
        Self(modules)
    }

    /// The file that defines what `path` means in the file `from`. Nothing, if that is another crate's.
    fn resolve(&self, from: &[String], path: &[String]) -> Option<ItemPath> {
        let (first, rest) = path.split_first()?;
        let child = [from, &path[..1]].concat();
        let go_on = |module: ItemPath| self.resolve(&module, rest).or(Some(module));
        match first.as_str() {
            "crate" => go_on(Vec::new()),
            "super" => go_on(from[..from.len() - 1].to_vec()),
            _ if self.0.contains_key(&child) => go_on(child),
            _ => {
                let imported = self.0.get(from)?.names.get(first).filter(|imported| imported[0] != *first)?;
                self.resolve(from, &[imported, rest].concat())
            }
        }
    }

    /// A file may name what its own folder's `mod.rs` defines, as `impl Ui` does, so those are left out.
    fn imports_of(&self, file: &ItemPath) -> BTreeSet<ItemPath> {
        let named = self.0[file].paths.iter().filter_map(|path| self.resolve(file, path));
        named.filter(|other| !file.starts_with(other)).collect()
    }

    /// Each group of files that lead back to one another.
    fn circles(&self) -> BTreeSet<Vec<String>> {
        let imports = BTreeMap::from_iter(self.0.keys().map(|file| (file, self.imports_of(file))));
        let reach =
            BTreeMap::from_iter(self.0.keys().map(|file| (file, reached(file, |file| &imports[file]))));
        let circle_of = |file: &ItemPath| {
            let others = reach[file].iter().filter(|other| reach[*other].contains(file));
            Vec::from_iter(others.map(|other| other.join("/")))
        };
        self.0.keys().map(circle_of).filter(|circle| !circle.is_empty()).collect()
    }
}

/// All that one or more steps lead to.
fn reached<'a, T: Ord + Clone + 'a>(start: &T, next: impl Fn(&T) -> &'a BTreeSet<T>) -> BTreeSet<T> {
    let (mut found, mut waiting) = (BTreeSet::new(), vec![start.clone()]);
    while let Some(one) = waiting.pop() {
        waiting.extend(next(&one).iter().filter(|&other| found.insert(other.clone())).cloned());
    }
    found
}

fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn rushlight() -> Crate {
    let (source, mut files) = (project().join("src"), Vec::new());
    let mut folders = vec![source.clone()];
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let name = path.strip_prefix(&source).unwrap().to_str().unwrap().to_owned();
            if path.is_dir() {
                folders.push(path);
            } else if name.ends_with(".rs") && name != "lib.rs" && name != "main.rs" {
                files.push((name, fs::read_to_string(path).unwrap()));
            }
        }
    }
    Crate::of(files)
}

/// Each module of the table, with those in its last column.
fn table() -> BTreeMap<String, BTreeSet<String>> {
    let text = fs::read_to_string(project().join("docs/architecture.md")).unwrap();
    let rows = text.lines().skip_while(|line| !line.starts_with("| Module |")).skip(2);
    let row = |row: &str| {
        let cells = Vec::from_iter(row.split('|'));
        let used = cells[3].split('`').skip(1).step_by(2).map(str::to_owned).collect();
        (cells[1].trim_matches([' ', '`']).to_owned(), used)
    };
    rows.take_while(|line| line.starts_with('|')).map(row).collect()
}

#[test]
fn each_module_uses_only_what_the_table_allows() {
    let (table, code) = (table(), rushlight());
    assert!(
        table.keys().eq(BTreeSet::from_iter(code.0.keys().map(|file| &file[0]))),
        "the table lists other modules"
    );
    let mut wrong = Vec::new();
    for file in code.0.keys() {
        let allowed = reached(&file[0], |module| &table[module]);
        assert!(!allowed.contains(&file[0]), "the table leads from {} back to itself", file[0]);
        let is_wrong = |other: &ItemPath| other[0] != file[0] && !allowed.contains(&other[0]);
        let imports = code.imports_of(file).into_iter().filter(is_wrong);
        wrong.extend(imports.map(|other| format!("{} uses {}", file.join("/"), other.join("/"))));
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let circles = rushlight().circles();
    assert!(circles.is_empty(), "{circles:#?}");
}

#[test]
fn a_circle_is_found_through_a_re_export_but_not_through_a_test() {
    let circles = |last: &str| {
        let files = [
            ("a/mod.rs", "mod one; mod two; pub use one::One;"),
            ("a/one.rs", "use super::two::Two; pub struct One(Two);"),
            ("a/two.rs", last),
        ];
        Crate::of(files.map(|(name, text)| (name.to_owned(), text.to_owned()))).circles()
    };
    assert!(circles("pub struct Two(Box<crate::a::One>);").iter().eq([&["a/one", "a/two"]]));
    assert!(circles("pub struct Two; #[cfg(test)] mod tests { use crate::a::One; }").is_empty());
}
