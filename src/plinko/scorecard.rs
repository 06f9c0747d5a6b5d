//! Whose turn it is, the totals, and who has won.

use super::setup::Setup;

const MAX_TIE_BREAKS: u32 = 10;
/// Far above any real score, and low enough that a team's total and a prize cannot overflow.
const MOST_SCORE: u32 = 1_000_000_000;

#[derive(Clone, Debug)]
pub struct Scorecard {
    pub scores: Vec<u32>,
    /// From 1. Rounds past `rounds` are tie-breaks.
    pub round: u32,
    pub rounds: u32,
    /// Who has yet to play in this round, in order. Empty once the game is over.
    waiting: Vec<usize>,
    /// Everyone, until a tie-break narrows the field.
    contenders: Vec<usize>,
    has_teams: bool,
    has_finale: bool,
    leader: usize,
    /// How far each was behind when the last round began.
    pub final_gaps: Vec<u32>,
}

impl Scorecard {
    pub fn new(setup: &Setup) -> Self {
        let contenders: Vec<usize> = (0..setup.players).collect();
        let mut waiting = contenders.clone();
        waiting.rotate_left(setup.leader);
        Self {
            scores: vec![0; setup.players],
            round: 1,
            rounds: setup.rounds,
            waiting,
            contenders,
            has_teams: setup.has_teams(),
            has_finale: setup.show,
            leader: setup.leader,
            final_gaps: vec![0; setup.players],
        }
    }

    pub fn player(&self) -> Option<usize> {
        self.waiting.first().copied()
    }

    pub fn is_tie_break(&self) -> bool {
        self.round > self.rounds
    }

    pub fn is_contending(&self, player: usize) -> bool {
        self.contenders.contains(&player)
    }

    /// Without teams, each player is a side.
    pub fn side(&self, player: usize) -> usize {
        if self.has_teams { player % 2 } else { player }
    }

    /// Of the player's side.
    pub fn total(&self, player: usize) -> u32 {
        let mates = (0..self.scores.len()).filter(|&other| self.side(other) == self.side(player));
        mates.map(|mate| self.scores[mate]).sum()
    }

    fn best_total(&self) -> u32 {
        (0..self.scores.len()).map(|player| self.total(player)).max().unwrap_or(0)
    }

    pub fn leaders(&self) -> Vec<usize> {
        (0..self.scores.len()).filter(|&player| self.total(player) == self.best_total()).collect()
    }

    pub fn has_one_leading_side(&self) -> bool {
        self.leaders().windows(2).all(|pair| self.side(pair[0]) == self.side(pair[1]))
    }

    /// `None` for someone who plays alone.
    pub fn best_besides(&self, player: usize) -> Option<u32> {
        let rivals = (0..self.scores.len()).filter(|&other| self.side(other) != self.side(player));
        rivals.map(|rival| self.total(rival)).max()
    }

    /// What the best bucket adds in a Show's finale.
    pub fn comeback(&self, player: usize) -> u32 {
        if self.has_finale && self.round == self.rounds { self.final_gaps[player] / 20 * 10 } else { 0 }
    }

    pub fn is_first_turn(&self) -> bool {
        self.waiting.len() == self.contenders.len()
    }

    pub fn is_last_turn(&self) -> bool {
        self.round >= self.rounds && self.waiting.len() == 1
    }

    pub fn score(&mut self, player: usize, points: u32) {
        self.scores[player] = self.scores[player].saturating_add(points).min(MOST_SCORE);
    }

    pub fn end_turn(&mut self) {
        self.waiting.remove(0);
        if !self.waiting.is_empty() {
            return;
        }
        if self.round >= self.rounds {
            self.contenders = self.leaders();
            if self.has_one_leading_side() || self.round == self.rounds + MAX_TIE_BREAKS {
                return;
            }
        }
        self.waiting = self.contenders.clone();
        self.waiting.rotate_left((self.leader + self.round as usize) % self.contenders.len());
        self.round += 1;
        if self.round == self.rounds {
            self.final_gaps =
                (0..self.scores.len()).map(|player| self.best_total() - self.total(player)).collect();
            if self.has_finale {
                self.waiting.sort_by_key(|&player| self.final_gaps[player]);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn play(card: &mut Scorecard, points: impl Fn(u32, usize) -> u32) -> Vec<usize> {
        let mut order = Vec::new();
        while let Some(player) = card.player() {
            order.push(player);
            card.score(player, points(card.round, player));
            card.end_turn();
        }
        order
    }

    #[test]
    fn the_first_player_rotates() {
        let mut card = Scorecard::new(&Setup { players: 3, rounds: 3, ..Setup::default() });
        assert_eq!(play(&mut card, |_, player| player as u32), [0, 1, 2, 1, 2, 0, 2, 0, 1]);
        assert_eq!((card.leaders(), card.round), (vec![2], 3));
    }

    #[test]
    fn only_tied_leaders_play_on() {
        let mut card = Scorecard::new(&Setup { players: 3, rounds: 1, ..Setup::default() });
        let order =
            play(&mut card, |round, player| if round == 1 { [100, 0, 100][player] } else { player as u32 });
        assert_eq!((order, card.leaders()), (vec![0, 1, 2, 2, 0], vec![2]));
    }

    #[test]
    fn after_ten_tie_breaks_the_win_is_shared() {
        let mut card = Scorecard::new(&Setup { players: 2, rounds: 5, ..Setup::default() });
        assert_eq!(play(&mut card, |_, _| 100).len(), 30);
        assert_eq!((card.leaders(), card.round), (vec![0, 1], 15));
    }

    #[test]
    fn a_rematch_is_led_by_the_next_player() {
        let mut card = Scorecard::new(&Setup { players: 3, rounds: 2, ..Setup::default() }.for_a_rematch());
        assert_eq!(play(&mut card, |_, player| player as u32), [1, 2, 0, 2, 0, 1]);
    }

    #[test]
    fn a_team_wins_together_even_against_the_best_player() {
        let mut card = Scorecard::new(&Setup { players: 4, rounds: 1, teams: true, ..Setup::default() });
        play(&mut card, |_, player| [300, 500, 300, 0][player]);
        assert_eq!((card.leaders(), card.total(2), card.round), (vec![0, 2], 600, 1));
    }

    #[test]
    fn in_a_shows_finale_the_last_drop_last_and_play_for_half_their_gap() {
        let mut card = Scorecard::new(&Setup { players: 3, rounds: 2, show: true, ..Setup::default() });
        assert_eq!(play(&mut card, |_, player| [500, 200, 900][player]), [0, 1, 2, 2, 0, 1]);
        assert_eq!([0, 1, 2].map(|player| card.comeback(player)), [200, 350, 0]);
    }
}
