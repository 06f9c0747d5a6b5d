//! The home screen: one building, with a room for each game.

use std::time::Duration;

use icondata_lu::{LuChevronDown, LuChevronRight};

use super::modes::{self, RoomDetails, Window};
use super::player::{self, Tab};
use super::{Actions, Context, Cue, Motion, Scene, backdrop, safekeeping, settings, today};
use crate::profile::Room;
use crate::ui::theme::{AMBER, CREAM, NIGHT, PANEL, PILL, RAISED, SHADOW, TARGET, WHITE};
use crate::ui::{Colour, Icon, Look, Rect, RectExt, Role, Screen, Style, Ui, vec2};
use crate::wording::Msg;

const BRICK: Colour = Colour::hex(0x6b2d48);

/// In the order of [`Layout::rooms`].
const ROOMS: [Room; 3] = [Room::Cases, Room::Shop, Room::Plinko];

#[derive(Clone, derive_more::Display)]
#[display(rename_all = "kebab-case")]
pub enum Action {
    #[display("mode:{_0}")]
    Enter(Room),
    #[display("daily:{_0}")]
    Daily(Room),
    Player,
    SwitchPlayer,
    AddPlayer,
    #[display("named")]
    Named(Option<String>),
    Settings,
    KeepSafe,
    Cat,
}

impl crate::ui::Action for Action {}

struct Layout {
    sign: Rect,
    building: Rect,
    rooms: [Rect; 3],
    today: Rect,
    player: Rect,
    /// Of whoever is playing, if the device has several players.
    name: Rect,
    keep_safe: Rect,
    /// How much larger than on a phone the details are drawn.
    scale: f32,
}

impl Layout {
    fn new(screen: Screen) -> Self {
        let scale = if screen.is_tablet() { 1.5 } else { 1.0 };
        let mut room = screen.safe.inset(
            if screen.is_tablet() {
                56.0
            } else if screen.is_short() {
                8.0
            } else {
                18.0
            },
            0.0,
        );
        let strip = if screen.is_tablet() { 68.0 } else { 52.0 };
        let street = room.cut_bottom(match (screen.is_wide(), screen.is_short()) {
            (true, true) => 8.0,
            (true, false) => 26.0 * scale,
            (false, true) => strip + 14.0,
            (false, false) => strip + 18.0 * scale,
        });
        let share = if screen.is_wide() {
            0.3
        } else if screen.is_short() {
            0.22
        } else {
            0.23
        };
        let sky = room.cut_top(screen.safe.h * share);
        let width = (sky.h * 2.0).min(sky.w * if screen.is_short() { 0.72 } else { 0.92 });
        let sign = Rect::new(sky.center().x - width / 2.0, sky.bottom() - width / 2.0, width, width / 2.0);
        let (mut inside, gap) = (room.inset(13.0 * scale, 0.0), 10.0 * scale);
        inside.cut_top(24.0 * scale);
        inside.cut_bottom(8.0 * scale);
        let cases =
            if screen.is_wide() { inside.cut_left(inside.w * 0.4) } else { inside.cut_top(inside.h * 0.44) };
        if screen.is_wide() {
            inside.cut_left(gap)
        } else {
            inside.cut_top(gap)
        };
        let shop = inside.cut_left((inside.w - gap) * 0.57);
        inside.cut_left(gap);
        let mut top = screen.content().cut_top(TARGET);
        let (today, player) = if screen.is_wide() {
            let today = Rect { w: (sign.x - top.x).min(320.0 * scale), h: strip, ..top };
            (today, top.cut_right(2.0 * TARGET + 8.0).cut_left(TARGET))
        } else {
            (
                Rect { y: street.bottom() - strip - 4.0, h: strip, ..street.narrowed(520.0) },
                top.cut_left(TARGET),
            )
        };
        let keep_safe =
            player.offset(if screen.is_wide() { vec2(-TARGET - 8.0, 0.0) } else { vec2(0.0, TARGET + 4.0) });
        let name = if screen.is_wide() {
            let width = (top.right() + 2.0 * TARGET + 8.0 - sign.right()).min(220.0);
            Rect::new(screen.content().right() - width, player.bottom() + 4.0, width, 44.0)
        } else {
            Rect::new(player.right() + 4.0, player.y + 2.0, 220.0_f32.min(top.w - TARGET - 8.0), 44.0)
        };
        Self { sign, building: room, rooms: [cases, shop, inside], today, player, name, keep_safe, scale }
    }
}

#[derive(Default)]
pub struct Home {
    /// Seconds for which the cat still stretches.
    petted: f32,
    /// Whether there was progress at risk when it was last shown.
    was_at_risk: Option<bool>,
}

