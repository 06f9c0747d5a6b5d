//! `needledrop shop ...`

use std::path::PathBuf;

use clap::Subcommand;
use serde_json::json;

use super::shelf_commands::{self, Shelves};
use super::{Failure, print_line, report};
use crate::audio::{band, mix};
use crate::hosts::native::speaker::wav;
use crate::shop::{self, Game, LEVELS, Level, Recipe, Target};

#[derive(Subcommand)]
pub enum ShopCommand {
    /// Print each level's solution count and par, and end with status 1 if one is unsolvable or unfair
    Check {
        /// [default: the built-in levels]
        files: Vec<PathBuf>,
    },
    /// Print a level made from --seed and the recipe of a built-in one
    New {
        #[arg(long, value_name = "LEVEL", value_parser = level_number)]
        like: usize,
    },
    /// Print After Hours shelves, from --seed and the seeds after it, each proved to have one solution
    Shelf(Shelves),
    /// Have bots that think more or less play After Hours, and print how each did
    Bots {
        /// So many generated shelves [default: the campaign]
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100_000))]
        count: Option<u32>,
    },
    /// Write the loop of a level's full shelf as a WAV file, and print its level and its seam
    Music {
        #[arg(value_parser = level_number)]
        level: usize,
        file: PathBuf,
    },
}

fn level_number(text: &str) -> Result<usize, String> {
    super::script::count(text, "the level", LEVELS).map(|number| number - 1)
}

/// Prints a good level's figures, and returns a bad one's problems.
fn judge(level: Result<Level, Vec<crate::json::Problem>>) -> Vec<(Option<usize>, crate::json::Problem)> {
    let judged = level.and_then(|level| {
        shop::check(&level).map(|report| (level.id, report)).map_err(|problem| vec![problem])
    });
    // A failed write shows again with the next line, or does not matter.
    let print = |(id, report): (String, shop::Report)| {
        drop(print_line(json!({"id": id, "solutions": report.solutions, "par": report.par})))
    };
    judged.map(print).err().into_iter().flatten().map(|problem| (None, problem)).collect()
}

impl ShopCommand {
    pub(super) fn run(self, seed: u64) -> Result<(), Failure> {
        match self {
            Self::Check { files } if files.is_empty() => {
                (0..LEVELS).try_for_each(|number| match &judge(Ok(shop::built_in(number)))[..] {
                    [(_, problem), ..] => Err(Failure::Failed(format!("level {}: {problem}", number + 1))),
                    [] => Ok(()),
                })
            }
            Self::Check { files } => report(&files, |text| judge(Level::from_text(text))),
            Self::Shelf(shelves) => shelves.run(seed),
            Self::Bots { count } => shelf_commands::bots(count, seed),
            Self::New { like } => {
                let level = Recipe::of(like).make(&shop::level_id(like), seed);
                print_line(json!(
                    level.ok_or(Failure::Failed("no fair level was found; try another seed".to_owned()))?
                ))
            }
            Self::Music { level, file } => {
                let mut game = Game::new(shop::built_in(level));
                while game
                    .advice()
                    .is_some_and(|(record, slot)| game.drop_record(record, Target::Slot(slot)).is_ok())
                {
                }
                let parts = band(game.placements().iter().map(|&(record, _)| &game.level().records[record]));
                let track = mix(&parts);
                let written =
                    wav(&track.0).map_err(std::io::Error::other).and_then(|wav| std::fs::write(&file, wav));
                written
                    .map_err(|error| Failure::Failed(format!("cannot write {}: {error}", file.display())))?;
                print_line(
                    json!({"parts": parts.len(), "frames": track.0.len(), "peak": track.peak(), "rms": track.rms(), "seam": track.seam()}),
                )
            }
        }
    }
}
