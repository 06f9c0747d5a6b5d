//! Between gigs: choosing an instrument and its spot, moving one, or turning one gold.

use icondata_lu::{LuCheck, LuMove, LuX};

use super::super::machine::Machine;
use super::layout::PickLayout;
use super::{Action, ENCORE, TourScreen, hud, instruments, stage};
use crate::scenes::{Context, Cue};
use crate::tour::{self, GIGS, Gig, Member, Phase, Refusal, Spot};
use crate::ui::theme::{AMBER, CREAM, CYAN, INK, LILAC, PANEL, PAPER, PINK, RAISED, RED, WHITE};
use crate::ui::{Button, Emphasis, Icon, Rect, RectExt, Role, Style, Ui, square, vec2};
use crate::wording::{Family, Msg};

/// What the player has chosen so far. Offers and members are indices.
#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Nothing,
    Offer(usize, Option<Spot>),
    /// A member whose line is being read, or who is to turn gold.
    Member(usize),
    Move(Option<usize>, Option<Spot>),
}

impl TourScreen {
    pub(super) fn choose(&mut self, cx: &mut Context, action: &Action) {
        let run = self.tour.run();
        let holder = |spot| run.band.iter().position(|member| member.spot == spot);
        let spot_so_far = if let Choice::Offer(_, spot) = self.choice { spot } else { None };
        self.age = 0.0;
        self.choice = match (action, self.choice) {
            (&Action::Offer(offer), _) => Choice::Offer(offer, spot_so_far),
            (Action::Move, Choice::Move(..)) => Choice::Nothing,
            (Action::Move, _) if run.has_moved => {
                cx.cue(Cue::Refuse);
                return cx.tell(cx.t(Msg::TourMovedAlready));
            }
            (Action::Move, Choice::Member(member)) => Choice::Move(Some(member), None),
            (Action::Move, _) => Choice::Move(None, None),
            (&Action::Spot(spot), Choice::Offer(offer, _)) => Choice::Offer(offer, Some(spot)),
            (&Action::Spot(spot), Choice::Move(member, _)) => Choice::Move(member, Some(spot)),
            (&Action::Spot(spot), _) => holder(spot).map_or(Choice::Nothing, Choice::Member),
            (&Action::Member(member), Choice::Move(..)) => Choice::Move(Some(member), None),
            (&Action::Member(_), _) if run.phase == Phase::Gold => {
                cx.cue(Cue::Refuse);
                return cx.tell(cx.t(Msg::TourNoGold));
            }
            (&Action::Member(member), _) => Choice::Member(member),
            _ => self.choice,
        };
    }

    pub(super) fn confirm(&mut self, cx: &mut Context) {
        let answer = match self.choice {
            Choice::Offer(offer, Some(spot)) => self.tour.place(self.tour.run().offers()[offer], spot),
            Choice::Move(Some(member), Some(spot)) => self.tour.relocate(member, spot),
            Choice::Member(member) => self.tour.turn_gold(member),
            _ => Err(Refusal::WrongPhase),
        };
        if answer.is_ok() {
            cx.cue(Cue::Stamp);
            self.begin_phase(cx);
        } else {
            cx.cue(Cue::Refuse);
            cx.tell(self.prompt(cx));
        }
    }

    /// What to do next, or what confirming would do.
    fn prompt(&self, cx: &Context) -> String {
        cx.t(match (self.tour.phase(), self.choice) {
            (Phase::Gold, Choice::Member(_)) => Msg::TourTurnGold,
            (Phase::Gold, _) | (_, Choice::Move(None, _)) => Msg::TourTapMember,
            (_, Choice::Offer(_, None) | Choice::Move(_, None)) => Msg::TourTapSpot,
            (_, Choice::Offer(..)) => Msg::TourPlace,
            (_, Choice::Move(..)) => Msg::TourMoveHere,
            _ => Msg::TourTapOffer,
        })
    }

