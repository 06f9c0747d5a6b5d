//! What only a browser puts the game through: losing its save to another tab, and losing its textures.

use super::App;
use super::saving::Saving;
use super::stack::Stack;
use crate::language::Language;
use crate::scenes::{self, Launch};
use crate::system::Platform;
use crate::ui::{Role, Vec2};

#[allow(dead_code, reason = "the other hosts have no use for these")]
impl<P: Platform> App<P> {
    /// Whether Back would leave the game.
    pub fn is_at_home(&self) -> bool {
        self.stack.is_at_bottom()
    }

    /// Stops at once and saves nothing more, since another tab plays now.
    pub fn give_up_storage(&mut self) {
        self.cancel_touches();
        self.saving = Saving::InUse;
        self.drop_tasks_for_scenes();
        self.text_reply = None;
        self.cx.requests = Default::default();
        self.stack = Stack::new(Box::new(Launch::AlreadyOpen));
        self.rest.disturb();
        self.follow_music();
    }

    /// Plays on from what the other tab has saved.
    pub fn take_over_storage(&mut self, language: Option<Language>) {
        if self.saving == Saving::InUse {
            self.saving = Saving::Loading;
            scenes::cases::forget_resources(&mut self.cx);
            self.load(language);
        }
    }

    /// For a new renderer. Whatever the old one had is made again.
    pub fn forget_graphics(&mut self) {
        self.ui.forget_textures();
        scenes::cases::reload_globe(&mut self.cx);
        self.rest.disturb();
        self.apply_requests();
    }

    /// Where the mouse is, in points, if it is over the game.
    pub fn hover(&mut self, at: Option<Vec2>) {
        if self.ui.widgets.hover(at.map(|at| self.cx.screen.point_in_picture(at))) {
            self.rest.disturb();
        }
    }

    pub fn hovered_role(&self) -> Option<Role> {
        self.ui.widgets.hovered().map(|widget| widget.role)
    }

    /// `address` has a share code or a daily in its fragment.
    pub fn open_link(&mut self, address: &str) {
        if self.can_play() {
            self.cancel_touches();
            self.store_games();
            self.rest.disturb();
            scenes::open_code(&mut self.cx, address);
            self.apply_requests();
        }
    }
}
