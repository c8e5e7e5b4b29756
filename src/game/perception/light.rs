//! The light that someone is in.

use crate::content::{Band, Eyes, Hue, Hues};
use crate::game::state::{Creature, World};
use crate::grid::Point;
use crate::light::{Rgb, Surface};

impl World {
    /// What whoever is on `at` takes their light from: the ground, or the face that they cling to.
    fn surface_at(&self, at: Point) -> Option<Surface> {
        let field = self.field();
        if !field.is_opaque(at) || field.uses_rays() {
            return Some(Surface::Ground);
        }
        let face = self.creature_on(at)?.facing;
        field.faces(at).contains(face).then_some(Surface::Face(face))
    }

    pub fn light_at(&self, at: Point) -> Rgb {
        self.surface_at(at).map_or(Rgb::BLACK, |surface| self.field().on(at, surface))
    }

    /// One that clings to a wall is lit by its face, but takes its hues from the lights on the ground before it.
    pub fn hues_at(&self, at: Point) -> Hues {
        let ground =
            if self.field().is_opaque(at) { self.creature_on(at).map_or(at, Creature::footing) } else { at };
        self.lighting().sources_on(ground).hues(self.light_at(at), self.player())
    }

    pub fn is_lit(&self, at: Point) -> bool {
        Band::of(self.light_at(at)).is_lit()
    }

    pub fn is_bright(&self, at: Point) -> bool {
        self.is_bright_to(Eyes::All, at)
    }

    pub fn is_bright_to(&self, eyes: Eyes, at: Point) -> bool {
        Band::of(eyes.filter(self.light_at(at))) == Band::Bright
    }

    /// The hue of the player's beam on `at`, if the beam alone would make it bright and nothing has taken
    /// that light away.
    pub fn beam_on(&self, at: Point) -> Option<Hue> {
        if !self.player().is_beaming() || !self.is_bright(at) {
            return None;
        }
        Hue::of(self.lighting().beam_on(at, self.surface_at(at)?))
    }

    /// Whether the beam would make `at` bright with only what mirrors have turned.
    pub fn is_banked_on(&self, at: Point) -> bool {
        let is_bright = |surface| Band::of(self.lighting().banked_beam_on(at, surface)) == Band::Bright;
        self.player().is_beaming() && self.surface_at(at).is_some_and(is_bright)
    }

    pub fn is_in_the_beam(&self, creature: &Creature) -> bool {
        self.beam_on(creature.at).is_some()
    }
}
