//! The note beside the shelf: a hint, a wish's example, the lesson, or a choice of genres.

use std::collections::BTreeSet;

use icondata_lu::{LuEraser, LuLightbulb};

use super::layout::Layout;
use super::{Action, Note, ShelfScreen, wording};
use crate::scenes::Context;
use crate::shop::Genre;
use crate::shop::after_hours::{Conclusion, Hint, Kind, Memory, Step, Subject, Wish};
use crate::ui::theme::{AMBER, CREAM, NIGHT, PANEL, PILL};
use crate::ui::{Icon, Rect, RectExt, Role, Style, Ui, square, vec2};
use crate::wording::{Family, Msg};

fn rule_of(cx: &Context, wish: Wish) -> String {
    let rule = cx.term(Family::KindRule, wish.kind());
    if matches!(wish, Wish::Newest(_) | Wish::Oldest(_) | Wish::TouchCount(..) | Wish::NoTwinsTouch) {
        return format!("{rule} {}", cx.term(Family::KindRule, Kind::Neighbours));
    }
    rule
}

impl ShelfScreen {
    /// A sentence about some wishes, by their numbers. Nothing, if there are none.
    fn about(&self, cx: &Context, message: Msg, mut wishes: Vec<usize>) -> Option<String> {
        wishes.sort_unstable();
        wishes.dedup();
        let puzzle = self.shelf.game.puzzle();
        let numbers: Vec<String> = wishes.iter().map(|wish| (wish + 1).to_string()).collect();
        let is_waiting = |subject: &Subject| match *subject {
            Subject::Record(record) => self.shelf.game.shelf().slot_of(record).is_none(),
            Subject::Genre(_) => true,
        };
        let name = |subject| match subject {
            Subject::Record(record) => puzzle.records[record].1.to_string(),
            Subject::Genre(genre) => wording::genre_word(cx, genre),
        };
        let named: BTreeSet<String> = wishes
            .iter()
            .flat_map(|&wish| puzzle.wishes[wish].subjects())
            .filter(is_waiting)
            .map(name)
            .collect();
        let who = if named.is_empty() { cx.t(Msg::OtherRecords) } else { Vec::from_iter(named).join(", ") };
        let parts = [("count", wishes.len().into()), ("n", numbers.join(", ").into()), ("who", who.into())];
        (!wishes.is_empty()).then(|| cx.tf(message, &parts))
    }

    pub(super) fn hinted_wishes(&self) -> Vec<usize> {
        let Some((Hint::Steps(steps), _)) = &self.hint else { return Vec::new() };
        steps.iter().flat_map(Step::wishes).collect()
    }

    /// Once a hint has had its second tap.
    pub(super) fn explained_steps(&self) -> Option<&[Step]> {
        if let Some((Hint::Steps(steps), 2..)) = &self.hint { Some(steps) } else { None }
    }

    /// Why each marked slot is crossed off.
    fn explain(&self, cx: &Context, last: &Step, chalkings: &[Step]) -> [String; 2] {
        let chalk = self.about(cx, Msg::WhyChalk, chalkings.iter().flat_map(Step::wishes).collect());
        let record = match last.conclusion {
            Conclusion::Shelve { record, .. } => record,
            Conclusion::Sticker(genre) | Conclusion::Chalk { genre, .. } => {
                let others = self.about(cx, Msg::WhySticker, last.wishes());
                let title = cx.tf(Msg::HintSticker, &[("genre", wording::genre_word(cx, genre).into())]);
                return [title, [chalk, others].into_iter().flatten().collect::<Vec<_>>().join(" ")];
            }
        };
        let (game, [mut direct, mut indirect, mut others]) = (&self.shelf.game, [const { Vec::new() }; 3]);
        for crossing in &last.crossings {
            let is_about_it = |&wish: &usize| {
                game.is_named_by(wish, record) || game.puzzle().wishes[wish].subjects().is_empty()
            };
            let kind = match crossing.wishes.iter().any(is_about_it) {
                _ if crossing.slots_crossed_for(record).is_empty() => &mut others,
                true => &mut direct,
                false => &mut indirect,
            };
            kind.extend(&crossing.wishes);
        }
        others.retain(|wish| !direct.contains(wish) && !indirect.contains(wish));
        let reasons = [
            chalk,
            self.about(cx, Msg::WhyOthers, others),
            self.about(cx, Msg::WhyDirect, direct),
            self.about(cx, Msg::WhyIndirect, indirect),
            last.refuted.clone().and_then(|(_, wishes)| self.about(cx, Msg::WhyClash, wishes)),
            last.wishes().is_empty().then(|| cx.t(Msg::WhyLastPlace)),
        ];
        let year = game.puzzle().records[record].1.to_string();
        [
            cx.tf(Msg::HintWhere, &[("year", year.into())]),
            reasons.into_iter().flatten().collect::<Vec<_>>().join(" "),
        ]
    }

