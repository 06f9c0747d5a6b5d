//! `needledrop plinko tour ...`

use std::collections::BTreeMap;

use clap::{Args, Subcommand};
use indicatif::ProgressBar;
use serde_json::{Map, Value, json};

use super::{Failure, print_line};
use crate::json;
use crate::shop::Genre;
use crate::tour::bots::{Bot, nth_plan};
use crate::tour::{self, GIGS, Instrument, LEVELS, Phase, Plan, Run, Venue};

#[derive(Subcommand)]
pub enum TourCommand {
    /// Have bots that think more or less play Tours, and print how each did
    Bots(Bots),
    /// Drop pucks through random bands, and print how many stuck
    Survey {
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
        drops: u32,
    },
}

#[derive(Args)]
pub struct Bots {
    #[arg(long, default_value_t = 200, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    runs: u32,
    /// 0 is Open Mic
    #[arg(long, default_value_t = 1, value_name = "N", value_parser = clap::value_parser!(u8).range(0..LEVELS.into()))]
    level: u8,
    #[arg(long, default_value = "basement", value_name = "NAME", value_parser = |name: &str| named(&Venue::ALL, name))]
    venue: Venue,
    /// May be given several times [default: all]
    #[arg(long = "bot", value_name = "NAME", value_parser = |name: &str| named(&Bot::ALL, name))]
    bots: Vec<Bot>,
}

pub(super) fn named<T: Copy + ToString>(all: &[T], name: &str) -> Result<T, String> {
    let names: Vec<String> = all.iter().map(T::to_string).collect();
    let index = names.iter().position(|known| known == name);
    index.map(|index| all[index]).ok_or_else(|| format!("it must be one of {}", names.join(", ")))
}

impl TourCommand {
    pub(super) fn run(self, seed: u64) -> Result<(), Failure> {
        match self {
            Self::Bots(bots) => bots.run(seed),
            Self::Survey { drops } => {
                let progress = ProgressBar::new(drops.into());
                let survey = tour::survey(drops, seed, || progress.inc(1));
                progress.finish_and_clear();
                print_line(json!(survey))
            }
        }
    }
}

impl Bots {
    fn run(self, seed: u64) -> Result<(), Failure> {
        let bots = if self.bots.is_empty() { Bot::ALL.into() } else { self.bots };
        let first = Plan { level: self.level, venue: self.venue, ..Plan::standard(seed) };
        let progress = ProgressBar::new(u64::from(self.runs) * bots.len() as u64);
        let mut reports = Map::new();
        for bot in bots {
            let tours = (0..self.runs as usize).map(|nth| bot.play(nth_plan(first, nth)));
            reports.insert(bot.to_string(), report(&tours.inspect(|_| progress.inc(1)).collect::<Vec<_>>()));
        }
        progress.finish_and_clear();
        print_line(Value::from(reports))
    }
}

/// Each Tour comes with the instruments that it was offered.
fn report(tours: &[(Run, Vec<Instrument>)]) -> Value {
    let runs = || tours.iter().map(|(run, _)| run);
    let wins = || runs().filter(|run| run.phase == Phase::Won);
    let passed: Vec<usize> =
        (0..GIGS).map(|gig| runs().filter(|run| run.gigs_passed() > gig).count()).collect();
    let encores: Vec<usize> = (0..GIGS).map(|gig| runs().filter(|run| run.has_encore(gig)).count()).collect();
    let by_duo = Genre::ALL.map(|duo| (json::name(duo), wins().filter(|run| run.plan.duo == duo).count()));
    let instruments = Instrument::all().map(|instrument| {
        let place = |run: &Run| run.band.iter().position(|member| member.instrument == instrument);
        let figures = json!({
            "offered": tours.iter().flat_map(|(_, offers)| offers).filter(|&&offer| offer == instrument).count(),
            // The duo was not picked.
            "picked": runs().filter(|run| place(run) > Some(1)).count(),
            "wins": wins().filter_map(place).count(),
        });
        (String::from(instrument), figures)
    });
    json!({
        "runs": tours.len(),
        "wins": wins().count(),
        "passed": passed,
        "encores": encores,
        "wins_by_duo": BTreeMap::from(by_duo),
        "instruments": instruments.collect::<Map<_, _>>(),
    })
}
