//! Writes one game's files on a thread of their own, so that play does not wait for the disk.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;

use super::recording::{Tape, TapeEnd};
use super::{Home, Label, Save, Score, Slot, Step};
use crate::app::Kept;
use crate::source::Diagnostic;

pub enum Job {
    Save(Label, Box<Kept>),
    /// The game is over, so its save goes. A run leaves a score and a summary.
    End(Option<(Score, String)>),
}

type Written = Result<(), Diagnostic>;

pub struct Keeper {
    jobs: Option<Sender<(Vec<Step>, Job)>>,
    results: Receiver<(usize, Written)>,
    unfinished: usize,
    thread: Option<JoinHandle<()>>,
}

impl Keeper {
    pub fn new(home: Home, mut slot: Slot, tape_end: Option<TapeEnd>) -> Self {
        let ((jobs, inbox), (outbox, results)) = (channel::<(Vec<Step>, Job)>(), channel());
        let work = move || {
            let mut tape = Tape::new(&home, &slot.place.id, tape_end);
            for (index, (mut steps, mut job)) in inbox.iter().enumerate() {
                // Of the saves that have piled up, only the last matters; but a recording starts from the first.
                let (mut count, is_recording) = (1, index > 0 && tape.end.is_some());
                for (more, later) in inbox.try_iter().take(if is_recording { usize::MAX } else { 0 }) {
                    steps.extend(more);
                    (job, count) = (later, count + 1);
                }
                tape.append(&steps);
                let written = match job {
                    Job::Save(label, kept) => {
                        let recorded = tape.begin_unless_running(&kept.game);
                        slot.write(&Save { label, tape: tape.end, kept: *kept }).and(recorded)
                    }
                    Job::End(score) => {
                        let scored = score
                            .iter()
                            .try_for_each(|(score, summary)| home.add_score(&slot.place.id, score, summary));
                        slot.remove().and(scored)
                    }
                };
                outbox.send((count, written)).ok();
            }
        };
        Self { jobs: Some(jobs), results, unfinished: 0, thread: Some(std::thread::spawn(work)) }
    }

    /// `steps` are those since the last job.
    pub fn give(&mut self, steps: Vec<Step>, job: Job) {
        self.unfinished +=
            usize::from(self.jobs.as_ref().is_some_and(|jobs| jobs.send((steps, job)).is_ok()));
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
impl Drop for Keeper {
    fn drop(&mut self) {
        self.jobs = None;
        self.thread.take().map(JoinHandle::join);
    }
}
