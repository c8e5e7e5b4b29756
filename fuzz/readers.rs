//! Feeds the reader that `READER` names. `scripts/fuzz` runs it.

#![no_main]

use std::sync::LazyLock;

use rushlight::internals::Reader;

static READER: LazyLock<Reader> =
    LazyLock::new(|| std::env::var("READER").unwrap_or_default().parse().unwrap_or_else(|cause| panic!("{cause}")));

libfuzzer_sys::fuzz_target!(
    init: {
        let corpus = std::env::var("CORPUS").expect("CORPUS names a folder");
        for (number, seed) in READER.seeds().iter().enumerate() {
            std::fs::write(format!("{corpus}/seed-{number}"), seed).expect("the corpus can be written to");
        }
    },
    |bytes: &[u8]| {
        READER.feed(bytes);
    }
);
