//! A regular's first shelf begins with their kind of wish alone, and moves that do not count.

use crate::shop::after_hours::{Game, Kind, Light, Memory};

pub struct Practice {
    /// Those that show meanwhile.
    pub wishes: Vec<usize>,
    pub example: Option<Memory>,
}

impl Practice {
    pub fn of(kind: Kind, game: &Game) -> Self {
        let puzzle = game.puzzle();
        let is_about_a_genre =
            |&wish: &usize| (0..puzzle.size()).filter(|&record| game.is_named_by(wish, record)).count() > 2;
        let own = |wish: &usize| match kind {
            Kind::Stickers => is_about_a_genre(wish),
            Kind::Fibs => puzzle.is_marked(*wish),
            _ => puzzle.wishes[*wish].kind() == kind,
        };
        let mut wishes: Vec<usize> = (0..puzzle.wishes.len()).filter(own).collect();
        wishes.resize(if kind == Kind::Fibs { 2 } else { 1 }, 0);
        Self { example: (kind < Kind::Stickers).then(|| game.example(wishes[0])), wishes }
    }

    pub fn is_done(&self, kind: Kind, game: &Game) -> bool {
        let lights = game.lights();
        let has = |light| self.wishes.iter().any(|&wish| lights.get(wish) == Some(&light));
        match kind {
            Kind::Stickers => game.shelf().sticker.is_some(),
            Kind::Fibs => has(Light::Kept) && has(Light::Broken),
            _ => has(Light::Kept),
        }
    }
}
