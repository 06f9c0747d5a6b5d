//! Where the parts of a regular's shelf go on a screen.

use crate::ui::theme::TARGET;
use crate::ui::{Rect, RectExt, Screen, vec2};

/// A band that is lower has no room for the regular, who then looks out of the header.
const LOWEST_BAND: f32 = 104.0;

pub struct Layout {
    pub header: Rect,
    /// Above the shelf: the regular, their words and their things.
    pub band: Option<Rect>,
    pub shelf: Rect,
    pub cubbies: Vec<Rect>,
    /// On a screen on its side, a panel holds the wishes.
    pub panel: Option<Rect>,
    pub wishes: Vec<Rect>,
    pub carousel: Rect,
    /// For a hint, an example or a choice of genres. On a small screen it lies over the carousel.
    pub note: Rect,
    pub result: Rect,
    /// How much larger than on a phone the details are drawn.
    pub scale: f32,
}

impl Layout {
    pub fn new(screen: Screen, size: usize, wishes: usize) -> Self {
        let (is_tablet, is_short) = (screen.is_tablet(), screen.is_short());
        let scale = if is_tablet { 1.4 } else { 1.0 };
        let mut room = if is_short { screen.safe.inset(6.0, 2.0) } else { screen.content().inset(-6.0, 0.0) };
        let panel = screen.is_wide().then(|| {
            let panel = room.cut_right(room.w * if is_tablet { 0.37 } else { 0.48 });
            room.cut_right(if is_tablet { 22.0 } else { 6.0 });
            panel
        });
        let header = room.cut_top(if is_short { 44.0 } else { TARGET });
        let carousel = room.cut_bottom(if is_short { 88.0 } else { 100.0 * scale });
        room.cut_bottom(if is_short { 8.0 } else { 16.0 * scale });
        let row = match panel {
            Some(panel) if is_tablet => ((panel.h - 280.0) / wishes as f32).min(76.0),
            Some(panel) => (panel.h / wishes as f32).min(58.0),
            None if is_short => 44.0,
            None => 47.0 * scale,
        };
        let mut list = match panel {
            Some(panel) if is_tablet => {
                Rect { y: panel.y + 72.0, h: panel.h - 86.0, ..panel.inset(16.0, 0.0) }
            }
            Some(panel) => panel,
            None => room.cut_bottom(row * wishes.max(5) as f32).narrowed(700.0),
        };
        let wishes: Vec<Rect> = (0..wishes).map(|_| list.cut_top(row)).collect();
        room.cut_bottom(if panel.is_some() { 0.0 } else { 4.0 * scale });

        let (columns, gap) = (size / 2, if is_short { 4.0 } else { 6.0 * scale });
        let widest = ((room.w - gap) / columns as f32).min(if is_short { 110.0 } else { 124.0 * scale });
        let headroom = if room.h - 2.0 * 66.0 * scale > LOWEST_BAND * scale + 20.0 {
            LOWEST_BAND * scale + 12.0
        } else {
            4.0
        };
        let height = ((room.h - headroom - 2.0 * gap) / 2.0).min(widest * 0.94);
        let shelf = room
            .cut_bottom(2.0 * height + 2.0 * gap)
            .narrowed(columns as f32 * widest.min(height * 1.4) + gap);
        let mut grid = shelf.inset(gap, gap);
        grid.cut_top(gap);
        let cubbies = grid.rows(2, gap).into_iter().flat_map(|row| row.columns(columns, gap)).collect();
        let band = (room.h >= LOWEST_BAND * scale).then_some(room);
        let note = match (panel, band) {
            (Some(_), _) if is_tablet => list.cut_bottom(list.h.min(200.0) - 8.0),
            (_, Some(band)) => {
                Rect::around(band.center(), vec2(band.w.min(620.0), (band.h - 10.0).min(126.0 * scale)))
            }
            _ => carousel,
        };
        let below = shelf.bottom() + 6.0;
        let result =
            panel.unwrap_or(Rect { y: below, h: carousel.bottom() - below, ..carousel.narrowed(620.0) });
        Self { header, band, shelf, cubbies, panel, wishes, carousel, note, result, scale }
    }

    /// Whether so many records stand side by side as discs. More lie in two rows, as labels.
    pub fn has_room_for_discs(&self, count: usize) -> bool {
        self.carousel.w / count as f32 >= 72.0
    }

    pub fn carousel_places(&self, count: usize) -> Vec<Rect> {
        if self.has_room_for_discs(count) {
            let side = (self.carousel.w / count as f32).min(self.carousel.h * 0.92).floor();
            let row = Rect::around(self.carousel.center(), vec2(side * count as f32, side));
            return row.columns(count, 0.0);
        }
        let (upper, width) = (count.div_ceil(2), (self.carousel.w / 4.0).min(96.0));
        let rows = self.carousel.rows(2, 0.0).into_iter().zip([upper, count - upper]);
        rows.flat_map(|(row, count)| row.narrowed(width * count as f32).columns(count, 0.0)).collect()
    }

    /// The slot that a record let go here would go into.
    pub fn slot_at(&self, point: crate::ui::Vec2) -> Option<usize> {
        let distance = |slot: &usize| self.cubbies[*slot].center().distance(point);
        let nearest = (0..self.cubbies.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.filter(|_| self.shelf.inset(-10.0, -10.0).contains(point))
    }
}