    fn hint_words(&self, cx: &Context) -> Option<[String; 2]> {
        let year = |record: usize| [("year", self.shelf.game.puzzle().records[record].1.to_string().into())];
        Some(match self.hint.as_ref()? {
            (Hint::Misplaced(record), _) => {
                [cx.tf(Msg::HintMisplaced, &year(*record)), cx.t(Msg::HintTakeOff)]
            }
            (Hint::WrongChalk(_), _) => [cx.t(Msg::HintWrongChalk), cx.t(Msg::HintRubOut)],
            (Hint::WrongSticker, _) => [cx.t(Msg::HintWrongSticker), cx.t(Msg::HintRename)],
            (Hint::Steps(steps), 2..) => {
                steps.split_last().map(|(last, chalkings)| self.explain(cx, last, chalkings))?
            }
            (Hint::Steps(steps), _) => {
                let title = self
                    .about(cx, Msg::HintRead, self.hinted_wishes())
                    .unwrap_or_else(|| cx.t(Msg::HintLookAgain));
                [
                    title,
                    format!(
                        "{} {}",
                        cx.term(Family::ShelfTechnique, steps.iter().map(|step| step.technique).max()?),
                        cx.t(Msg::HintMore)
                    ),
                ]
            }
        })
    }

    /// Words beside an example, in as large letters as fit.
    fn draw_words(
        &self,
        ui: &mut Ui,
        [title, text]: [String; 2],
        example: Option<(usize, &Memory)>,
        mut room: Rect,
        scale: f32,
    ) {
        if let Some((wish, example)) = example {
            let columns = self.shelf.game.puzzle().size() as f32 / 2.0;
            let side = (room.w * 0.42 / columns).min(room.h / 2.0 - 3.0).min(46.0).floor();
            let place = room.cut_right(side * columns + 12.0);
            self.draw_example(
                ui,
                wish,
                example,
                Rect::around(place.at(0.5, 0.5) + vec2(3.0, 0.0), vec2(columns * side, 2.0 * side) + 6.0),
            );
        }
        let mut heading = room.cut_top(19.0 * scale);
        if self.note == Some(Note::Hint) {
            ui.icon(
                Icon::Line(LuLightbulb),
                heading.cut_left(20.0 * scale).at(0.4, 0.5),
                (15.0 * scale).round(),
                AMBER,
            );
        }
        ui.label(&title, heading, Style::heavy((14.0 * scale).round(), AMBER));
        let mut size = (15.0 * scale.sqrt()).round();
        while size > 11.0 && ui.paragraph_height(&text, room.w, Style::body(size, CREAM)) > room.h {
            size -= 1.0;
        }
        ui.paragraph_in(&text, room, Style::body(size, CREAM));
    }

