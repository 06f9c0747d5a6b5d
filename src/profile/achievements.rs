//! Statistics, and the achievements that are earned by them.

use serde::Serialize;

use super::{Profile, Room};
use crate::{json, plinko, shop};

/// Game by game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stat {
    Shelved,
    Levels,
    ShopStars,
    Combo,
    Served,
    Shift,
    BestShift,
    Pucks,
    Pins,
    Jackpots,
    Flyaways,
    Parties,
    BestParty,
    Champion,
    Boards,
    BoardStars,
    Cases,
    PerfectCases,
    Stamps,
    Badges,
    Dailies,
    Streak,
    Records,
}

impl Stat {
    pub const ALL: [Self; 23] = {
        use Stat::*;
        [
            Shelved,
            Levels,
            ShopStars,
            Combo,
            Served,
            Shift,
            BestShift,
            Pucks,
            Pins,
            Jackpots,
            Flyaways,
            Parties,
            BestParty,
            Champion,
            Boards,
            BoardStars,
            Cases,
            PerfectCases,
            Stamps,
            Badges,
            Dailies,
            Streak,
            Records,
        ]
    };

    /// `None` for one that all three games add to.
    pub fn room(self) -> Option<Room> {
        let lasts =
            [(Self::BestShift, Room::Shop), (Self::BoardStars, Room::Plinko), (Self::Badges, Room::Cases)];
        lasts.into_iter().find(|&(last, _)| self as u8 <= last as u8).map(|(_, room)| room)
    }
}

/// Its id, and the figure that earns it.
pub struct Achievement(pub &'static str, pub Stat, pub u32);

pub const ACHIEVEMENTS: [Achievement; 36] = {
    use Stat::*;
    [
        Achievement("opening-day", Levels, 1),
        Achievement("regular", Levels, 20),
        Achievement("shopkeeper", Levels, 60),
        Achievement("tidy", Shelved, 100),
        Achievement("crate-digger", Shelved, 1000),
        Achievement("rising-star", ShopStars, 45),
        Achievement("spotless", ShopStars, 180),
        Achievement("legendary", Combo, 8),
        Achievement("full-band", Combo, 12),
        Achievement("service", Served, 15),
        Achievement("overtime", Shift, 5),
        Achievement("night-shift", Shift, 15),
        Achievement("first-drop", Pucks, 1),
        Achievement("downpour", Pucks, 300),
        Achievement("rattle", Pins, 2000),
        Achievement("bullseye", Jackpots, 1),
        Achievement("sharpshooter", Jackpots, 50),
        Achievement("astronaut", Flyaways, 1),
        Achievement("party", Parties, 10),
        Achievement("unplugged", Champion, 1),
        Achievement("warming-up", Boards, 6),
        Achievement("wizard", Boards, 30),
        Achievement("neon", BoardStars, 90),
        Achievement("first-arrest", Cases, 1),
        Achievement("bloodhound", Cases, 10),
        Achievement("case-load", Cases, 50),
        Achievement("elementary", PerfectCases, 5),
        Achievement("day-tripper", Stamps, 20),
        Achievement("globetrotter", Stamps, 150),
        Achievement("know-all", Badges, 20),
        Achievement("fresh", Dailies, 1),
        Achievement("habit", Dailies, 50),
        Achievement("week", Streak, 7),
        Achievement("month", Streak, 30),
        Achievement("collector", Records, 10),
        Achievement("box-set", Records, 60),
    ]
};

impl Profile {
    pub fn count(&mut self, stat: Stat, more: u32) {
        let count = self.counts.entry(json::name(stat)).or_default();
        *count = count.saturating_add(more);
    }

    pub fn reach(&mut self, stat: Stat, value: u32) {
        super::keep_best(&mut self.counts, &json::name(stat), value);
    }

    pub fn stat(&self, stat: Stat) -> u32 {
        let levels = (0..shop::LEVELS).map(|number| usize::from(self.shop.stars_of(number)));
        let boards = (0..plinko::BOARDS).map(|number| usize::from(self.plinko.stars_of(number)));
        let figure = match stat {
            Stat::Levels => levels.filter(|&stars| stars > 0).count(),
            Stat::ShopStars => levels.sum(),
            Stat::Boards => boards.filter(|&stars| stars > 0).count(),
            Stat::BoardStars => boards.sum(),
            Stat::Cases => self.cases.solved(),
            Stat::PerfectCases => self.cases.results.values().filter(|result| result.stars >= 3).count(),
            Stat::Stamps => self.cases.stamps.len(),
            Stat::Badges => self.cases.badges.len(),
            Stat::BestShift => return self.shop.best_shift,
            Stat::BestParty => return self.plinko.best_score,
            Stat::Dailies => self.calendar.total(),
            Stat::Streak => self.calendar.longest_streak(),
            Stat::Records => self.records(),
            _ => return self.counts.get(&json::name(stat)).copied().unwrap_or(0),
        };
        figure as u32
    }

    /// Those that have been earned and not yet noted.
    pub fn new_achievements(&self) -> Vec<&'static Achievement> {
        let is_new = |Achievement(id, stat, needed): &&Achievement| {
            !self.achievements.contains(*id) && self.stat(*stat) >= *needed
        };
        ACHIEVEMENTS.iter().filter(is_new).collect()
    }

    /// Returns those that are new.
    pub fn earn_achievements(&mut self) -> Vec<&'static Achievement> {
        let earned = self.new_achievements();
        self.achievements.extend(earned.iter().map(|achievement| achievement.0.to_owned()));
        earned
    }
}
