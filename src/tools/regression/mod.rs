//! Screenshot regression tests: a folder of scenes, each compared with its references.
//!
//! A shot has two references. Its text form must match exactly, and says whether the light or the
//! glyphs changed. Its picture is compared pixel by pixel, and catches what only the shader does.

mod html;
mod junit;
mod pictures;
mod references;
mod scene;
mod text_changes;
mod text_form;
mod verdict;
mod vintage;
mod wording;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use references::{References, Stem};
use scene::Scene;
pub use scene::shot_tables;
use verdict::Taken;
pub use verdict::{Outcome, Policy, Verdict};
use vintage::Vintage;

use crate::content::Content;
use crate::level::describes_a_game;
use crate::mapgen::Lamphouse;
use crate::render::OffscreenRenderer;
use crate::source::{Assets, Diagnostic, Name, Source, toml_files_in};
use crate::tools::staging::{Medium, ShotOptions};

pub struct Suite {
    scene_files: Vec<PathBuf>,
    references: References,
    assets: Assets,
    lamphouse: Arc<Lamphouse>,
    /// The definitions without `assets`.
    built_in: Content,
}

pub struct Run<'a> {
    /// Without one, only the text forms are compared.
    pub offscreen: Option<OffscreenRenderer>,
    pub policy: Policy,
    /// A shot is taken if its name holds any of these, or if there are none.
    pub filters: &'a [String],
    pub on_verdict: &'a mut dyn FnMut(&Verdict),
    pub on_warning: &'a dyn Fn(&Diagnostic),
}

pub struct Report {
    pub adapter: Option<String>,
    pub verdicts: Vec<Verdict>,
    /// References that no scene makes, and that the filters let through.
    pub orphans: Vec<PathBuf>,
    /// Each shot that has no reference, with an orphan that shows the same.
    pub renamed: Vec<(String, PathBuf)>,
}

impl Report {
    pub fn failures(&self) -> impl Iterator<Item = &Verdict> {
        self.verdicts.iter().filter(|verdict| verdict.outcome.is_failure())
    }

    /// One line, such as "3 passed, 1 failed".
    pub fn tally(&self) -> String {
        let count = |outcome| self.verdicts.iter().filter(|verdict| verdict.outcome == outcome).count();
        let written = count(Outcome::New) + count(Outcome::Updated);
        let written = if written > 0 { format!(", {written} written") } else { String::new() };
        let outdated = match count(Outcome::Outdated) {
            0 => String::new(),
            outdated => format!(", {outdated} outdated"),
        };
        format!("{} passed, {} failed{outdated}{written}", count(Outcome::Passed), self.failures().count())
    }

    pub fn drawn_by(&self) -> &str {
        self.adapter.as_deref().unwrap_or("none, so only text was compared")
    }
}

impl Suite {
    pub fn open(folder: &Path, assets: Assets) -> Result<Self, Diagnostic> {
        let mut scene_files = toml_files_in(folder)?;
        scene_files.retain(|file| !describes_a_game(file));
        if scene_files.is_empty() {
            return Err(Diagnostic::new("there are no scenes in this folder")
                .in_file(folder.display())
                .with_help("each .toml file directly in it is a scene; any level file will do"));
        }
        let lamphouse = Arc::new(Lamphouse::load(&assets)?);
        Ok(Self {
            scene_files,
            references: References::in_folder(folder)?,
            assets,
            lamphouse,
            built_in: Content::load(&Assets::default())?,
        })
    }

    /// Takes and judges the shots. A scene's own faults become verdicts, and stop nothing.
    pub fn run(&self, mut run: Run) -> Result<Report, Diagnostic> {
        let mut verdicts = Vec::new();
        let (mut made, mut unread) = (BTreeSet::new(), BTreeSet::new());
        for path in &self.scene_files {
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            let first_new = verdicts.len();
            match Scene::read(path, &self.lamphouse.content) {
                Ok(scene) => verdicts.extend(self.judge_scene(&name, &scene, &mut made, &mut run)),
                Err(fault) => {
                    // Its shots are not known, so none of its references may be called an orphan.
                    unread.insert(Stem::of_scene(&name));
                    verdicts.extend(run.picks(&name).then(|| Verdict::of(&name, None).broken(&fault)));
                }
            }
            verdicts[first_new..].iter().for_each(&mut run.on_verdict);
        }
        let orphans = self
            .references
            .orphans(|stem| made.contains(&stem.folded()) || unread.iter().any(|scene| stem.is_of(scene)));
        let renamed = self.find_renamed(&verdicts, &orphans);
        let orphans =
            Vec::from_iter(orphans.into_iter().filter(|path| run.picks(&Stem::of_file(path).shot_name())));
        if verdicts.is_empty() && orphans.is_empty() {
            return Err(Diagnostic::new(format!("no scene's name holds `{}`", run.filters.join("` or `"))));
        }
        Ok(Report {
            adapter: run.offscreen.map(|offscreen| offscreen.adapter().to_owned()),
            verdicts,
            orphans,
            renamed,
        })
    }

