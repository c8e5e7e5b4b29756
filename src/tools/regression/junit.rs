//! The report as JUnit XML, which CI services show test by test.

use super::{Outcome, Report, Verdict};
use crate::tools::markup::escaped;

impl Report {
    /// If it `denies_orphans`, each is a failed case.
    pub fn to_junit(&self, denies_orphans: bool) -> String {
        let orphans = if denies_orphans { &self.orphans[..] } else { &[] };
        let orphans = Vec::from_iter(orphans.iter().map(|path| Verdict {
            outcome: Outcome::Failed,
            findings: vec!["no scene makes this reference".to_owned()],
            ..Verdict::of(&path.display().to_string(), None)
        }));
        let verdicts = Vec::from_iter(self.verdicts.iter().chain(&orphans));
        let count = |outcome| verdicts.iter().filter(|verdict| verdict.outcome == outcome).count();
        let totals = format!(
            r#"tests="{}" failures="{}" errors="{}""#,
            verdicts.len(),
            count(Outcome::Failed),
            count(Outcome::Broken)
        );
        let adapter = escaped(self.drawn_by());
        let cases: String = verdicts.into_iter().map(case).collect();
        format!(
            r#"<?xml version="1.0" encoding="UTF-8"?>
<testsuites {totals}>
  <testsuite name="rushlight" {totals}>
    <properties><property name="adapter" value="{adapter}"/></properties>
{cases}  </testsuite>
</testsuites>
"#
        )
    }
}

fn case(verdict: &Verdict) -> String {
    let fault = |tag: &str| {
        let gist = verdict.findings.first().map_or("", String::as_str);
        format!(r#"<{tag} message="{}">{}</{tag}>"#, escaped(gist), escaped(&verdict.findings.join("\n")))
    };
    let body = match verdict.outcome {
        Outcome::Failed => fault("failure"),
        Outcome::Broken => fault("error"),
        Outcome::Passed | Outcome::New | Outcome::Updated => String::new(),
    };
    format!(
        "    <testcase classname=\"{}\" name=\"{}\">{body}</testcase>\n",
        escaped(&verdict.scene),
        escaped(&verdict.name())
    )
}
