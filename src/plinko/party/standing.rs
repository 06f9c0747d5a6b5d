//! How near a game is to being won or lost.

use super::{Party, Phase};
use crate::plinko::challenge::Goal;

impl Party {
    /// Towards a solo board's goal, with what the falling puck has done so far.
    pub fn progress(&self) -> u32 {
        let under_way = self
            .challenge()
            .zip(self.falling())
            .map_or(0, |(challenge, fall)| challenge.gain(&fall.tally, None));
        self.stored.progress.saturating_add(under_way)
    }

    /// By the pucks that have landed.
    pub(super) fn is_goal_met(&self) -> bool {
        self.challenge().is_some_and(|challenge| self.stored.progress >= challenge.target())
    }

    pub fn has_won_the_board(&self) -> bool {
        self.challenge().is_some_and(|challenge| self.progress() >= challenge.target())
    }

    /// Whether there are pucks left, but too few for the goal.
    pub fn is_hopeless(&self) -> bool {
        self.phase() == Phase::Aim
            && self.challenge().is_some_and(|challenge| {
                challenge.is_out_of_reach(self.progress(), challenge.pucks.saturating_sub(self.pucks_used()))
            })
    }

    pub fn do_prizes_count(&self) -> bool {
        self.challenge().is_none_or(|challenge| matches!(challenge.goal, Goal::Score(_)))
    }

    pub fn pucks_used(&self) -> u32 {
        self.stored.outcomes.len() as u32
    }

    pub fn stars(&self) -> u8 {
        self.challenge()
            .filter(|_| self.is_goal_met())
            .map_or(0, |challenge| challenge.stars(self.pucks_used()))
    }

    /// What a bucket pays the current player.
    pub fn prize(&self, bucket: usize) -> u32 {
        let prize = self.board().bucket_scores[bucket];
        let is_best = self.board().bucket_scores.iter().all(|&other| other <= prize);
        prize + if is_best { self.card.comeback(self.player) } else { 0 }
    }

    /// What the toys have paid in a Show's turn so far.
    pub fn toy_points(&self) -> u32 {
        self.act().zip(self.fall.as_ref()).map_or(0, |(act, fall)| act.toy_points(&fall.tally))
    }

    /// Whether the best prize would change how the game ends, with no turn left to answer it.
    pub fn is_deciding(&self) -> bool {
        let best = (0..self.board().bucket_scores.len()).map(|bucket| self.prize(bucket)).max().unwrap_or(0);
        let (own, rivals) = (self.card.total(self.player), self.card.best_besides(self.player));
        match self.challenge() {
            Some(challenge) => {
                let gain = self
                    .fall
                    .as_ref()
                    .map_or(0, |fall| challenge.gain(&fall.tally, Some(self.board().bucket_at(0.0))));
                self.progress() < challenge.target()
                    && self.stored.progress.saturating_add(gain) >= challenge.target()
            }
            None => {
                self.card.is_last_turn() && rivals.is_some_and(|rival| own <= rival && rival <= own + best)
            }
        }
    }
}
