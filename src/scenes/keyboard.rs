//! The in-game keyboard and its text field. The phones' own keyboards are unreliable under this engine.

use icondata_lu::LuDelete;

use super::{Context, Key};
use crate::ui::theme::{CARD, CREAM, FADED_INK, INK, LILAC, PILL, RAISED, RED, SHADOW};
use crate::ui::{Action, Colour, Icon, Rect, RectExt, Role, Style, Ui, vec2};
use crate::wording::Msg;

/// Three rows of keys.
pub type Page = [&'static str; 3];

pub const LETTERS: Page = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
pub const DIGITS_AND_ACCENTS: Page = ["1234567890", "àèéìòùáíó", "äëöüñç'"];

pub fn height(ui: &Ui) -> f32 {
    4.0 * if ui.screen.is_short() { 45.0 } else { 52.0 }
}

/// A key of the game's own keyboard.
#[derive(Clone, Copy, derive_more::Display)]
pub enum KeyCap {
    #[display("key:{_0}")]
    Letter(char),
    #[display("key:space")]
    Space,
    #[display("key:erase")]
    Erase,
}

impl From<KeyCap> for Key {
    fn from(cap: KeyCap) -> Self {
        match cap {
            KeyCap::Letter(letter) => Self::Char(letter),
            KeyCap::Space => Self::Char(' '),
            KeyCap::Erase => Self::Erase,
        }
    }
}

pub fn undrawable(cx: &Context, character: char) -> String {
    cx.tf(Msg::NameUndrawable, &[("code", format!("U+{:04X}", u32::from(character)).into())])
}

fn cap(ui: &mut Ui, action: impl Action, label: &str, rect: Rect) -> Rect {
    let press = ui.widget(action, rect, label, Role::Key);
    let base = rect.inset(2.0, 3.0);
    let face = Rect { y: base.y + 2.0 * press, h: base.h - 2.0, ..base };
    let colour = Colour::hex(0x4a3f96).mix(LILAC, 0.6 * press);
    ui.fill(base, 8.0, SHADOW.alpha(0.6));
    ui.gradient(face, 8.0, colour, colour.mix(RAISED, 0.5));
    ui.text(label, face, Style::bold(if label.chars().count() > 1 { 15.0 } else { 19.0 }, CREAM).centred());
    face
}

/// `action` makes the scene's own action of a key. Returns the free corner to the right of the space bar.
pub fn draw<A: Action>(cx: &Context, ui: &mut Ui, rect: Rect, page: Page, action: fn(KeyCap) -> A) -> Rect {
    let (rows, width) = (rect.rows(4, 0.0), rect.w / 10.0);
    ui.group(Role::Keyboard, rect, |ui| {
        for (index, (letters, mut row)) in page.into_iter().zip(rows.iter().copied()).enumerate() {
            row.cut_left(index as f32 * width / 2.0);
            for letter in letters.chars() {
                cap(
                    ui,
                    action(KeyCap::Letter(letter)),
                    &letter.to_uppercase().to_string(),
                    row.cut_left(width),
                );
            }
            if index == 2 {
                let face = cap(ui, action(KeyCap::Erase), "", row);
                ui.describe(|key| key.name = cx.t(Msg::EraseKey));
                ui.icon(Icon::Line(LuDelete), face.center(), 22.0, CREAM);
            }
        }
        let mut last = rows[3];
        last.cut_left(width * 2.0);
        cap(ui, action(KeyCap::Space), &cx.t(Msg::Space), last.cut_left(width * 4.5));
        last.inset(4.0, 0.0)
    })
}

/// The key that leads from `page` to the other one, in the free corner to the left of the space bar.
pub fn draw_page_key(cx: &Context, ui: &mut Ui, mut keyboard: Rect, page: Page, action: impl Action) {
    let rect = keyboard.cut_bottom(keyboard.h / 4.0).cut_left(keyboard.w / 5.0);
    cap(ui, action, if page == LETTERS { "À 123" } else { "ABC" }, rect);
    ui.describe(|key| key.name = cx.t(Msg::OtherKeys));
}

pub fn field(ui: &mut Ui, rect: Rect, icon: Icon, text: &str, placeholder: &str) {
    ui.readout("field", rect, placeholder, text);
    ui.describe(|field| field.role = Role::Field);
    ui.panel(rect, PILL, CARD, CREAM);
    let mut line = rect.inset(14.0, 0.0);
    ui.icon(icon, line.cut_left(28.0).at(0.35, 0.5), 20.0, FADED_INK);
    let style = Style::bold(18.0, INK);
    // A long text keeps its end, where the typing is, in view.
    let mut tails = text.char_indices().map(|(index, _)| &text[index..]);
    let shown = tails.find(|tail| ui.text_width(tail, style) < line.w - 4.0).unwrap_or_default();
    let caret = ui.text(shown, line, style).right();
    if text.is_empty() {
        ui.text(placeholder, line.inset(2.0, 0.0).offset(vec2(3.0, 0.0)), Style::body(17.0, FADED_INK));
    }
    let blink = 0.7 + 0.3 * ui.sway(1.1, 0.0);
    ui.fill(Rect::around(vec2(caret + 1.5, rect.center().y), vec2(2.0, 22.0)), 1.0, RED.alpha(blink));
}