    fn find_renamed(&self, verdicts: &[Verdict], orphans: &[PathBuf]) -> Vec<(String, PathBuf)> {
        let has_no_reference =
            |verdict: &&Verdict| self.references.path(&verdict.stem, "txt").is_ok_and(|path| !path.exists());
        let new = Vec::from_iter(
            verdicts.iter().filter(|verdict| verdict.outcome == Outcome::Failed).filter(has_no_reference),
        );
        let mut renamed = Vec::new();
        for (orphan, source) in orphans.iter().filter_map(|path| Some((path, Source::read(path).ok()?))) {
            let shows_the_same = |verdict: &&&Verdict| {
                verdict
                    .evidence
                    .text
                    .as_ref()
                    .is_some_and(|text| text_changes::show_the_same_tiles(&source.text, text))
            };
            renamed.extend(new.iter().find(shows_the_same).map(|verdict| (verdict.name(), orphan.clone())));
        }
        renamed
    }

    fn judge_scene(
        &self,
        name: &str,
        scene: &Scene,
        made: &mut BTreeSet<String>,
        run: &mut Run,
    ) -> Vec<Verdict> {
        let mut verdicts = Vec::new();
        for shot in &scene.shots {
            let verdict = Verdict::of(name, shot.get_ref().name.as_deref());
            let is_first = made.insert(verdict.stem.folded());
            if !run.picks(&verdict.name()) {
                continue;
            }
            let taken = match is_first {
                true => self.take(scene, shot.get_ref(), run.offscreen.as_mut()),
                false => Err(Diagnostic::new("an earlier shot has this name, letter case aside")
                    .with_help("give each shot its own `name`")),
            };
            let judged = taken.and_then(|taken| verdict.clone().judge(taken, &self.references, run.policy));
            verdicts.push(judged.unwrap_or_else(|fault| verdict.broken(&scene.locate(fault, shot))));
        }
        if !verdicts.is_empty() {
            scene.warnings.iter().for_each(run.on_warning);
        }
        verdicts
    }

    fn take(
        &self,
        scene: &Scene,
        options: &ShotOptions,
        offscreen: Option<&mut OffscreenRenderer>,
    ) -> Result<Taken, Diagnostic> {
        options.check().map_err(Diagnostic::new)?;
        let mut app = options.open(scene.level.clone(), &self.lamphouse, &self.assets)?;
        app.ui_mut().key_meanings = scene.key_meanings;
        let frame = options.shoot(&mut app, Medium::Picture).map_err(Diagnostic::new)?;
        let picture = offscreen.map(|offscreen| offscreen.render(&frame, options.draw_options()));
        let vintage = Vintage::today(scene.level.is_none() || options.title);
        Ok(Taken {
            text: text_form::write(&frame, &app, &self.built_in, vintage),
            vintage,
            is_flat_map: options.map && options.flat,
            picture: picture.transpose().map_err(Diagnostic::new)?,
            tolerance: options.tolerance.map_or(pictures::USUAL_TOLERANCE, |tolerance| tolerance as u8),
            map: app.game().level().tiles.bounds(),
            frame,
        })
    }

    /// Replaces the last run's failures with this one's. Returns the page that shows them, if any.
    pub fn leave_failures(
        &self,
        report: &Report,
        on_warning: &dyn Fn(&Diagnostic),
    ) -> Result<Option<PathBuf>, Diagnostic> {
        let taken = BTreeSet::from_iter(report.verdicts.iter().map(|verdict| &verdict.stem));
        self.references.clear_failures(|stem| taken.contains(stem))?;
        for verdict in report.failures() {
            for (suffix, bytes) in verdict.evidence.files() {
                self.references.write_failure(&format!("{}{suffix}", verdict.stem), bytes)?;
            }
        }
        if report.failures().next().is_none() {
            return Ok(None);
        }
        let (page, warning) = self.references.write_page(&html::page(report))?;
        warning.iter().for_each(on_warning);
        Ok(Some(page))
    }
}

impl Run<'_> {
    fn picks(&self, name: &str) -> bool {
        let name = Name::new(name);
        self.filters.is_empty()
            || self.filters.iter().any(|filter| name.as_str().contains(Name::new(filter).as_str()))
    }
}