fn draw_room(cx: &Context, ui: &mut Ui, room: Room, rect: Rect, scale: f32) {
    let &RoomDetails { title, accent, window: Window { canvas, core, floor }, progress, .. } =
        modes::details(room);
    let title = cx.t(title);
    let press = ui.widget(Action::Enter(room), rect, &title, Role::Button);
    let (radius, short) = (10.0 * scale, ui.screen.is_short());
    let mut window = rect;
    let caption = window.cut_bottom(if short { 62.0 } else { 80.0 * scale });
    // The drawing is cropped to the window's shape around its core.
    let zoom = (window.size() / core).min_element().max((window.size() / canvas).max_element());
    let seen = window.size() / zoom;
    let view = Rect::new((canvas.x - seen.x) / 2.0, canvas.y - seen.y, seen.x, seen.y);
    ui.posed(rect.center(), 1.0 - 0.025 * press, 0.0, |ui| {
        ui.shadow(rect, radius);
        ui.picture(
            format!("home/room-{room}").as_str(),
            window,
            Look { view: Some(view), ..Look::rounded(radius) },
        );
        ui.gradient(caption, radius, floor, floor.mix(NIGHT, 0.5));
        ui.fill(Rect { y: caption.y - radius / 3.0, h: radius * 1.4, ..caption }, 0.0, floor);
        ui.fill(Rect { y: caption.y - radius / 3.0 - 1.0, h: 2.0, ..caption }, 0.0, accent);
        ui.oval_glow(window, WHITE.alpha(0.06 + 0.04 * ui.sway(4.0, rect.x) + 0.3 * press));
        if room == Room::Shop {
            let width = rect.w + 12.0 * scale;
            ui.art(
                "home/awning",
                Rect::new(
                    rect.x - 6.0 * scale,
                    rect.y - 3.0,
                    width,
                    (width * 32.0 / 210.0).min(window.h * 0.2),
                ),
            );
        }
        let (status, share) = progress(cx);
        let mut lines = caption.inset(if rect.w < 150.0 { 10.0 } else { 14.0 * scale }, 0.0);
        let mut heading = lines.cut_top(caption.h * 0.44);
        ui.icon(Icon::Line(LuChevronRight), heading.cut_right(14.0 * scale).center(), 22.0 * scale, accent);
        ui.text(&title, heading, Style::heavy(if short { 22.0 } else { 28.0 * scale }, CREAM));
        ui.label(
            &status,
            lines.cut_top(caption.h * 0.26),
            Style::bold(15.0 * scale.sqrt(), accent.mix(CREAM, 0.7)),
        );
        ui.progress_bar(Rect { y: lines.y + caption.h * 0.06, h: 6.0 * scale, ..lines }, share, accent);
    });
}

/// As wide as the name needs, at the side of `room` that is nearer to the screen's edge.
fn draw_name(cx: &Context, ui: &mut Ui, mut room: Rect) {
    let (name, style) = (player::name_of(cx, &cx.profile), Style::bold(15.0, CREAM));
    let width = (ui.text_width(&name, style) + 44.0).min(room.w);
    let rect = if ui.screen.is_wide() { room.cut_right(width) } else { room.cut_left(width) };
    let press = ui.widget(Action::SwitchPlayer, rect, &name, Role::Button);
    ui.posed(rect.center(), 1.0 - 0.06 * press, 0.0, |ui| {
        let mut pill = rect.inset(0.0, 6.0);
        ui.panel(pill, PILL, RAISED, PANEL);
        ui.icon(Icon::Line(LuChevronDown), pill.cut_right(30.0).at(0.4, 0.5), 16.0, AMBER);
        pill.cut_left(13.0);
        ui.text(&name, pill, style);
    });
}

fn draw_building(ui: &mut Ui, layout: &Layout) {
    let (wall, scale, bounds) = (layout.building, layout.scale, ui.screen.bounds());
    ui.gradient(wall, 0.0, BRICK, BRICK.mix(NIGHT, 0.35));
    for course in 0..((wall.h - 24.0 * scale) / (10.0 * scale)) as usize {
        let (y, stagger) =
            (wall.y + (22.0 + 10.0 * course as f32) * scale, (course % 2) as f32 * 3.0 * scale);
        for x in [wall.x + scale + stagger, wall.right() - 8.0 * scale - stagger] {
            ui.fill(Rect::new(x, y, 7.0 * scale, 4.0 * scale), 1.5, Colour::hex(0xb0586a).alpha(0.25));
        }
    }
    let frieze = Rect::new(wall.x - 3.0, wall.y + 6.0 * scale, wall.w + 6.0, 9.0 * scale);
    ui.fill(frieze, 0.0, Colour::hex(0x2c1430));
    for tooth in frieze.columns((wall.w / (14.0 * scale)) as usize, 6.0 * scale) {
        ui.fill(tooth, 0.0, Colour::hex(0xa04e5e));
    }
    let cornice = Rect::new(wall.x - 7.0, wall.y, wall.w + 14.0, 9.0 * scale);
    ui.gradient(cornice, 4.0, Colour::hex(0xdd8a74), Colour::hex(0xbb6660));

    let street = Rect::new(0.0, wall.bottom(), bounds.w, bounds.h - wall.bottom());
    ui.wash(street, &[PANEL, NIGHT]);
    ui.wash(Rect { h: 8.0 * scale, ..street }, &[Colour::hex(0x84629a), Colour::hex(0x44306e)]);
    for (room, rect) in
        ROOMS.iter().zip(layout.rooms).filter(|(_, rect)| rect.bottom() > wall.bottom() - 20.0)
    {
        let pool =
            Rect::around(vec2(rect.center().x, street.y + 12.0 * scale), vec2(rect.w * 1.3, 40.0 * scale));
        ui.oval_glow(pool, modes::details(*room).accent.alpha(0.55));
    }
}

