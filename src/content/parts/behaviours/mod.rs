//! The ways in which a creature can spend a move, each with its numbers, words and tests in one file.
//!
//! To add one, copy `hangs_back.rs`, and add its line below. Definitions know it by the name of its struct.

use super::actor::BehaviourRule;
use super::registry::registry;

registry! {
    pub enum Behaviour: BehaviourRule as "behaviour" {
        attacks_hearths::AttacksHearths,
        eats_flames::EatsFlames,
        fights::Fights,
        follows_a_leader::FollowsALeader,
        hangs_back::HangsBack,
        hunts::Hunts,
        keeps_away::KeepsAway,
        patrols::Patrols,
        puts_out_hearths::PutsOutHearths,
        relights::Relights,
        searches::Searches,
        seeks_flame::SeeksFlame,
        wanders::Wanders,
    }
}
