//! What the player sees of creatures and items, and what creatures see of the player.

use std::collections::BTreeSet;

use crate::content::{Eyes, Measure, Mind, Status};
use crate::game::rules::{Figure, Lookout, face_behind};
use crate::game::state::{Creature, World};
use crate::grid::{Direction, Point, Rect};
use crate::light::{Faces, Sight};
use crate::source::Name;

/// Keeps the cost of an overlay down on a crowded map.
const MOST_WATCHERS: usize = 256;

impl World {
    /// Whether all of the level counts as in view.
    pub fn is_revealed(&self) -> bool {
        self.progress.revealed || self.rules().run.shows_all
    }

    fn figure(&self, viewer: Point, at: Point) -> Figure {
        let backdrop = face_behind(viewer, at).and_then(|(wall, face)| self.field().face(wall, face));
        Figure { at, light: self.light_at(at), hues: self.hues_at(at), backdrop }
    }

    /// Whether the player would see someone who was on `at`.
    pub fn player_sees(&self, at: Point) -> bool {
        let player = self.player();
        let is_made_out = || {
            let dark_sight = player.measure(Measure::DarkSight);
            self.figure(player.at, at).is_made_out(Eyes::All, player.at, dark_sight, self.rules())
        };
        // A creature that announces an attack shows itself, even in the dark.
        let creature = self.creature_on(at);
        let is_taking_aim = creature.is_some_and(|creature| creature.intent.is_some());
        self.is_revealed()
            || creature.is_some_and(|creature| creature.summons.is_some())
            || self.is_in_line_of_sight(at) && (is_taking_aim || is_made_out())
    }

    /// Whether the player has a line of sight to `at`, and to the side of it that any creature clings to.
    pub fn is_in_line_of_sight(&self, at: Point) -> bool {
        self.sight().sees(at) && self.creature_on(at).is_none_or(|creature| self.shows_its_side(creature))
    }

    /// False only for a creature that clings to a face which is out of the player's line of sight.
    fn shows_its_side(&self, creature: &Creature) -> bool {
        !creature.clings || self.sees_side(creature.at, creature.facing, self.sight().faces(creature.at))
    }

    /// Whether one side of a wall, of which `faces` are in view, shows. In ray mode, which has no
    /// faces, it shows to whoever is before it.
    pub fn sees_side(&self, wall: Point, side: Direction, faces: Faces) -> bool {
        let is_before = || self.is_revealed() || self.sight().sees(wall.step(side));
        faces.contains(side) || self.field().uses_rays() && is_before()
    }

    /// Whether it and the player could strike each other.
    pub fn is_in_reach(&self, creature: &Creature) -> bool {
        creature.at.steps_to(self.player().at) == 1 && self.shows_its_side(creature)
    }

    /// No item is found in the dark, unless it was seen there before.
    pub fn item_found_on(&self, at: Point) -> Option<&Name> {
        let item = self.ground().items.get(&at)?;
        (self.is_revealed() || self.is_lit(at) || self.progress.found_items.contains(&at)).then_some(item)
    }

    /// Brings the player's sight up to date, and notes the items that it finds.
    pub fn look_round(&mut self) {
        self.refresh_sight();
        let is_found = |at: &Point| self.is_revealed() || self.sight().sees(*at) && self.is_lit(*at);
        let found = Vec::from_iter(self.ground().items.keys().copied().filter(is_found));
        self.progress.found_items.extend(found);
    }

    pub fn is_watchful(&self, creature: &Creature) -> bool {
        ![Status::Masked, Status::Stone, Status::Friendly].into_iter().any(|status| self.is(creature, status))
    }

    pub fn notices_player(&self, creature: &Creature) -> bool {
        let (viewer, player) = (creature.footing(), self.player());
        if !self.sight().sees(viewer) {
            return false;
        }
        let is_dazzled = player.gear.has(Status::Dazzles) && self.is_in_the_beam(creature);
        self.figure(viewer, player.at)
            .is_noticed_by(Lookout { is_dazzled, ..self.lookout(creature) }, self.rules())
    }

    /// The tiles of `area` on which some creature would see a player who gave no light.
    pub fn watched_tiles(&self, area: Rect) -> BTreeSet<Point> {
        let (mut watched, mut sight) = (BTreeSet::new(), Sight::new());
        let reach = area.width.max(area.height) as u32;
        let near =
            self.creatures_within(area.centre(), reach).take(MOST_WATCHERS).map(|id| self.creature(id));
        for creature in near.filter(|creature| self.is_watchful(creature)) {
            sight.look_within(self.field(), creature.footing(), 2 * reach);
            let shows = |&at: &Point| {
                self.figure(creature.footing(), at).is_noticed_by(self.lookout(creature), self.rules())
            };
            let ground = sight.tiles().filter(|&at| area.contains(at) && self.level().is_passable(at));
            watched.extend(ground.filter(shows));
        }
        watched
    }

    fn lookout(&self, creature: &Creature) -> Lookout {
        let (is_asleep, scents) = (creature.mind == Mind::Asleep, self.is(creature, Status::Scents));
        Lookout { at: creature.footing(), eyes: creature.def.eyes, is_asleep, is_dazzled: false, scents }
    }
}
