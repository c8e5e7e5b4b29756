//! The ways in which a creature can do harm, each with its numbers, words and tests in one file.
//!
//! To add one, copy `arrow.rs`, and add its line below. Definitions know it by the name of its struct.

use super::actor::AttackRule;
use super::registry::registry;

registry! {
    pub enum Attack: AttackRule as "attack" {
        arrow::Arrow,
        blow::Blow,
        bolt::Bolt,
        charge::Charge,
        lob::Lob,
        stamp::Stamp,
        swing::Swing,
    }
}
