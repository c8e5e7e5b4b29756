//! What a whole run adds to its depths: two stairs, prizes, shrines that never repeat, and the pursuit.

use super::*;
use crate::content::Exit;
use crate::level::Branch;

/// With the hearths lit and the creatures gone, takes the stairs to `branch` if there is a choice.
fn go_down(game: &mut Game, branch: Branch) -> WayDown {
    game.light_the_hearths();
    let way = game.view.ways_down.iter().rfind(|way| way.branch <= branch).unwrap().clone();
    game.edit(EditorCommand::Teleport(way.at));
    game.play(&[Action::Descend]);
    way
}

/// Kindles the depth's second hearth with nobody to answer, and gives what its shrine offers.
fn raise_the_shrine(game: &mut Game) -> Vec<Name> {
    let at = game.view.hearths.iter().find(|seen| !seen.hearth.gives.heals()).unwrap().at;
    game.edit(EditorCommand::Freeze(true));
    game.edit(EditorCommand::Teleport(at));
    game.play(&[Action::Kindle(at, game.view.player.flame.unwrap().hue)]);
    while game.view.kindled_hearth().is_some() {
        game.play(&[WAIT]);
    }
    let shrines = game.level().shrines.iter();
    shrines.min_by_key(|shrine| shrine.at.steps_to(game.view.player.at)).unwrap().offers.clone()
}

#[test]
fn stairs_lead_to_the_place_the_guardian_and_the_prize_that_they_name_and_nothing_is_offered_twice() {
    for branch in [Branch::A, Branch::B] {
        let (mut game, mut choices) = (run(5, 0), 0);
        let mut offered = raise_the_shrine(&mut game);
        for _ in 0..8 {
            choices += game.view.ways_down.len() - 1;
            let way = go_down(&mut game, branch);
            let guardian = game.view.hearths.iter().find_map(|seen| seen.hearth.guardian(&game.view.content));
            assert_eq!((&game.view.place, guardian), (&way.place, way.guardian.as_ref()));
            let mut answer =
                game.view.hearths.iter().flat_map(|seen| &seen.hearth.answer).map(|one| &one.creature);
            assert!(answer.all(|kind| way.foes.contains(kind) || Some(kind) == guardian), "{}", way.place);
            let offers = raise_the_shrine(&mut game);
            assert!(offers.contains(&way.prize.unwrap()) && offers.len() == 3, "{}", way.place);
            offered.extend(offers);
        }
        assert_eq!((choices, BTreeSet::from_iter(&offered).len()), (7, 27));
    }
}

fn with_the_first_flame(branch: Branch) -> Game {
    let mut game = run(5, 0);
    (0..8).for_each(|_| drop(go_down(&mut game, branch)));
    game.light_the_hearths();
    for id in Vec::from_iter(game.world.creatures().keys().copied()) {
        game.world.remove_creature(id);
    }
    let flame = exit_of(&game, Exit::Goal);
    game.edit(EditorCommand::Teleport(flame));
    game.world.move_player(flame);
    game.play(&[WAIT]);
    game
}

fn exit_of(game: &Game, exit: Exit) -> Point {
    let level = game.level();
    level.tiles.bounds().points().find(|&at| level.tile(at).unwrap().exit == Some(exit)).unwrap()
}

#[test]
fn the_first_flame_shows_the_way_and_its_pursuer_puts_out_the_hearths_before_it_comes_for_the_bearer() {
    let mut game = with_the_first_flame(Branch::A);
    assert_eq!(game.view.tiles_known, game.view.bounds().area());
    game.edit(EditorCommand::Teleport(exit_of(&game, Exit::Up)));
    let is_news = |what: &What| matches!(what, What::Pursues | What::Smothered | What::HitThePlayer { .. });
    let mut news = Vec::new();
    while news.len() < 4 {
        news.extend(game.play(&[WAIT]).into_iter().filter(is_news));
    }
    assert_eq!(news[..3], [What::Pursues, What::Smothered, What::Smothered]);
    assert!(game.view.hearth_in_the_way().is_none(), "a hearth that is put out does not shut the way again");
}

#[test]
fn the_climb_goes_through_the_places_that_were_chosen_and_each_hearth_there_heals_once() {
    let mut game = with_the_first_flame(Branch::B);
    game.edit(EditorCommand::Teleport(exit_of(&game, Exit::Up)));
    game.play(&[Action::Ascend]);
    assert_eq!(game.view.place, "The Rime Stores, Put Out");
    game.world.change_player(|player| player.health = 1);
    let hearth = game.view.hearths[0].at;
    let beside = hearth.neighbours().find(|&at| game.level().is_walkable(at)).unwrap();
    let healths = [(); 2].map(|()| {
        game.world.move_player(beside);
        game.world.player().health
    });
    assert_eq!(healths, [3, 3]);
}

#[test]
fn the_panorama_has_each_depth_that_was_lit_with_its_hearths() {
    let panorama = with_the_first_flame(Branch::B).panorama().unwrap();
    assert_eq!((panorama.places.len(), panorama.places[1].0.as_str()), (9, "The Glass Gardens"));
    assert_eq!(panorama.view.hearths.iter().filter(|seen| seen.fire.is_held()).count(), 18);
}

#[test]
fn the_pursuer_can_be_beaten_down_only_in_red_and_gets_up_again() {
    let mut game = with("douter", "@xr", "[player]\nfirst_flame = true");
    let told = game.repeat(Step(crate::grid::Direction::East), 2);
    assert!(
        told.contains(&What::Did("rises again"))
            && game.view.creatures[0].is(crate::content::Status::Reeling)
    );
    assert!(with("douter", "@x", "").act(Step(crate::grid::Direction::East)).is_err());
}
