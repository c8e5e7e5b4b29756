//! Finding a saved game, and going on with it.

use std::sync::Arc;

use super::Session;
use crate::app::Host;
use crate::mapgen::Lamphouse;
use crate::source::{Assets, Diagnostic, file_name};
use crate::store::{Label, SaveFiles, SaveWriter, Score, Slot, Unreadable};
use crate::ui::{Request, SaveList};

/// As many as a menu has digits for, and as fit on a small screen.
const MOST_SAVES_LISTED: usize = 9;
const MOST_SCORES_LISTED: usize = 12;

/// Which save `--continue` means.
pub struct Wanted {
    pub of: Option<String>,
    pub seed: Option<u64>,
}

fn line(label: Result<Label, Unreadable>) -> String {
    match label {
        Ok(Label { place, turn, seed: Some(seed), .. }) => format!("{place}, turn {turn}, seed {seed}"),
        Ok(Label { place, turn, .. }) => format!("{place}, turn {turn}"),
        Err(Unreadable::Newer) => "A game from a newer Rushlight".to_owned(),
        Err(_) => "A game that cannot be read".to_owned(),
    }
}

/// Why a save was not continued.
enum Setback {
    /// It has been set aside, and there is an earlier one.
    Damaged(Diagnostic),
    Final(Diagnostic),
}

impl Session {
    /// The saves that no copy of the program is playing, with their labels, latest first.
    fn free_saves(&self) -> impl Iterator<Item = (SaveFiles, Result<Label, Unreadable>)> {
        let is_free = |save: &SaveFiles| {
            self.in_play.as_ref().is_none_or(|in_play| in_play.id != save.id) && save.claim().is_some()
        };
        self.home.saves().into_iter().filter(is_free).map(|save| (save.clone(), save.label()))
    }

    /// A level or a packed game lists only its own saves. Otherwise it is runs, and the tutorial.
    pub(super) fn list_saves(&mut self) {
        let is_ours =
            |label: &Label| label.of.as_deref().filter(|&of| of != super::TUTORIAL) == self.of.as_deref();
        let ours = self.free_saves().filter(|(_, label)| label.as_ref().map_or(self.of.is_none(), is_ours));
        let (others, saves) = ours.take(MOST_SAVES_LISTED).map(|(save, label)| (save, line(label))).unzip();
        let ended = self.home.scores();
        let scores = ended.iter().take(MOST_SCORES_LISTED).map(Score::line).collect();
        let nights_won = ended.iter().filter_map(Score::night_won).max().unwrap_or(0);
        let met = ended.into_iter().flat_map(|score| score.met).collect();
        self.others = others;
        let (is_saving, offers_a_playtest) = (self.in_play.is_some(), self.app.packed_title().is_some());
        self.app.ui_mut().save_list =
            SaveList { is_saving, saves, scores, met, nights_won, offers_a_playtest };
    }

    /// For a player who has only text, and so no list to see them in.
    pub fn mention_other_runs(&mut self) {
        if self.of.is_some() {
            return;
        }
        let latest = self.app.ui().save_list.saves.first();
        self.warnings.extend(latest.map(|line| {
            Diagnostic::new(format!("another game is in progress, and is kept: {line}"))
                .with_help("the menu, on <esc>, lists the saved games")
        }));
    }

    /// Starting a single level again is the end of any earlier try at it. Of longer games, only the
    /// same one goes, if it was never begun. Nothing goes until the new game is on disk.
    pub(super) fn drop_earlier_tries(&mut self, new: &Label, is_short: bool) {
        let is_the_same = |old: &Label| {
            (&old.of, old.seed, old.first_depth, &old.assets)
                == (&new.of, new.seed, new.first_depth, &new.assets)
        };
        let is_spent =
            |old: &Label| if is_short { old.of == new.of } else { old.turn == 0 && is_the_same(old) };
        let earlier = self
            .free_saves()
            .take(4 * MOST_SAVES_LISTED)
            .filter(|(_, label)| label.as_ref().is_ok_and(is_spent));
        let earlier = Vec::from_iter(earlier.map(|(save, _)| save));
        if earlier.is_empty() {
            return;
        }
        self.hear_from_the_disk(true);
        if self.in_play.as_ref().is_some_and(|in_play| !in_play.is_failing) {
            self.warnings.extend(earlier.iter().filter_map(|save| save.claim()?.remove().err()));
            self.list_saves();
        }
    }

