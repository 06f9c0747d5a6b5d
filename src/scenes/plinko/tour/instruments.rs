//! How an instrument or a headliner is drawn and described.

use crate::scenes::Context;
use crate::scenes::shop::{genre_colour, genre_sign};
use crate::tour::{Effect, Filter, Gain, Headliner, Instrument, Member, Trigger};
use crate::ui::theme::{AMBER, CARD, CREAM, FADED_INK, INK, LILAC, NIGHT, PANEL, PAPER, PILL, RAISED, WHITE};
use crate::ui::{Colour, Icon, Rect, RectExt, Style, Ui, Vec2, square, vec2};
use crate::wording::{Family, Msg};

pub fn name(cx: &Context, instrument: Instrument) -> String {
    cx.term(Family::Instrument, instrument)
}

/// With the numbers that it has now.
pub fn line(cx: &Context, member: Member) -> String {
    let grows = member.instrument.definition().effect == Effect::Grow;
    let next = if grows { member.grown() } else { 0 };
    cx.strings.term_with(
        Family::InstrumentLine,
        member.instrument,
        &[("n", member.amount().into()), ("next", next.into())],
    )
}

/// Whether its line waits for the puck, which decides where it is worth standing.
fn needs(cx: &Context, member: Member) -> String {
    let definition = member.instrument.definition();
    let must_play = matches!(definition.trigger, Trigger::Play | Trigger::Hit)
        || definition.filters.contains(&Filter::Last);
    cx.t(if must_play { Msg::TourNeedsHit } else { Msg::TourNeedsNoHit })
}

pub fn gain_text(cx: &Context, gain: Gain) -> String {
    let (message, amount) = match gain {
        Gain::Notes(notes) => (Msg::GainNotes, notes),
        Gain::Hype(hype) => (Msg::GainHype, hype),
        Gain::Crowd(crowd) => (Msg::GainCrowd, crowd),
    };
    cx.tf(message, &[("n", cx.strings.number(amount).into())])
}

/// The badge tells its genre, and a sparkle that it is gold.
pub fn disc(ui: &mut Ui, member: Member, centre: Vec2, diameter: f32) {
    let (genre, face) = (member.instrument.genre(), square(centre, diameter.round()));
    let colour = genre_colour(genre);
    ui.glow(centre, diameter * 1.1, if member.gold { AMBER.alpha(0.7) } else { colour.alpha(0.45) });
    ui.gradient(face, PILL, colour.mix(WHITE, 0.15), colour.mix(NIGHT, 0.2));
    ui.stroke(face, PILL, if member.gold { 3.0 } else { 1.3 }, if member.gold { AMBER } else { CREAM });
    if member.gold {
        ui.stroke(face.inset(3.0, 3.0), PILL, 1.2, NIGHT);
    }
    ui.art(&format!("tour/{}", member.instrument.definition().id), face);
    let (badge, radius) = (face.at(0.1, 0.88), (diameter * 0.18).clamp(4.5, 10.0));
    ui.circle(badge, radius + 1.0, colour);
    ui.circle(badge, radius, NIGHT);
    ui.icon(genre_sign(genre), badge, (radius * 1.4).round(), CREAM);
    if member.gold {
        ui.icon(Icon::Solid("sparkle"), face.at(0.92, 0.08), (radius * 2.4).round(), AMBER.mix(WHITE, 0.4));
    }
}

/// Its drawing, name, genre and line.
pub fn card(cx: &Context, ui: &mut Ui, member: Member, rect: Rect, is_chosen: bool) {
    let (ink, faint) = if is_chosen { (INK, FADED_INK) } else { (CREAM, LILAC) };
    let radius = (rect.h * 0.3).min(18.0);
    if is_chosen {
        ui.panel(rect, radius, CARD, PAPER);
        ui.stroke(rect, radius, 2.5, AMBER);
    } else {
        ui.panel(rect, radius, RAISED, PANEL);
    }
    let side = (rect.h - 12.0).min(rect.w * 0.15).min(68.0);
    let mut words = rect.inset(8.0, 3.0);
    disc(ui, member, words.cut_left(side).center(), side);
    words.cut_left(9.0);

    let size = (rect.h * 0.22).clamp(13.0, if rect.w > 420.0 { 19.0 } else { 15.0 }).round();
    let (text, title_height) = (line(cx, member), size + 7.0);
    let style = |size| Style::body(size, if is_chosen { INK } else { LILAC });
    // The line wraps if there is height for it, if need be in smaller letters. If not, it shrinks to one line.
    let wrapped = [0.0, 1.0, 2.0, 3.0, 4.0, 5.0].into_iter().find_map(|less| {
        let height = ui.paragraph_height(&text, words.w, style(size - less));
        (title_height + height <= words.h).then_some((style(size - less), height))
    });
    let height = wrapped.map_or(size + 4.0, |(_, height)| height);
    let mut words = Rect::around(words.center(), vec2(words.w, title_height + height));
    let mut top = words.cut_top(title_height);
    let mut tags = needs(cx, member);
    if top.w > 270.0 {
        tags = format!("{} · {tags}", cx.term(Family::Genre, member.instrument.genre()));
    }
    let taken = ui.text(
        &tags,
        { top }.cut_right(top.w * if top.w > 270.0 { 0.6 } else { 0.44 }).inset(3.0, 0.0),
        Style::heavy(size - 2.0, faint).right(),
    );
    top.cut_right(taken.w + 8.0);
    ui.text(&name(cx, member.instrument), top, Style::heavy(size + 2.0, ink));
    if let Some((style, _)) = wrapped {
        ui.untouchable(|ui| ui.paragraph_in(&text, words, style));
    } else {
        ui.text(&text, words, style(size));
    }
}

/// What a screen reader would say of a card.
pub fn description(cx: &Context, member: Member) -> String {
    format!("{} · {} · {}", name(cx, member.instrument), line(cx, member), needs(cx, member))
}

pub fn portrait(ui: &mut Ui, headliner: Headliner, rect: Rect) {
    let art = match headliner {
        Headliner::Rusty => "plinko/robot-0",
        Headliner::Sprocket => "plinko/robot-1",
        Headliner::Volt => "plinko/robot-2",
        Headliner::Zuri => "people/0",
        Headliner::Alder => "people/1",
        Headliner::Pia => "people/2",
        Headliner::Dex => "people/3",
    };
    ui.art(art, rect);
    ui.stroke(rect, PILL, 1.5, CREAM);
}

/// Over an instrument whose line is switched off.
pub fn mute(ui: &mut Ui, centre: Vec2, diameter: f32) {
    ui.circle(centre, diameter / 2.0, NIGHT.alpha(0.55));
    ui.icon(Icon::Line(icondata_lu::LuVolumeX), centre, (0.64 * diameter).round(), WHITE);
}

/// A word on a rounded label, within `bounds`.
pub fn pill(ui: &mut Ui, text: &str, centre: Vec2, bounds: Rect, fill: Colour) {
    let style = Style::heavy((bounds.w / 26.0).clamp(12.0, 18.0).round(), INK).centred();
    let size = vec2(ui.text_width(text, style) + 14.0, ui.line_height(style) + 3.0);
    let rect =
        Rect::around(centre.max(bounds.point() + size / 2.0).min(bounds.at(1.0, 1.0) - size / 2.0), size);
    ui.cover(rect);
    ui.fill(rect, PILL, fill);
    ui.label(text, rect, style);
}