    /// The band as it would be after confirming, and who would have changed.
    fn proposal(&self) -> (Vec<Member>, Option<usize>) {
        let (run, mut band) = (self.tour.run(), self.tour.run().band.clone());
        let subject = match self.choice {
            Choice::Offer(offer, Some(spot)) => {
                band.push(Member::new(run.offers()[offer], spot));
                Some(band.len() - 1)
            }
            Choice::Move(Some(member), Some(spot)) => {
                band = tour::moved(&band, member, spot);
                Some(member)
            }
            Choice::Move(member, _) => member,
            Choice::Member(member) => {
                band[member].gold |= run.phase == Phase::Gold;
                Some(member)
            }
            _ => None,
        };
        (band, subject)
    }

    pub(super) fn draw_pick(&self, cx: &Context, ui: &mut Ui) {
        let (layout, run) = (PickLayout::new(cx.screen), self.tour.run());
        let title = cx.t(match self.choice {
            _ if run.phase == Phase::Gold => Msg::TourGoldTitle,
            Choice::Move(..) => Msg::TourMove,
            _ => Msg::TourPickTitle,
        });
        let [target, encore] = [run.target(), run.encore_target()].map(|mark| cx.strings.number(mark));
        let next = [("gig", (run.gig + 1).into()), ("target", target.into()), ("encore", encore.into())];
        let line = cx.tf(if layout.header.w < 280.0 { Msg::TourGigTarget } else { Msg::TourNextGig }, &next);
        hud::draw_header(cx, ui, layout.header, run, &title, &[line]);
        if let Some(route) = layout.route {
            self.draw_route(ui, route);
        }
        let (band, subject) = self.proposal();
        self.draw_spots(cx, ui, &layout.machine, &band, subject);
        self.draw_cards(cx, ui, layout.cards, subject.map(|subject| band[subject]));
        self.draw_buttons(cx, ui, layout.buttons);
    }

    fn draw_route(&self, ui: &mut Ui, rect: Rect) {
        let (run, stops) = (self.tour.run(), rect.columns(GIGS, 0.0));
        ui.line(stops[0].center(), stops[GIGS - 1].center(), 3.0, RAISED);
        ui.line(stops[0].center(), stops[run.gig].center(), 4.0, AMBER);
        for (gig, stop) in stops.iter().enumerate() {
            let (centre, radius) = (stop.center(), rect.h * 0.24);
            if gig == run.gig {
                ui.glow(centre, rect.h * 0.8, AMBER.alpha(0.6));
            }
            if run.has_encore(gig) {
                ui.circle(centre, radius * 1.25, PINK);
                ui.icon(ENCORE, centre, (radius * 1.7).round(), INK);
            } else if gig < run.gig {
                ui.circle(centre, radius, AMBER);
                ui.icon(Icon::Line(LuCheck), centre, (radius * 1.4).round(), INK);
            } else if let Some(&headliner) = run.plan.headliners(gig).first() {
                instruments::portrait(ui, headliner, square(centre, (rect.h * 0.72).round()));
            } else {
                let (fill, ink) = if gig == run.gig { (CREAM, INK) } else { (RAISED, CREAM) };
                ui.circle(centre, radius, fill);
                ui.text(&(gig + 1).to_string(), *stop, Style::heavy((radius * 1.15).round(), ink).centred());
            }
        }
    }

