//! Judging one shot against its references, and putting the result in words.

use std::path::Path;

use image::RgbImage;

use super::pictures;
use super::references::{self, FAILURE_SUFFIXES, References, Stem};
use super::text_changes::TextChanges;
use super::text_form;
use super::vintage::{Age, Vintage};
use crate::frame::Frame;
use crate::grid::Rect;
use crate::render::encode_png;
use crate::source::{Diagnostic, FILE_LIMIT, FILE_LIMIT_MIB, Source, replace_file};
use crate::tools::output::free_name_beside;

#[derive(Clone, Copy)]
pub struct Policy {
    /// Write whichever reference is missing or differs.
    pub update: bool,
    /// Count an outdated reference as a failure.
    pub is_strict: bool,
}

/// A shot as it comes out now.
pub struct Taken {
    pub frame: Frame,
    pub map: Rect,
    pub text: String,
    pub picture: Option<RgbImage>,
    pub tolerance: u8,
    pub vintage: Vintage,
    /// Whether it was taken with `--map --flat`, whose pixels no look changes.
    pub is_flat_map: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Passed,
    /// Its references were written for the first time.
    New,
    Updated,
    /// It differs only in what may change between releases.
    Outdated,
    /// It differs from its references, or has none.
    Failed,
    /// It could not be taken or judged.
    Broken,
}

impl Outcome {
    pub fn is_failure(self) -> bool {
        matches!(self, Self::Failed | Self::Broken)
    }
}

#[derive(Clone)]
pub struct Verdict {
    pub scene: String,
    pub shot: Option<String>,
    pub(super) stem: Stem,
    pub outcome: Outcome,
    /// What differs or went wrong, a line each, with the gist first.
    pub findings: Vec<String>,
    pub(super) evidence: Evidence,
}

/// What a failure leaves to look at. The pictures are PNG files.
#[derive(Clone, Default)]
pub(super) struct Evidence {
    pub expected: Option<Png>,
    pub actual: Option<Png>,
    pub diff: Option<Png>,
    pub text: Option<String>,
}

#[derive(Clone)]
pub(super) struct Png {
    pub size: (u32, u32),
    pub bytes: Vec<u8>,
}

impl Png {
    fn of(picture: &RgbImage) -> Self {
        Self { size: picture.dimensions(), bytes: encode_png(picture) }
    }
}

impl Evidence {
    /// Each file's suffix and contents.
    pub fn files(&self) -> impl Iterator<Item = (&'static str, &[u8])> {
        let [expected, actual, diff] =
            [&self.expected, &self.actual, &self.diff].map(|png| png.as_ref().map(|png| &png.bytes[..]));
        let contents = [expected, actual, diff, self.text.as_ref().map(String::as_bytes)];
        FAILURE_SUFFIXES.into_iter().zip(contents).filter_map(|(suffix, bytes)| Some((suffix, bytes?)))
    }
}

/// A reference, or in words why there is none to compare with.
fn load<T>(path: &Path, read: impl Fn(&Path) -> Result<T, Diagnostic>) -> Result<T, String> {
    if !path.exists() {
        return Err(format!("there is no reference {}", path.display()));
    }
    read(path).map_err(|fault| fault.headline())
}

impl Verdict {
    pub(super) fn of(scene: &str, shot: Option<&str>) -> Self {
        Self {
            scene: scene.to_owned(),
            shot: shot.map(str::to_owned),
            stem: shot.into_iter().fold(Stem::of_scene(scene), Stem::with_shot),
            outcome: Outcome::Passed,
            findings: Vec::new(),
            evidence: Evidence::default(),
        }
    }

    /// `SCENE` or `SCENE/SHOT`.
    pub fn name(&self) -> String {
        self.shot.as_ref().map_or_else(|| self.scene.clone(), |shot| format!("{}/{shot}", self.scene))
    }

    pub(super) fn broken(self, fault: &Diagnostic) -> Self {
        Self {
            outcome: Outcome::Broken,
            findings: fault.to_string().lines().map(str::to_owned).collect(),
            ..self
        }
    }