impl Scene for Home {
    fn name(&self) -> Option<&'static str> {
        Some("home")
    }

    fn update(&mut self, cx: &mut Context, elapsed: Duration) {
        let is_at_risk = safekeeping::is_due(cx);
        if self.was_at_risk.replace(is_at_risk) == Some(false) && is_at_risk {
            cx.tell(cx.t(Msg::KeepSafeTip));
        }
        self.petted = (self.petted - elapsed.as_secs_f32()).max(0.0);
    }

    fn draw(&self, cx: &Context, ui: &mut Ui) {
        let layout = Layout::new(ui.screen);
        let Layout { sign, building, scale, .. } = layout;
        backdrop::night(ui);
        backdrop::skyline(ui, building.bottom(), (building.h + sign.h * 0.4).min(640.0), 1.0);
        ui.glow(sign.at(0.5, 0.6), sign.w * 0.7, Colour::hex(0xff6a5a).alpha(0.5 + 0.03 * ui.sway(5.0, 0.0)));
        ui.art("home/sign", sign);
        let logo = Rect::around(sign.at(0.5, 0.63), vec2(340.0, 90.0) * (sign.w / 320.0));
        ui.oval_glow(logo.inset(-10.0, -10.0), SHADOW.alpha(0.5));
        ui.faded(0.97 + 0.03 * ui.sway(3.5, 0.0), |ui| ui.art("home/logo", logo));
        ui.caption(logo, "Needledrop");

        ui.art(
            "home/chimney",
            Rect::new(building.x + 8.0, building.y - 29.0 * scale, 28.0 * scale, 30.0 * scale),
        );
        let mut cat =
            Rect::new(building.right() - 58.0 * scale, building.y - 23.0 * scale, 56.0 * scale, 24.0 * scale);
        if !cx.profile.others.is_empty() && layout.name.overlaps(&cat.inset(0.0, -11.0)) {
            cat.x = building.x + 44.0 * scale;
        }
        ui.widget(Action::Cat, Rect::around(cat.center(), vec2(cat.w, 46.0)), &cx.t(Msg::Cat), Role::Stepper);
        let stretch =
            if ui.reduced_motion { 0.0 } else { 0.25 * (self.petted * std::f32::consts::TAU).sin() };
        ui.posed(cat.at(0.5, 1.0), 1.0 + 0.02 * ui.sway(3.0, 0.0) + stretch, 0.0, |ui| {
            ui.art("home/cat", cat)
        });
        draw_building(ui, &layout);
        for (room, rect) in ROOMS.iter().zip(layout.rooms) {
            draw_room(cx, ui, *room, rect, scale);
        }
        let corner = ui.screen.content().cut_top(TARGET).cut_right(TARGET);
        ui.fill(corner, PILL, NIGHT);
        ui.round_button(Action::Settings, &cx.t(Msg::Settings), Icon::Solid("gear"), corner);
        let press = ui.widget(Action::Player, layout.player, &cx.t(Msg::Collection), Role::Button);
        ui.posed(layout.player.center(), 1.0 - 0.1 * press, 0.0, |ui| {
            ui.art(&player::avatar(&cx.profile), layout.player);
            ui.ring(layout.player.center(), TARGET / 2.0, 2.0, CREAM);
        });
        if !cx.profile.others.is_empty() {
            draw_name(cx, ui, layout.name);
        }
        if safekeeping::is_due(cx) {
            ui.fill(layout.keep_safe, PILL, NIGHT);
            ui.round_button(Action::KeepSafe, &cx.t(Msg::KeepSafe), safekeeping::SIGN, layout.keep_safe);
            ui.ring(layout.keep_safe.center(), TARGET / 2.0, 2.0, AMBER);
        }
        today::draw(cx, ui, layout.today);
    }

    fn back(&mut self, cx: &mut Context) {
        cx.requests.leave = true;
    }
}

impl Actions for Home {
    type Action = Action;

    fn act(&mut self, cx: &mut Context, action: Action) {
        match action {
            Action::Enter(room) => {
                let window =
                    ROOMS.into_iter().zip(Layout::new(cx.screen).rooms).find(|&(own, _)| own == room);
                cx.cue(Cue::Travel);
                modes::enter(cx, room, window.map_or(Motion::Slide, |(_, rect)| Motion::Zoom(rect)));
            }
            Action::Daily(room) => modes::open_daily(cx, room),
            Action::Player => player::open(cx, Tab::Collection),
            Action::SwitchPlayer => cx.overlay(player::Picker::default()),
            Action::AddPlayer => player::add_player(cx, Action::Named),
            Action::Named(name) => player::rename(cx, name),
            Action::Settings => settings::open(cx),
            Action::KeepSafe => safekeeping::offer(cx),
            Action::Cat => {
                self.petted = 0.5;
                cx.cue(Cue::Lift);
            }
        }
    }
}