    fn draw_spots(
        &self,
        cx: &Context,
        ui: &mut Ui,
        machine: &Machine,
        band: &[Member],
        subject: Option<usize>,
    ) {
        let (run, unit) = (self.tour.run(), machine.unit);
        stage::draw_venue(ui, machine, run.plan.venue);
        stage::draw_pegs(ui, machine, run.plan.venue, band, None);
        let wants_a_spot = matches!(self.choice, Choice::Offer(..) | Choice::Move(Some(_), _));
        for spot in run.plan.venue.spots() {
            let holder = run.band.iter().position(|member| member.spot == spot);
            let (centre, is_empty) =
                (machine.point(spot.position()), band.iter().all(|member| member.spot != spot));
            let action = match (holder, self.choice) {
                (Some(member), _) if run.phase == Phase::Gold && run.band[member].can_turn_gold() => {
                    Some(Action::Spot(spot))
                }
                (Some(member), Choice::Move(Some(moving), _)) if member != moving => Some(Action::Spot(spot)),
                (Some(member), _) => Some(Action::Member(member)),
                (None, _) => wants_a_spot.then_some(Action::Spot(spot)),
            };
            let is_offered = matches!(action, Some(Action::Spot(_)));
            let place = [("row", (spot.row() + 1).into())];
            let name = holder.map_or_else(
                || cx.tf(Msg::TourSpot, &place),
                |member| instruments::description(cx, run.band[member]),
            );
            let target = Rect::around(centre, (vec2(1.9, 1.6) * unit).max(vec2(44.0, 44.0)));
            let press = action.map_or(0.0, |action| ui.widget(action, target, &name, Role::Choice));
            if is_empty || is_offered && holder.is_some() {
                let strength = if is_offered { 0.85 + 0.15 * ui.sway(1.6, 0.0) } else { 0.25 };
                let (radius, colour) = if is_empty { (0.42, CYAN) } else { (0.66, AMBER) };
                ui.dashed_ring(centre, unit * radius * (1.0 - 0.2 * press), 1.6, colour.alpha(strength));
            }
        }
        let preview = subject.map(|subject| (band[subject], tour::preview(band, subject)));
        if let Some((own, preview)) = &preview {
            let friends =
                preview.partners.iter().flatten().chain(&preview.helped).map(|&other| (other, AMBER));
            for (other, colour) in friends.chain(preview.clashes.iter().map(|&other| (other, RED))) {
                let [from, to] = [*own, band[other]].map(|member| machine.point(member.spot.position()));
                ui.line(from, to, 0.24 * unit, colour.alpha(0.25));
                ui.line(from, to, 0.07 * unit, colour.mix(WHITE, 0.3));
                if colour == RED {
                    ui.circle(from.midpoint(to), 8.0, RED);
                    ui.icon(Icon::Line(LuX), from.midpoint(to), 13.0, WHITE);
                }
            }
        }
        let gig = Gig { band: band.to_vec(), ..run.next_drop() };
        for (index, &member) in band.iter().enumerate() {
            let centre = machine.point(member.spot.position());
            let scale = if subject == Some(index) { 0.9 + 0.3 * ui.pop(self.age) } else { 1.0 };
            ui.posed(centre, scale, 0.0, |ui| instruments::disc(ui, member, centre, unit));
            if gig.is_switched_off(index) {
                instruments::mute(ui, centre, unit * scale);
            }
            if subject == Some(index) {
                ui.dashed_ring(centre, 0.76 * unit, 2.2, AMBER);
            }
        }
        let mut notes = preview.as_ref().map_or_else(Vec::new, |(_, preview)| describe(cx, band, preview));
        if subject.is_some_and(|subject| gig.is_switched_off(subject)) {
            notes = vec![cx.term(Family::Silence, tour::Silence::SwitchedOff)];
        }
        match self.choice {
            Choice::Member(member) if run.phase == Phase::Pick => {
                notes.insert(0, instruments::description(cx, band[member]))
            }
            _ if subject.is_none() => {
                notes.extend(gig.headliners.iter().map(|one| cx.term(Family::Handicap, one)))
            }
            _ => {}
        }
        let is_low = subject.is_some_and(|subject| band[subject].spot.row() >= 3);
        draw_callout(ui, machine, &notes.join(" · "), is_low);
    }

    fn draw_cards(&self, cx: &Context, ui: &mut Ui, room: Rect, subject: Option<Member>) {
        let run = self.tour.run();
        let rows = room.rows(3, if ui.screen.is_short() { 4.0 } else { 8.0 });
        if run.phase == Phase::Pick && !matches!(self.choice, Choice::Move(..)) {
            for (index, (offer, rect)) in run.offers().into_iter().zip(rows).enumerate() {
                let (member, is_chosen) = (
                    Member::new(offer, Spot(0)),
                    matches!(self.choice, Choice::Offer(chosen, _) if chosen == index),
                );
                let press = ui.widget(
                    Action::Offer(index),
                    rect,
                    &instruments::description(cx, member),
                    Role::Choice,
                );
                ui.describe(|widget| widget.state.selected = is_chosen);
                ui.posed(rect.center(), 1.0 - 0.03 * press, 0.0, |ui| {
                    instruments::card(cx, ui, member, rect, is_chosen)
                });
            }
            return;
        }
        let help = cx.t(if run.phase == Phase::Gold { Msg::TourGoldHelp } else { Msg::TourMoveHelp });
        let words = if subject.is_some() { rows[0].combine_with(rows[1]) } else { room };
        ui.panel(words, 18.0, RAISED, PANEL);
        ui.paragraph_in(&help, words.inset(14.0, 4.0), Style::body(16.0, LILAC).centred());
        if let Some(member) = subject {
            ui.caption(rows[2], &instruments::description(cx, member));
            instruments::card(cx, ui, member, rows[2], true);
        }
    }

