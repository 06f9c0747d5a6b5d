//! What follows when a puck has come to rest: its points, any steals, and what stays on the board.

use super::stored::Extra;
use super::{Event, PUCKS_KEPT_PER_BUCKET, Party, Stored};
use crate::plinko::board::Board;
use crate::plinko::fall::Outcome;
use crate::plinko::replay::Replay;
use crate::plinko::table::{Puck, STEPS_PER_SECOND};

const SCORE_NOTICE_STEPS: u32 = STEPS_PER_SECOND * 5 / 4;
const OUT_NOTICE_STEPS: u32 = 2 * STEPS_PER_SECOND;

impl Party {
    pub(super) fn land(&mut self, outcome: Outcome, events: &mut Vec<Event>) {
        let Some(fall) = &self.fall else { return };
        let before = Stored { best_drop: None, ..self.stored.clone() };
        let replay = Replay::new(before, fall.inputs().clone(), fall.table.position());
        let (setup, bucket) = (&self.stored.setup, outcome.bucket());
        let prize = bucket.map_or(0, |bucket| self.prize(bucket));
        let for_bounces = if setup.bounce_bonus { prize / 10 * fall.tally.pegs.min(40) } else { 0 };
        let bonus = for_bounces + bucket.map_or(0, |_| self.toy_points());
        let mut pile = fall.table.pucks();
        let live = pile
            .pop()
            .zip(bucket)
            .map(|(puck, bucket)| Puck { stake: setup.steals.then_some((bucket, prize + bonus)), ..puck });
        let stolen = self.take_stakes(&mut pile);
        pile.extend(live);
        events.extend(stolen.iter().map(|&(from, points)| Event::Stolen { from, points }));
        let loot =
            stolen.iter().fold(0, |sum: u32, &(from, points)| sum + points.min(self.card.scores[from]));
        let extra = Extra { prize: setup.show.then_some(prize), bonus, stolen, loot, pins: fall.tally.pegs };

        let stored = &mut self.stored;
        if let Some(challenge) = &stored.challenge {
            stored.progress = stored.progress.saturating_add(challenge.gain(&fall.tally, bucket));
            stored.marks.clone_from(&fall.marks);
        }
        if stored.challenge.is_some() || stored.setup.show && stored.board.slide > 0.0 {
            pile.clear();
        }
        stored.pile = newest_in_each_bucket(&stored.board, &pile);
        stored.extras.resize_with(stored.outcomes.len(), Extra::default);
        stored.extras.push(extra);
        stored.outcomes.push(outcome);
        (stored.aim, stored.aim_steps) = (0.0, 0);
        let turn = stored.settle_turn(stored.outcomes.len() - 1, self.player, &mut self.card);
        if stored.challenge.is_none() && self.turns.iter().all(|earlier| earlier.merit() < turn.merit()) {
            stored.best_drop = Some(Box::new(replay.clone()));
        }
        self.turns.push(turn);
        self.last_drop = Some(replay);
        self.notice_steps = if bucket.is_none() { OUT_NOTICE_STEPS } else { SCORE_NOTICE_STEPS };
        events.push(Event::TurnEnded { outcome, points: turn.points });
    }

    /// Returns whose pucks have been knocked out of their buckets, and what each had earned. Nobody robs their own side.
    fn take_stakes(&self, pile: &mut [Puck]) -> Vec<(usize, u32)> {
        let mut stolen = Vec::new();
        for puck in pile {
            let now_in = self.board().bucket_at(puck.x);
            let Some((_, points)) = puck.stake.take_if(|&mut (bucket, _)| bucket != now_in) else { continue };
            if self.card.side(puck.player) == self.card.side(self.player) {
                puck.stake = Some((now_in, points));
            } else {
                stolen.push((puck.player, points));
            }
        }
        stolen
    }
}

fn newest_in_each_bucket(board: &Board, pucks: &[Puck]) -> Vec<Puck> {
    let newer_in_bucket = |index: usize| {
        let bucket = board.bucket_at(pucks[index].x);
        pucks[index + 1..].iter().filter(|puck| board.bucket_at(puck.x) == bucket).count()
    };
    (0..pucks.len())
        .filter(|&index| newer_in_bucket(index) < PUCKS_KEPT_PER_BUCKET)
        .map(|index| pucks[index])
        .collect()
}
