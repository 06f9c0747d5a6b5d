//! Carrying a record, tapping it onto a slot, and holding a slot for chalk.

use super::layout::Layout;
use super::{Note, ShelfScreen};
use crate::scenes::{Context, Cue};
use crate::shop::after_hours::Command;
use crate::system::TouchPhase;
use crate::ui::{Touch, Vec2, vec2};

const HOLD_SECONDS: f32 = 0.4;

pub struct Hand {
    pub record: usize,
    finger: Vec2,
    /// Until the finger has moved, it may yet be a tap.
    pub is_carrying: bool,
}

impl Hand {
    /// Above the finger, which would otherwise hide it.
    pub fn riding(&self, layout: &Layout) -> Vec2 {
        self.finger - vec2(0.0, 40.0 * layout.scale)
    }
}

impl ShelfScreen {
    pub(super) fn touch_record(&mut self, cx: &mut Context, record: usize, touch: &Touch) {
        let layout = self.layout(cx);
        let hand = Hand { record, finger: touch.position, is_carrying: !touch.is_tap };
        let hovered = |hand: &Hand| layout.slot_at(hand.riding(&layout)).filter(|_| hand.is_carrying);
        let before = self.hand.take().and_then(|hand| hovered(&hand));
        if hand.is_carrying {
            self.selected = None;
            self.drawn_at.get_mut(record).into_iter().for_each(|at| *at = hand.riding(&layout));
        }
        match touch.phase {
            TouchPhase::Down => cx.cue(Cue::Lift),
            TouchPhase::Move if hovered(&hand).is_some_and(|slot| Some(slot) != before) => cx.cue(Cue::Hover),
            TouchPhase::Move => {}
            TouchPhase::Up if touch.is_tap => return self.tap_record(cx, record),
            TouchPhase::Up => {
                let command =
                    hovered(&hand).map_or(Command::TakeOff(record), |slot| Command::Put { record, slot });
                if !self.play(cx, command) {
                    cx.cue(Cue::PutBack);
                }
                return;
            }
            TouchPhase::Cancel => return,
        }
        self.hand = Some(hand);
    }

    fn tap_record(&mut self, cx: &mut Context, record: usize) {
        match (self.selected.take(), self.shelf.game.shelf().slot_of(record)) {
            (Some(selected), _) if selected == record => self.show_note(None),
            (Some(selected), Some(slot)) => drop(self.play(cx, Command::Put { record: selected, slot })),
            _ => {
                self.selected = Some(record);
                self.show_note((self.shelf.game.puzzle().hidden() == Some(record)).then_some(Note::Sticker));
            }
        }
    }

    pub(super) fn touch_slot(&mut self, cx: &mut Context, slot: usize, touch: &Touch) {
        match touch.phase {
            TouchPhase::Down => {
                self.held = Some((slot, 0.0));
                cx.cue(Cue::Hover);
            }
            TouchPhase::Move if touch.is_tap => {}
            TouchPhase::Up if self.held.take().is_some() => match self.selected.take() {
                Some(record) => drop(self.play(cx, Command::Put { record, slot })),
                None if self.note == Some(Note::Chalk(slot)) => self.show_note(None),
                None => self.offer_chalk(cx, slot),
            },
            _ => self.held = None,
        }
    }

    fn offer_chalk(&mut self, cx: &mut Context, slot: usize) {
        self.selected = None;
        self.show_note(Some(Note::Chalk(slot)));
        cx.cue(Cue::Mark);
    }

    pub(super) fn time_hold(&mut self, cx: &mut Context, dt: f32) {
        self.held.iter_mut().for_each(|(_, seconds)| *seconds += dt);
        if let Some((slot, _)) = self.held.take_if(|(_, seconds)| *seconds > HOLD_SECONDS) {
            self.offer_chalk(cx, slot);
        }
    }
}