    pub(super) fn judge(
        self,
        taken: Taken,
        references: &References,
        Policy { update, is_strict }: Policy,
    ) -> Result<Self, Diagnostic> {
        let (text_path, picture_path) =
            (references.path(&self.stem, "txt")?, references.path(&self.stem, "png")?);
        let old_text = load(&text_path, Source::read);
        let age = old_text.as_ref().map_or(Age::Current, |source| taken.vintage.age_of(&source.text));
        if let Ok(source) = &old_text
            && (age == Age::Newer || text_form::format_of(&source.text) > Some(text_form::FORMAT))
        {
            return Err(source
                .error("this reference is in a newer format, and is left alone")
                .with_help("use a newer Rushlight"));
        }
        let is_behind = age != Age::Current
            || old_text.as_ref().is_ok_and(|source| !text_form::is_complete(&source.text));
        let has_a_text_form =
            old_text.as_ref().is_ok_and(|source| text_form::format_of(&source.text).is_some());
        let text_changes = old_text.map(|source| TextChanges::between(&source.text, &taken.text));
        let text_differs = !text_changes.as_ref().is_ok_and(TextChanges::is_empty);

        let old_picture = taken.picture.as_ref().map(|_| load(&picture_path, pictures::read));
        let (old_picture, no_picture) = old_picture.map_or((None, None), |old| (old.clone().ok(), old.err()));
        let tile_at = |pixel| taken.frame.tile_showing(pixel).filter(|&tile| taken.map.contains(tile));
        let pair = old_picture.as_ref().zip(taken.picture.as_ref());
        let picture_changes =
            pair.and_then(|(old, new)| pictures::compare(old, new, taken.tolerance, tile_at));
        let picture_differs = no_picture.is_some() || picture_changes.is_some();
        if !(text_differs || picture_differs || update && is_behind) {
            return Ok(self);
        }

        let is_promise_kept = !text_changes.as_ref().is_ok_and(TextChanges::breaks_a_promise)
            && no_picture.is_none()
            && !(taken.is_flat_map && picture_differs);
        let excuse = match age {
            Age::EarlierCampaign => Some("its reference shows a place that an earlier Rushlight made"),
            Age::EarlierLook if is_promise_kept => Some(
                "its reference has an earlier look; the light, sight, glyphs and placed things are the same",
            ),
            _ => None,
        };
        if let Some(excuse) = excuse
            && !update
            && !is_strict
        {
            return Ok(Self { outcome: Outcome::Outdated, findings: vec![excuse.to_owned()], ..self });
        }

        let mut findings = Vec::from_iter(excuse.map(str::to_owned));
        if text_differs || picture_differs {
            findings.extend(text_changes.map_or_else(|missing| vec![missing], TextChanges::findings));
        } else {
            findings = vec!["it now names its look, and holds what is placed and defined".to_owned()];
        }
        findings.extend(
            no_picture.into_iter().chain(picture_changes.as_ref().map(|changes| changes.summary.clone())),
        );
        if !update {
            let evidence = Evidence {
                expected: old_picture.as_ref().map(Png::of),
                actual: taken.picture.as_ref().map(Png::of),
                diff: picture_changes.map(|changes| Png::of(&changes.diff)),
                text: Some(taken.text),
            };
            return Ok(Self { outcome: Outcome::Failed, findings, evidence, ..self });
        }

        let is_new = !text_path.exists() && !picture_path.exists();
        let text = (text_differs || is_behind).then(|| (text_path, taken.text.into_bytes()));
        // With new text, even a slight change is kept, so that slight changes cannot pile up.
        let picture = taken.picture.filter(|picture| old_picture.as_ref() != Some(picture));
        let files = Vec::from_iter(
            text.into_iter().chain(picture.map(|picture| (picture_path, encode_png(&picture)))),
        );
        if files.iter().any(|(_, bytes)| bytes.len() as u64 > FILE_LIMIT) {
            let cause =
                format!("its reference would be past the limit of {FILE_LIMIT_MIB} MiB, and is not written");
            return Err(Diagnostic::new(cause).with_help("take a `crop` of the map, or several"));
        }
        for (path, bytes) in files {
            if !has_a_text_form && let Ok(stranger) = std::fs::read(&path) {
                let copy = free_name_beside(&path);
                replace_file(&copy, &stranger)?;
                findings.push(format!(
                    "the file in its place was no reference, and is kept as {}",
                    copy.display()
                ));
            }
            references::replace(&path, &bytes)?;
        }
        Ok(if is_new {
            Self { outcome: Outcome::New, ..self }
        } else {
            Self { outcome: Outcome::Updated, findings, ..self }
        })
    }
}
