//! The report as JUnit XML, which CI services show test by test.

use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

use super::{Outcome, Report, Verdict};
use crate::source::printable_text;

const SUITE: &str = "rushlight";

impl Report {
    /// If it `denies_orphans`, each is a failed case.
    pub fn to_junit(&self, denies_orphans: bool) -> String {
        let mut suite = TestSuite::new(SUITE);
        suite.add_property(("adapter", self.drawn_by()));
        suite.add_test_cases(self.verdicts.iter().map(case));
        if denies_orphans {
            suite.add_test_cases(self.orphans.iter().map(|path| {
                case(&Verdict {
                    outcome: Outcome::Failed,
                    findings: vec!["no scene makes this reference".to_owned()],
                    ..Verdict::of(&path.display().to_string(), None)
                })
            }));
        }
        let mut report = quick_junit::Report::new(SUITE);
        report.add_test_suite(suite).to_string().expect("a string takes any XML")
    }
}

fn case(verdict: &Verdict) -> TestCase {
    let shown = |text: &String| printable_text(text);
    let mut status = match verdict.outcome {
        Outcome::Failed => TestCaseStatus::non_success(NonSuccessKind::Failure),
        Outcome::Broken => TestCaseStatus::non_success(NonSuccessKind::Error),
        Outcome::Outdated => TestCaseStatus::skipped(),
        Outcome::Passed | Outcome::New | Outcome::Updated => TestCaseStatus::success(),
    };
    if let Some(gist) = verdict.findings.first() {
        status.set_message(shown(gist));
        status.set_description(Vec::from_iter(verdict.findings.iter().map(shown)).join("\n"));
    }
    let mut case = TestCase::new(shown(&verdict.name()), status);
    case.set_classname(shown(&verdict.scene));
    case
}