    fn draw_genres(
        &self,
        cx: &Context,
        ui: &mut Ui,
        title: Msg,
        choices: Vec<(Action, Option<Genre>)>,
        mut room: Rect,
    ) {
        room = Rect::around(room.center(), vec2(room.w, room.h.min(84.0)));
        ui.label(&cx.t(title), room.cut_top(room.h - 52.0), Style::bold(14.0, AMBER).centred());
        let cells = room.narrowed(76.0 * choices.len() as f32).columns(choices.len(), 4.0);
        for ((action, genre), cell) in choices.into_iter().zip(cells) {
            let name = genre.map_or_else(|| cx.t(Msg::RubOut), |genre| wording::genre_word(cx, genre));
            let press = ui.widget(action, cell, &name, Role::Choice);
            ui.posed(cell.center(), 1.0 - 0.1 * press, 0.0, |ui| {
                let mut cell = cell;
                ui.text(&name, cell.cut_bottom(16.0), Style::bold(12.0, CREAM).centred());
                match genre {
                    Some(_) => wording::draw_sign(ui, genre, cell.center(), 32.0),
                    None => {
                        ui.fill(square(cell.center(), 32.0), PILL, CREAM);
                        ui.icon(Icon::Line(LuEraser), cell.center(), 19.0, NIGHT);
                    }
                }
            });
        }
    }

    fn lesson_words(&self, cx: &Context) -> [String; 2] {
        let kind = self.shelf.regular.kind();
        if self.is_praised {
            return [cx.t(Msg::PracticeDone), cx.t(Msg::PracticeNext)];
        }
        [cx.t(Msg::PracticeTitle), cx.term(Family::Practice, kind)]
    }

    pub(super) fn draw_lesson(&self, cx: &Context, ui: &mut Ui, layout: &Layout) {
        let Some(practice) = &self.practice else { return };
        let first = layout.wishes[self.shown_wishes().len() - 1];
        let card = Rect { y: first.bottom() + 4.0, h: 124.0 * layout.scale, ..first };
        if self.is_praised {
            ui.widget(Action::Next, card, &cx.t(Msg::Next), Role::Button);
            ui.glow(card.center(), card.w * 0.6, AMBER.alpha(0.4));
        }
        ui.panel(card, 16.0, PANEL, NIGHT);
        ui.stroke(card, 16.0, 1.5, AMBER);
        let example = practice
            .example
            .as_ref()
            .filter(|_| !self.is_praised)
            .map(|example| (practice.wishes[0], example));
        self.draw_words(ui, self.lesson_words(cx), example, card.inset(12.0, 7.0), layout.scale);
    }

    pub(super) fn draw_note(&self, cx: &Context, ui: &mut Ui, layout: &Layout) {
        let (Some(note), card) = (&self.note, layout.note) else { return };
        let (room, genres) =
            (card.inset(10.0 * layout.scale, 4.0 * layout.scale), self.shelf.game.puzzle().genres());
        ui.cover(card);
        ui.entering(self.note_age + 0.08, vec2(0.0, 10.0), |ui| {
            ui.panel(card, 16.0, PANEL, NIGHT);
            ui.stroke(card, 16.0, 1.5, AMBER);
            match note {
                &Note::Chalk(slot) => {
                    let all = genres.into_iter().map(Some).chain([None]);
                    self.draw_genres(
                        cx,
                        ui,
                        Msg::ChalkAsk,
                        all.map(|genre| (Action::Chalk(slot, genre), genre)).collect(),
                        room,
                    );
                }
                Note::Sticker => {
                    let choices =
                        genres.into_iter().map(|genre| (Action::Sticker(genre), Some(genre))).collect();
                    self.draw_genres(cx, ui, Msg::StickerAsk, choices, room);
                }
                Note::Hint => {
                    ui.widget(Action::Dismiss, card, &cx.t(Msg::Close), Role::Button);
                    if let Some([title, mut text]) = self.hint_words(cx) {
                        if self.explained_steps().is_some() && text.len() < 110 {
                            text = format!("{text} {}", cx.t(Msg::HintShelve));
                        }
                        self.draw_words(ui, [title, text], None, room, layout.scale);
                    }
                }
                Note::Example(wish, example) => {
                    ui.widget(Action::Dismiss, card, &cx.t(Msg::Close), Role::Button);
                    let puzzle = self.shelf.game.puzzle();
                    let rule = if puzzle.is_marked(*wish) {
                        cx.t(Msg::FibRule)
                    } else {
                        rule_of(cx, puzzle.wishes[*wish])
                    };
                    self.draw_words(
                        ui,
                        [cx.t(Msg::ForExample), rule],
                        Some((*wish, example)),
                        room,
                        layout.scale,
                    );
                }
            }
        });
    }
}
