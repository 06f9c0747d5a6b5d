use jiff::ToSpan;
use proptest::prelude::*;

use super::bots::Bot;
use super::solver::{Solver, Technique};
use super::wish::{Row, Side};
use super::*;
use crate::random::Random;
use crate::shop::Genre::{Jazz, Pop, Rock};

/// Its solution is 1970, 1975 and 1990 over 1985, 1960 and 1995.
fn zigzag() -> Puzzle {
    let records = [(Jazz, 1960), (Jazz, 1970), (Rock, 1975), (Pop, 1985), (Jazz, 1990), (Rock, 1995)];
    let wishes = vec![
        Wish::Beside(Subject::Record(3), Side::Under, Subject::Record(1)),
        Wish::RowGetsNewer(Row::Top),
        Wish::NoTwinsTouch,
    ];
    Puzzle { records: records.map(|(genre, year)| (Some(genre), year)).into(), wishes, fibs: None }
}

fn put(game: &mut Game, record: usize, slot: usize) -> Vec<Light> {
    game.play(Command::Put { record, slot }).unwrap();
    game.lights()
}

fn assert_is_as_ordered(puzzle: &Puzzle, order: Order) {
    assert!(
        puzzle.is_legal() && puzzle.has_kind(order.regular.kind()) && puzzle.size() == order.grade.size(),
        "{order:?}"
    );
    assert_eq!(count_solutions(puzzle), 1, "{order:?}");
    let mut solver = Solver::new(puzzle, Memory::default());
    let hardest = solver.solve(Technique::Suppose).iter().map(|step| step.technique).max();
    assert!(solver.memory.is_complete(puzzle) && hardest == Some(order.grade.technique()), "{order:?}");
}

#[test]
fn a_light_shows_only_what_every_way_of_going_on_would_do() {
    use Light::*;
    let mut game = Game::new(zigzag());
    assert_eq!(put(&mut game, 1, 0), [Open, Open, Open]);
    assert_eq!(put(&mut game, 3, 3), [Kept, Open, Open]);
    assert_eq!(put(&mut game, 5, 1), [Kept, Broken, Open]);
    assert_eq!(put(&mut game, 0, 1), [Kept, Broken, Broken]);
}

#[test]
fn a_full_slot_swaps_and_only_drops_are_moves() {
    let mut game = Game::new(zigzag());
    for (record, slot) in [(0, 0), (1, 1), (0, 1), (2, 0)] {
        put(&mut game, record, slot);
    }
    assert_eq!((&game.shelf().slots[..2], game.shelf().slot_of(1)), (&[Some(2), Some(0)][..], None));
    for free in [
        Command::Chalk { slot: 4, genre: Some(Jazz) },
        Command::TakeOff(0),
        Command::Undo,
        Command::Undo,
        Command::Undo,
    ] {
        game.play(free).unwrap();
    }
    assert_eq!(
        (&game.shelf().slots[..2], game.shelf().chalk[4], game.moves()),
        (&[Some(1), Some(0)][..], None, 4)
    );
    assert!(
        game.play(Command::Put { record: 0, slot: 6 }).is_err() && game.play(Command::Sticker(Jazz)).is_err()
    );
}

#[test]
fn a_star_each_for_finishing_for_no_hint_and_for_par() {
    for (spare_moves, has_hint, stars) in [(3, false, 3), (4, false, 2), (3, true, 2), (4, true, 1)] {
        let mut game = Game::new(zigzag());
        (0..spare_moves).for_each(|slot| drop(put(&mut game, 0, slot)));
        assert!(!has_hint || game.take_hint() == Some(Hint::Misplaced(0)));
        for (slot, record) in [1, 2, 4, 3, 0, 5].into_iter().enumerate() {
            assert_eq!(game.stars(), 0);
            put(&mut game, record, slot);
        }
        assert_eq!(game.stars(), stars);
    }
}

#[test]
fn a_hint_points_out_wrong_chalk_before_it_reasons() {
    let mut game = Game::new(zigzag());
    game.play(Command::Chalk { slot: 0, genre: Some(Rock) }).unwrap();
    assert_eq!(game.take_hint(), Some(Hint::WrongChalk(0)));
}

#[test]
fn every_shelf_of_the_campaign_has_one_solution_its_grade_and_its_regulars_kind() {
    for number in 0..SHELVES {
        let (puzzle, order) = (built_in(number), order_of(number));
        assert_is_as_ordered(&puzzle, order);
        assert!(puzzle.wishes.iter().all(|wish| wish.kind() <= order.regular.kind()));
        assert!(!order.regular.words().shelves[number % SHELVES_EACH].story.english().is_empty());
    }
}

#[test]
fn on_the_campaign_only_reasoning_makes_par() {
    let (random, mut lucky) = (&mut Random::new(1, 0), [[0; 2]; 2]);
    for puzzle in (0..SHELVES).map(built_in) {
        let moves = puzzle.size() as u32 + u32::from(puzzle.hidden().is_some());
        let reasoned = &Bot::Reasoner.play(&puzzle, 1, random)[0];
        assert_eq!((reasoned.stars(), reasoned.moves()), (3, moves));
        assert!(!Bot::Reader.play(&puzzle, 1, random)[0].is_finished());
        let tally = &mut lucky[usize::from(puzzle.size() == 8)];
        tally[0] +=
            Bot::SharpSwapper.play(&puzzle, 100, random).iter().filter(|game| game.stars() == 3).count();
        tally[1] += 100;
    }
    assert!(100 * lucky[0][0] <= 30 * lucky[0][1] && 100 * lucky[1][0] <= 10 * lucky[1][1], "{lucky:?}");
}

#[test]
fn the_daily_is_gentle_on_monday_and_then_has_two_days_of_each_grade() {
    let week =
        jiff::civil::date(2027, 1, 4).series(1.day()).take(7).map(|date| daily_order(date).grade as u8);
    assert_eq!(week.collect::<Vec<_>>(), [0, 1, 1, 2, 2, 3, 3]);
}

proptest! {
    #![proptest_config(crate::testing::seeded(12))]

    #[test]
    fn a_dealt_shelf_is_as_ordered(regular in 0..8usize, grade in 0..4usize, seed: u64) {
        let order = Order { regular: Regular::ALL[regular], grade: Grade::ALL[grade], seed };
        assert_is_as_ordered(&order.deal(), order);
    }

    #[test]
    fn hints_lead_from_any_mess_to_the_end(number in 0..SHELVES, mess in prop::collection::vec((0..6usize, 0..6usize), 0..6)) {
        let mut game = Game::new(built_in(number));
        mess.into_iter().for_each(|(record, slot)| _ = game.play(Command::Put { record, slot }));
        while !game.is_finished() {
            match game.take_hint().unwrap() {
                Hint::Misplaced(record) => game.play(Command::TakeOff(record)).unwrap(),
                Hint::Steps(steps) => steps.iter().for_each(|step| game.play(step.conclusion.into()).unwrap()),
                wrong => panic!("{wrong:?}"),
            }
        }
    }
}