    /// With no run to continue, the latest level will do. If the save is damaged, it `asks` before
    /// taking the previous one.
    pub fn resume_latest(&mut self, wanted: &Wanted, asks: bool) -> Result<(), Diagnostic> {
        let is_wanted = |label: &Label| {
            label.of == wanted.of
                && wanted.seed.is_none_or(|seed| label.seed == Some(seed) || label.of.is_some())
        };
        let exact =
            self.free_saves().find(|(_, label)| label.as_ref().map_or(wanted.of.is_none(), is_wanted));
        let any =
            || if wanted.of.is_none() && wanted.seed.is_none() { self.free_saves().next() } else { None };
        let Some((save, _)) = exact.or_else(any) else {
            let is_in_use =
                self.home.saves().iter().any(|save| save.label().is_ok_and(|label| is_wanted(&label)));
            return Err(Diagnostic::new(if is_in_use {
                "that game is open in another copy of Rushlight"
            } else {
                "there is no such saved game to continue"
            }));
        };
        loop {
            match self.resume(&save) {
                Ok(()) => return Ok(()),
                Err(Setback::Final(fault)) => return Err(fault),
                Err(Setback::Damaged(fault)) if asks => {
                    self.offer_the_previous(save, &fault);
                    return Ok(());
                }
                Err(Setback::Damaged(fault)) => {
                    self.warnings.push(fault.with_help("the previous save is taken instead"))
                }
            }
        }
    }

    pub(super) fn resume_or_ask(&mut self, index: usize) {
        let Some(save) = self.others.get(index).cloned() else { return };
        match self.resume(&save) {
            Ok(()) => {}
            Err(Setback::Damaged(fault)) => self.offer_the_previous(save, &fault),
            Err(Setback::Final(fault)) => {
                self.app.ui_mut().tell("That game cannot be continued", &fault.headline(), None)
            }
        }
    }

    fn offer_the_previous(&mut self, save: SaveFiles, fault: &Diagnostic) {
        let choice = format!("Go on from {}", line(save.label()));
        self.others.push(save);
        let request = Request::Resume(self.others.len() - 1);
        let text =
            "The latest save is damaged, and has been set aside. The one before it is a few turns older.";
        self.app.ui_mut().tell("A damaged save", text, Some((&choice, request)));
        self.warnings.push(fault.clone());
    }

    fn resume(&mut self, save: &SaveFiles) -> Result<(), Setback> {
        let file = save.latest();
        let about_it = |cause: String| Diagnostic::new(cause).in_file(file.display());
        let slot = save
            .claim()
            .ok_or_else(|| Setback::Final(about_it("it is open in another copy of Rushlight".to_owned())))?;
        self.secure();
        match self.put_in_play(slot) {
            Ok(()) => Ok(()),
            Err((slot, fault @ Unreadable::Damaged(_))) => {
                let aside = slot.set_aside().map_err(Setback::Final)?;
                let fault = about_it(format!("{fault}. It is kept as {}", file_name(&aside)));
                Err(if slot.exists() {
                    Setback::Damaged(fault)
                } else {
                    Setback::Final(fault.with_help("there is no earlier save of that game"))
                })
            }
            Err((_, fault)) => Err(Setback::Final(about_it(fault.to_string()))),
        }
    }

    fn put_in_play(&mut self, slot: Slot) -> Result<(), (Slot, Unreadable)> {
        let restored = slot.read().and_then(|save| {
            let lamphouse = self.lamphouse_for(&save.label);
            self.app
                .resume(save.play, &lamphouse)
                .map_err(Unreadable::Damaged)
                .map(|()| (save.label, save.recorded))
        });
        let (label, recorded) = match restored {
            Ok(restored) => restored,
            Err(fault) => return Err((slot, fault)),
        };
        self.of = label.of.clone().filter(|of| of != super::TUTORIAL);
        self.follow(slot.place.id.clone(), label, SaveWriter::new(self.home.clone(), slot, recorded));
        self.end_if_over();
        self.app.reopen_menus();
        Ok(())
    }

    /// A run goes on with the `--assets` that it began with, if those can still be read.
    fn lamphouse_for(&mut self, label: &Label) -> Arc<Lamphouse> {
        let own = (label.assets != self.assets && label.of.is_none())
            .then(|| Lamphouse::load(&Assets::new(label.assets.as_ref().map(Into::into))));
        match own {
            Some(Ok(lamphouse)) => return Arc::new(lamphouse),
            Some(Err(fault)) => {
                self.warnings.push(fault.with_help("the run goes on without the --assets that it began with"))
            }
            None => {}
        }
        Arc::clone(&self.lamphouse)
    }
}
