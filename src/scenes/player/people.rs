//! Who is playing: switching and adding players, and moving or erasing their progress.

use icondata_lu::{LuDownload, LuEraser, LuPencil, LuTriangleAlert, LuUpload, LuUserMinus, LuUserPlus};

use super::Action::People;
use super::name_of;
use crate::profile::{AVATARS, Profile};
use crate::scenes::dialog::{Choice, Dialog};
use crate::scenes::sheet::prose;
use crate::scenes::{Context, files, name_entry};
use crate::system::Sheet;
use crate::ui::theme::{CREAM, LILAC, PANEL, RAISED, TARGET};
use crate::ui::{Icon, Rect, RectExt, Role, Style, Ui, square};
use crate::wording::Msg;

#[derive(Clone, derive_more::Display)]
#[display(rename_all = "kebab-case")]
pub enum Action {
    Avatar,
    Rename,
    #[display("renamed")]
    Renamed(Option<String>),
    /// To one of the other players.
    #[display("switch:{_0}")]
    Switch(usize),
    AddPlayer,
    Export,
    Import,
    Reset,
    ResetConfirmed,
    Remove,
    RemoveConfirmed,
}

pub fn avatar(profile: &Profile) -> String {
    format!("people/{}", profile.avatar % AVATARS)
}

pub fn draw(cx: &Context, ui: &mut Ui, column: &mut Rect) {
    *column = column.narrowed(520.0);
    let profile = &cx.profile;
    let card = column.cut_top(88.0);
    ui.panel(card, 20.0, RAISED, PANEL);
    let mut room = card.inset(12.0, 10.0);
    let face = room.cut_left(room.h);
    let press = ui.widget(People(Action::Avatar), face, &cx.t(Msg::Avatar), Role::Stepper);
    ui.posed(face.center(), 1.0 - 0.1 * press, 0.0, |ui| ui.art(&avatar(profile), face));
    ui.round_button(
        People(Action::Rename),
        &cx.t(Msg::Rename),
        Icon::Line(LuPencil),
        square(room.cut_right(TARGET).center(), TARGET),
    );
    let mut lines = room.inset(12.0, 8.0);
    ui.label(&name_of(cx, profile), lines.cut_top(30.0), Style::heavy(22.0, CREAM));
    ui.label(&cx.t(Msg::Avatar), lines, Style::body(14.0, LILAC));
    for (index, other) in profile.others.iter().enumerate() {
        let (mut row, name) = (column.cut_top(64.0).cut_bottom(56.0), name_of(cx, other));
        let press = ui.widget(People(Action::Switch(index)), row, &name, Role::Button);
        ui.panel(row, 16.0, RAISED.mix(LILAC, 0.25 * press), PANEL);
        ui.art(&avatar(other), square(row.cut_left(62.0).center(), 40.0));
        ui.text(
            &cx.tf(Msg::SwitchTo, &[("name", name.into())]),
            Rect { w: row.w - 10.0, ..row },
            Style::bold(17.0, CREAM),
        );
    }
    let button = |ui: &mut Ui, column: &mut Rect, action, label, icon| {
        ui.button(
            &cx.secondary(People(action), label, Icon::Line(icon)),
            column.cut_top(TARGET + 10.0).cut_bottom(TARGET),
        );
    };
    if profile.has_room_for_a_player() {
        button(ui, column, Action::AddPlayer, Msg::AddPlayer, LuUserPlus);
    }
    column.cut_top(18.0);
    prose(ui, column, &cx.t(Msg::TransferHelp), Style::body(15.0, LILAC));
    button(ui, column, Action::Export, Msg::Export, LuUpload);
    button(ui, column, Action::Import, Msg::Import, LuDownload);
    column.cut_top(18.0);
    button(ui, column, Action::Reset, Msg::Reset, LuEraser);
    if !profile.others.is_empty() {
        button(ui, column, Action::Remove, Msg::Remove, LuUserMinus);
    }
}

/// Such as `needledrop-progress-Zoe-2027-01-10.json`. A name may hold anything, and must not become a path.
fn export_name(cx: &Context) -> String {
    let name = deunicode::deunicode(&name_of(cx, &cx.profile));
    let words: Vec<&str> =
        name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    format!("needledrop-progress-{:.40}-{}.json", words.join("-"), cx.today.date)
}

pub fn export(cx: &mut Context) {
    cx.once_downloaded(|cx| {
        cx.show(Sheet::SaveFile { name: export_name(cx), contents: cx.profile.export() })
    });
}

/// Asks before `erasing` takes all of the player's progress.
fn warn(cx: &mut Context, title: Msg, (choice, label): (Choice, Msg), erasing: Action) {
    let text = |cx: &Context| cx.tf(Msg::EraseWarning, &[("name", name_of(cx, &cx.profile).into())]);
    let warning = Dialog::new(Icon::Line(LuTriangleAlert), title, text).cancel_button();
    cx.overlay(warning.danger(choice, label, move |cx| cx.answer(People(erasing.clone()))));
}

fn ask_for_name<A: crate::ui::Action>(cx: &mut Context, answer: fn(Option<String>) -> A) {
    name_entry::ask(cx, cx.t(Msg::Rename), avatar(&cx.profile), cx.profile.name.clone(), answer);
}

/// `answer` makes the screen's own action of the name, which it then gives to [`rename`].
pub fn add_player<A: crate::ui::Action>(cx: &mut Context, answer: fn(Option<String>) -> A) {
    cx.change_player(Profile::add_player);
    ask_for_name(cx, answer);
}

pub fn rename(cx: &mut Context, name: Option<String>) {
    cx.profile.name = name.clone().map(|name| cx.profile.told_apart(0, name));
    if let Some((name, shown)) = name.zip(cx.profile.name.clone()).filter(|(name, shown)| name != shown) {
        cx.tell(cx.tf(Msg::NameTaken, &[("name", name.into()), ("shown", shown.into())]));
    }
    cx.save();
}

pub fn act(cx: &mut Context, action: Action) {
    match action {
        Action::Switch(index) => cx.change_player(|profile| profile.switch_to(index)),
        Action::AddPlayer => add_player(cx, |name| People(Action::Renamed(name))),
        Action::Avatar => cx.profile.avatar = (cx.profile.avatar % AVATARS + 1) % AVATARS,
        Action::Rename => ask_for_name(cx, |name| People(Action::Renamed(name))),
        Action::Renamed(name) => rename(cx, name),
        Action::Export => export(cx),
        Action::Import => files::ask_for_file(cx),
        Action::Reset => warn(cx, Msg::EraseAsk, (Choice::Erase, Msg::Erase), Action::ResetConfirmed),
        Action::Remove => warn(cx, Msg::ForgetAsk, (Choice::Forget, Msg::Forget), Action::RemoveConfirmed),
        Action::ResetConfirmed => cx.change_player(Profile::reset),
        Action::RemoveConfirmed => cx.change_player(Profile::remove_player),
    }
    cx.save();
}
