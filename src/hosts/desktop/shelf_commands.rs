//! `needledrop shop shelf` and `needledrop shop bots`, for After Hours.

use clap::Args;
use indicatif::ProgressIterator;
use serde_json::{Map, Value, json};

use super::tour_commands::named;
use super::{Failure, print_line};
use crate::random::Random;
use crate::shop::after_hours::bots::Bot;
use crate::shop::after_hours::{Grade, Order, Puzzle, Regular, SHELVES, built_in, count_solutions, order_of};

/// The games of each shelf, for a bot that plays by chance.
const TRIES: usize = 20;

#[derive(Args)]
pub struct Shelves {
    #[arg(long, default_value_t = 1, value_name = "N")]
    count: u32,
    /// [default: each in turn]
    #[arg(long, value_name = "NAME", value_parser = |name: &str| named(&Regular::ALL, name))]
    regular: Option<Regular>,
    /// [default: each in turn]
    #[arg(long, value_name = "NAME", value_parser = |name: &str| named(&Grade::ALL, name))]
    grade: Option<Grade>,
    /// Deal the campaign's 48 afresh
    #[arg(long, conflicts_with_all = ["count", "regular", "grade"])]
    campaign: bool,
}

/// The grades and the regulars take turns. As in the game, Pia and Bice have neither of the two hardest.
pub(super) fn nth_order(seed: u64, nth: u32) -> Order {
    let grade = Grade::ALL[nth as usize % 4];
    let first = if grade > Grade::Steady { 2 } else { 0 };
    Order {
        regular: Regular::ALL[first + nth as usize / 4 % (8 - first)],
        grade,
        seed: seed.wrapping_add(nth.into()),
    }
}

fn proven(puzzle: Puzzle) -> Result<Puzzle, Failure> {
    match count_solutions(&puzzle) {
        1 => Ok(puzzle),
        count => Err(Failure::Failed(format!("this shelf has {count} solutions: {}", json!(puzzle)))),
    }
}

impl Shelves {
    pub(super) fn run(self, seed: u64) -> Result<(), Failure> {
        let asked = |nth| {
            let order = nth_order(seed, nth);
            Order {
                regular: self.regular.unwrap_or(order.regular),
                grade: self.grade.unwrap_or(order.grade),
                ..order
            }
        };
        let orders: Vec<Order> = if self.campaign {
            (0..SHELVES).map(order_of).collect()
        } else {
            (0..self.count).map(asked).collect()
        };
        orders.into_iter().progress().try_for_each(|order| print_line(json!(proven(order.deal())?)))
    }
}

/// Without a count, on the campaign.
pub(super) fn bots(count: Option<u32>, seed: u64) -> Result<(), Failure> {
    let puzzles: Result<Vec<Puzzle>, Failure> = match count {
        Some(count) => (0..count).progress().map(|nth| proven(nth_order(seed, nth).deal())).collect(),
        None => (0..SHELVES).map(|number| proven(built_in(number))).collect(),
    };
    let (puzzles, random) = (puzzles?, &mut Random::new(seed, 0));
    let mut reports = Map::new();
    for bot in Bot::ALL {
        let tries = if matches!(bot, Bot::Reasoner | Bot::Reader) { 1 } else { TRIES };
        let games: Vec<_> = puzzles.iter().flat_map(|puzzle| bot.play(puzzle, tries, random)).collect();
        let figures = |sizes: &[usize]| {
            let own = || games.iter().filter(|game| sizes.contains(&game.puzzle().size()));
            let [finished, par] = [1, 3].map(|stars| own().filter(|game| game.stars() >= stars).count());
            json!({"games": own().count(), "finished": finished, "par": par})
        };
        let mut report = figures(&[6, 8]);
        report["six"] = figures(&[6]);
        report["eight"] = figures(&[8]);
        reports.insert(bot.to_string(), report);
    }
    print_line(Value::from(reports))
}