    fn draw_buttons(&self, cx: &Context, ui: &mut Ui, mut row: Rect) {
        let run = self.tour.run();
        if run.phase == Phase::Pick {
            let (label, icon) = match self.choice {
                Choice::Move(..) => (Msg::Cancel, Icon::Line(LuX)),
                _ => (Msg::TourMove, Icon::Line(LuMove)),
            };
            let mut left = row.cut_left(row.w * if run.may_redraw() { 0.46 } else { 0.36 });
            row.cut_left(8.0);
            if run.may_redraw() {
                let redraw = left.cut_right(left.w / 2.0 - 4.0);
                left.cut_right(8.0);
                ui.glow(redraw.center(), redraw.h, PINK.alpha(0.7));
                ui.tool_button(Action::Redraw, &cx.t(Msg::TourRedraw), ENCORE, redraw);
                ui.tool_button(Action::Move, &cx.t(label), icon, left);
            } else {
                ui.button(&cx.secondary(Action::Move, label, icon), left);
            }
            ui.describe(|widget| widget.state.disabled = run.has_moved);
        }
        let is_ready = match self.choice {
            Choice::Offer(_, spot) | Choice::Move(_, spot) => spot.is_some(),
            Choice::Member(_) => run.phase == Phase::Gold,
            Choice::Nothing => false,
        };
        let emphasis = if is_ready { Emphasis::Primary } else { Emphasis::Secondary };
        ui.button(&Button::new(Action::Confirm, self.prompt(cx), None, emphasis), row);
        ui.describe(|widget| widget.state.disabled = !is_ready);
    }
}

fn describe(cx: &Context, band: &[Member], preview: &tour::Preview) -> Vec<String> {
    let about = |message, members: &[usize]| {
        let names: Vec<String> =
            members.iter().map(|&member| instruments::name(cx, band[member].instrument)).collect();
        cx.tf(message, &[("count", members.len().into()), ("names", names.join(", ").into())])
    };
    let notes = [
        preview.partners.as_deref().map(|partners| about(Msg::TourWorksWith, partners)),
        preview.worth.map(|gain| instruments::gain_text(cx, gain)),
        (!preview.helped.is_empty()).then(|| about(Msg::TourHelps, &preview.helped)),
        (!preview.clashes.is_empty()).then(|| cx.t(Msg::TourClash)),
    ];
    notes.into_iter().flatten().collect()
}

/// On the cabinet's edge, at the top or else at the bottom.
fn draw_callout(ui: &mut Ui, machine: &Machine, text: &str, is_at_top: bool) {
    if text.is_empty() {
        return;
    }
    let style = Style::bold((machine.unit * 0.42).clamp(13.0, 19.0).round(), INK).centred();
    let width = (ui.text_width(text, style) + 22.0).min(machine.board.w - 12.0);
    let size = vec2(width, ui.paragraph_height(text, width - 16.0, style) + 8.0);
    let y = if is_at_top { machine.cabinet.y } else { machine.cabinet.bottom() - size.y };
    let sign = Rect::new(machine.board.center().x - size.x / 2.0, y, size.x, size.y);
    ui.panel(sign, 12.0, CREAM, PAPER);
    ui.readout("preview", sign, text, text);
    ui.untouchable(|ui| ui.paragraph_in(text, sign.inset(8.0, 0.0), style));
}
