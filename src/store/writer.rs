//! Writes one game's files on a thread of their own, so that play does not wait for the disk.
//!
//! A page has no threads, and its storage does not wait, so there each job is done as it is given.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;

use super::recording::{RecordingEnd, RecordingWriter};
use super::{Home, Label, Save, Score, Slot, Stretch};
use crate::app::SavedPlay;
use crate::source::Diagnostic;

pub enum Job {
    Save(Label, Box<SavedPlay>),
    /// The same, after play has jumped back. The recording goes on in a new file.
    Restart(Label, Box<SavedPlay>),
    /// The game is over, so its save goes. A run leaves a score and a summary.
    End {
        is_won: bool,
        score: Option<(Score, String)>,
    },
}

/// What came of a job. A game can be saved though it cannot be recorded.
#[derive(Debug, PartialEq)]
pub struct Written {
    pub save: Result<(), Diagnostic>,
    pub recording: Result<(), Diagnostic>,
}

pub struct SaveWriter {
    jobs: Option<Sender<(Stretch, Job)>>,
    results: Receiver<Written>,
    unfinished: usize,
    thread: Option<JoinHandle<()>>,
    /// Where there is no thread, what it would have had.
    at_hand: Option<(Files, Sender<Written>)>,
}

/// The writing thread's side.
struct Files {
    home: Home,
    slot: Slot,
    recording: RecordingWriter,
    /// Until the first save of a game that was not continued.
    is_new: bool,
}

impl Files {
    fn work(mut self, jobs: Receiver<(Stretch, Job)>, results: Sender<Written>) {
        for (stretch, job) in jobs {
            results.send(self.write(&stretch, job)).ok();
        }
    }

    fn write(&mut self, stretch: &Stretch, job: Job) -> Written {
        self.recording.append(stretch);
        let written = self.carry_out(job, stretch.is_cut_off);
        // With its save written, the game cannot be taken for one that is over.
        if written.save.is_ok() && self.slot.exists() && std::mem::take(&mut self.is_new) {
            self.home.list_as_expendable(&self.slot.place.id);
            self.home.trim_recordings();
        }
        written
    }

    fn carry_out(&mut self, job: Job, is_cut_off: bool) -> Written {
        match job {
            Job::Save(label, play) => {
                let recording = self.recording.begin_unless_running(&play.game, is_cut_off);
                Written {
                    save: self.slot.write(&Save { label, recorded: self.recording.end, play: *play }),
                    recording,
                }
            }
            Job::Restart(label, play) => {
                self.recording.end = None;
                self.carry_out(Job::Save(label, play), is_cut_off)
            }
            Job::End { is_won, score } => {
                let id = &self.slot.place.id;
                let kept = if is_won { self.home.keep_the_recording(id) } else { Ok(()) };
                let scored = kept.and_then(|()| {
                    score.map_or(Ok(()), |(score, summary)| self.home.add_score(id, &score, &summary))
                });
                // If the score cannot be written, the save stays, and continuing it tries again.
                Written { save: scored.and_then(|()| self.slot.remove()), recording: Ok(()) }
            }
        }
    }
}

impl SaveWriter {
    pub fn new(home: Home, slot: Slot, recorded: Option<RecordingEnd>) -> Self {
        let ((jobs, inbox), (outbox, results)) = (channel(), channel());
        let recording = RecordingWriter::new(&home, &slot.place.id, recorded);
        let files = Files { is_new: !slot.exists(), recording, home, slot };
        let (thread, at_hand) = match cfg!(target_family = "wasm") {
            true => (None, Some((files, outbox))),
            false => (Some(std::thread::spawn(move || files.work(inbox, outbox))), None),
        };
        Self { jobs: Some(jobs), results, unfinished: 0, thread, at_hand }
    }

    /// `stretch` is what was played since the last job.
    pub fn give(&mut self, stretch: Stretch, job: Job) {
        if let Some((files, outbox)) = &mut self.at_hand {
            self.unfinished += usize::from(outbox.send(files.write(&stretch, job)).is_ok());
        } else if self.jobs.as_ref().is_some_and(|jobs| jobs.send((stretch, job)).is_ok()) {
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
            let Some(written) = (if waits { self.results.recv().ok() } else { self.results.try_recv().ok() })
            else {
                break;
            };
            (self.unfinished, latest) = (self.unfinished - 1, Some(written));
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
