//! Bots that measure whether thinking pays. They see the records, the wishes and their lights, and give a player's commands.

use super::filling::{Bits, members, place, sticker, sticker_genres};
use super::game::{Command, Game};
use super::judge::{FillingSet, Judge, in_both};
use super::puzzle::{GENRES, Puzzle};
use super::solver::{Memory, Reading, Solver, Technique};
use crate::random::Random;

/// After so many moves, a bot that only tries things gives up.
const PATIENCE: u32 = 60;
const TRIES: usize = 80;

#[derive(Clone, Copy, Debug, PartialEq, derive_more::Display)]
#[display(rename_all = "kebab-case")]
pub enum Bot {
    /// The four techniques, and no search.
    Reasoner,
    /// One wish at a time.
    Reader,
    /// Random drops, and then random swaps.
    Shuffler,
    /// Tries every next move for free, and makes the one that leaves the fewest crosses.
    SharpSwapper,
}

impl Bot {
    pub const ALL: [Self; 4] = [Self::Reasoner, Self::Reader, Self::Shuffler, Self::SharpSwapper];

    /// So many games of one shelf, each as it ended.
    pub fn play(self, puzzle: &Puzzle, games: usize, random: &mut Random) -> Vec<Game> {
        let readings = Reading::all_of(puzzle);
        let swapper = SharpSwapper::new(puzzle, &readings);
        let play = |_| match self {
            Self::Reasoner | Self::Reader => {
                let hardest = if self == Self::Reader { Technique::Read } else { Technique::Suppose };
                let mut game = Game::new(puzzle.clone());
                for step in Solver::with_readings(puzzle, Memory::default(), readings.clone()).solve(hardest)
                {
                    game.play(step.conclusion.into()).expect("a bot keeps to the rules");
                }
                game
            }
            Self::Shuffler => try_things(puzzle, PATIENCE, random, |_| Vec::new()),
            Self::SharpSwapper => swapper.play(PATIENCE, random),
        };
        (0..games).map(play).collect()
    }
}

/// Drops while there are empty slots, and then swaps and changes of the sticker.
fn possible_moves(game: &Game) -> Vec<Command> {
    let (puzzle, shelf) = (game.puzzle(), game.shelf());
    let pairs = || (0..puzzle.size()).flat_map(|record| (0..puzzle.size()).map(move |slot| (record, slot)));
    let put = |(record, slot)| Command::Put { record, slot };
    let drops: Vec<Command> = pairs()
        .filter(|&(record, slot)| shelf.slot_of(record).is_none() && shelf.slots[slot].is_none())
        .map(put)
        .collect();
    if !drops.is_empty() {
        return drops;
    }
    let genres = members(sticker_genres(puzzle.all_options())).map(|genre| GENRES[genre]);
    let names = genres
        .filter(|&genre| puzzle.hidden().is_some() && shelf.sticker != Some(genre))
        .map(Command::Sticker);
    let swaps =
        pairs().filter(|&(record, slot)| shelf.is_complete(puzzle) && shelf.slot_of(record) < Some(slot));
    names.chain(swaps.map(put)).collect()
}

/// `crosses` counts them for each of the possible moves. Where it says nothing, any move is as good.
fn try_things(
    puzzle: &Puzzle,
    most_moves: u32,
    random: &mut Random,
    mut crosses: impl FnMut((&Game, &[Command])) -> Vec<usize>,
) -> Game {
    let mut game = Game::new(puzzle.clone());
    while game.moves() < most_moves && !game.is_finished() {
        let moves = possible_moves(&game);
        let counts = crosses((&game, &moves));
        let fewest = counts.iter().min();
        let best: Vec<usize> = (0..moves.len()).filter(|&index| counts.get(index) == fewest).collect();
        game.play(moves[best[random.below(best.len())]]).expect("a bot keeps to the rules");
    }
    game
}

/// It knows which fillings each clause allows, which is what trying a move and reading the lights would tell it.
struct SharpSwapper<'a> {
    puzzle: &'a Puzzle,
    judge: Judge,
    readings: &'a [Reading],
    allowed: Vec<FillingSet>,
}

impl<'a> SharpSwapper<'a> {
    fn new(puzzle: &'a Puzzle, readings: &'a [Reading]) -> Self {
        let judge = Judge::of(puzzle);
        let allowed = puzzle.clauses().into_iter().map(|(clause, _)| judge.all_allowed(clause)).collect();
        Self { puzzle, judge, readings, allowed }
    }

    /// Much faster than narrowing the whole lists.
    fn readings_with(&self, record: usize, slot: usize) -> Vec<Reading> {
        let placed = self.judge.all_with(record, slot);
        self.allowed
            .iter()
            .map(|set| Reading::new(Vec::new(), self.judge.list(&in_both(placed.clone(), set))))
            .collect()
    }

    fn play(&self, most_moves: u32, random: &mut Random) -> Game {
        let (puzzle, mut narrowed) = (self.puzzle, self.readings.to_vec());
        try_things(puzzle, most_moves, random, |(game, moves)| {
            let (shelf, options) = (game.shelf(), game.shelf().options(puzzle));
            let bit = |command: Command| match command {
                Command::Put { record, slot } => place(record, slot),
                Command::Sticker(genre) => sticker(genre as usize),
                _ => 0,
            };
            if !shelf.is_complete(puzzle) {
                narrowed = match (0..puzzle.size()).find_map(|slot| Some((shelf.slots[slot]?, slot))) {
                    Some((record, slot)) if game.moves() == 1 => self.readings_with(record, slot),
                    _ => narrowed.iter().map(|reading| reading.within(options)).collect(),
                };
                let left: Vec<Bits> = narrowed.iter().map(|reading| reading.leaves(options)).collect();
                return moves
                    .iter()
                    .map(|&command| left.iter().filter(|&&left| left & bit(command) == 0).count())
                    .collect();
            }
            let crosses = |&command: &Command| {
                let mut after = *shelf;
                match command {
                    Command::Put { record, slot } => {
                        after.slots.swap(slot, shelf.slot_of(record).unwrap_or(slot))
                    }
                    Command::Sticker(genre) => after.sticker = Some(genre),
                    _ => {}
                }
                let named = sticker(after.sticker.map_or(0, |genre| genre as usize));
                let placed = after
                    .slots
                    .iter()
                    .enumerate()
                    .filter_map(|(slot, record)| record.map(|record| place(record, slot)));
                let filling = placed.fold(named, |filling, bit| filling | bit);
                self.judge.count_lacking(filling, &self.allowed)
            };
            moves.iter().map(crosses).collect()
        })
    }
}

/// Whether the sharp swapper makes par too often for the shelf to be worth thinking about.
pub(super) fn is_easy_to_stumble_on(
    puzzle: &Puzzle,
    readings: &[Reading],
    percent: usize,
    random: &mut Random,
) -> bool {
    let (swapper, mut wins) = (SharpSwapper::new(puzzle, readings), 0);
    // Most shelves are refused within a few tries.
    (0..TRIES).any(|tries| {
        wins += usize::from(swapper.play(puzzle.par(), random).is_finished());
        wins > 2 + tries * percent / 100
    })
}
