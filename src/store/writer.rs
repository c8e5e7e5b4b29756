//! Writes one game's files on a thread of their own, so that play does not wait for the disk.
//!
//! A page has no threads, and its storage does not wait, so there each job is done as it is given.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;

use super::recording::{RecordingEnd, RecordingWriter};
use super::{Home, Label, Save, Score, Slot, Step};
use crate::app::SavedPlay;
use crate::source::Diagnostic;

pub enum Job {
    Save(Label, Box<SavedPlay>),
    /// The same, after play has jumped back. The recording goes on in a new file.
    Restart(Label, Box<SavedPlay>),
    /// The game is over, so its save goes. A run leaves a score and a summary.
    End(Option<(Score, String)>),
}

/// What came of a job. A game can be saved though it cannot be recorded.
#[derive(Debug, PartialEq)]
pub struct Written {
    pub save: Result<(), Diagnostic>,
    pub recording: Result<(), Diagnostic>,
}

pub struct SaveWriter {
    jobs: Option<Sender<(Vec<Step>, Job)>>,
    /// Each with the number of jobs that it answers.
    results: Receiver<(usize, Written)>,
    unfinished: usize,
    thread: Option<JoinHandle<()>>,
    /// Where there is no thread, what it would have had.
    at_hand: Option<(Files, Sender<(usize, Written)>)>,
}

/// The writing thread's side.
struct Files {
    home: Home,
    slot: Slot,
    recording: RecordingWriter,
}

impl Files {
    fn work(mut self, jobs: Receiver<(Vec<Step>, Job)>, results: Sender<(usize, Written)>) {
        let (mut steps, mut count) = (Vec::new(), 0);
        // A recording starts from a save, so until one has, no save may be skipped.
        let mut may_skip = false;
        let mut next = jobs.recv().ok();
        while let Some((more, job)) = next {
            steps.extend(more);
            count += 1;
            next = jobs.try_recv().ok();
            let is_overtaken = matches!((&job, &next), (Job::Save(..), Some((_, Job::Save(..)))));
            if !(is_overtaken && may_skip) {
                self.recording.append(&std::mem::take(&mut steps));
                results.send((std::mem::take(&mut count), self.carry_out(job))).ok();
                may_skip = true;
            }
            next = next.or_else(|| jobs.recv().ok());
        }
    }

    fn carry_out(&mut self, job: Job) -> Written {
        match job {
            Job::Save(label, play) => {
                let recording = self.recording.begin_unless_running(&play.game);
                Written {
                    save: self.slot.write(&Save { label, recorded: self.recording.end, play: *play }),
                    recording,
                }
            }
            Job::Restart(label, play) => {
                self.recording.end = None;
                self.carry_out(Job::Save(label, play))
            }
            Job::End(score) => {
                let id = &self.slot.place.id;
                let scored =
                    score.map_or(Ok(()), |(score, summary)| self.home.add_score(id, &score, &summary));
                // If the score cannot be written, the save stays, and continuing it tries again.
                Written { save: scored.and_then(|()| self.slot.remove()), recording: Ok(()) }
            }
        }
    }
}

impl SaveWriter {
    pub fn new(home: Home, slot: Slot, recorded: Option<RecordingEnd>) -> Self {
        let ((jobs, inbox), (outbox, results)) = (channel(), channel());
        let files = Files { recording: RecordingWriter::new(&home, &slot.place.id, recorded), home, slot };
        let (thread, at_hand) = match cfg!(target_family = "wasm") {
            true => (None, Some((files, outbox))),
            false => (Some(std::thread::spawn(move || files.work(inbox, outbox))), None),
        };
        Self { jobs: Some(jobs), results, unfinished: 0, thread, at_hand }
    }

    /// `steps` are those since the last job.
    pub fn give(&mut self, steps: Vec<Step>, job: Job) {
        if let Some((files, outbox)) = &mut self.at_hand {
            files.recording.append(&steps);
            self.unfinished += usize::from(outbox.send((1, files.carry_out(job))).is_ok());
        } else if self.jobs.as_ref().is_some_and(|jobs| jobs.send((steps, job)).is_ok()) {
            self.unfinished += 1;
        }
    }

    pub fn is_idle(&self) -> bool {
        self.unfinished == 0
    }

    /// What came of the latest job to finish since the last call. It `waits` for all of them, or for none.
    pub fn collect(&mut self, waits: bool) -> Option<Written> {
        let mut latest = None;
        while !self.is_idle() {
            let Some((count, written)) =
                (if waits { self.results.recv().ok() } else { self.results.try_recv().ok() })
            else {
                break;
            };
            (self.unfinished, latest) = (self.unfinished - count, Some(written));
        }
        latest
    }
}

/// Finishes its jobs, and lets go of the lock, even while a panic unwinds.
impl Drop for SaveWriter {
    fn drop(&mut self) {
        self.jobs = None;
        self.thread.take().map(JoinHandle::join);
    }
}
