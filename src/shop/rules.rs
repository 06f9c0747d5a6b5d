//! Whether a record may stand in a slot: by itself, and beside each of the others.

use super::level::{Constraint, Level, Note, Pick, SortBy, Tag};
use super::record::Record;

/// A record and its slot. A box set's slot is its left one.
pub type Placement = (usize, usize);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    WrongSlot,
    Occupied,
    OffShelf,
    Blocked,
    /// A box set needs the slot to its right too.
    NoRoom,
    Gap,
    Order,
    Note(usize),
}

fn describes(tag: Tag, record: &Record) -> bool {
    tag.genre.is_none_or(|genre| genre == record.genre)
        && tag.year.is_none_or(|year| year == record.year)
        && tag.decade.is_none_or(|decade| decade / 10 == record.year / 10)
        && tag.color.is_none_or(|color| Some(color) == record.color)
}

impl Level {
    pub fn span(&self, (record, slot): Placement) -> std::ops::Range<usize> {
        slot..slot + self.records[record].width
    }

    /// A slot's number in reading order, from 0. Blocked slots and customers are skipped.
    pub fn position(&self, slot: usize) -> usize {
        self.slots[..slot].iter().filter(|tag| !tag.blocked && tag.customer.is_none()).count()
    }

    fn matches_tag(&self, record: &Record, tag: Tag) -> bool {
        let mut rivals = self.records.iter().filter(|other| describes(tag, other));
        describes(tag, record)
            && match tag.pick {
                Some(Pick::Oldest) => rivals.all(|other| other.year >= record.year),
                Some(Pick::Newest) => rivals.all(|other| other.year <= record.year),
                None => true,
            }
    }

    /// As far as a player can tell from the shelf, the tags and the notes.
    pub fn seems_to_fit(&self, placement @ (index, slot): Placement) -> Result<(), Fault> {
        let (record, cols) = (&self.records[index], usize::from(self.shelf.cols));
        if self.slots[slot].blocked {
            return Err(Fault::Blocked);
        }
        let is_shelf = |tag: &Tag| !tag.blocked && tag.customer.is_none();
        if record.width > 1
            && (slot % cols + 1 == cols || !self.slots[self.span(placement)].iter().all(is_shelf))
        {
            return Err(Fault::NoRoom);
        }
        if !self.allow_gaps && self.position(slot) + record.width > self.total_width() {
            return Err(Fault::Gap);
        }
        let at_end = self.position(slot) == 0 || self.position(slot) + 1 == self.open_slots();
        let lacks_a_neighbour = at_end || self.separate_rows && (slot % cols == 0 || slot % cols + 1 == cols);
        let broken = |note: &Note| match note {
            Note::AtAnEnd(id) => *id == record.id && !at_end,
            Note::InTheMiddle(id) => *id == record.id && at_end,
            Note::BetweenOlder(id) | Note::BetweenNewer(id) => *id == record.id && lacks_a_neighbour,
            _ => false,
        };
        // The tag comes last, since a level's constraints may let it off.
        let matches = self.slots[self.span(placement)].iter().all(|&tag| self.matches_tag(record, tag));
        self.notes
            .iter()
            .position(broken)
            .map(Fault::Note)
            .or((!matches).then_some(Fault::WrongSlot))
            .map_or(Ok(()), Err)
    }

    pub fn fits(&self, placement @ (index, slot): Placement) -> Result<(), Fault> {
        let record = &self.records[index];
        let met = |constraint: &Constraint| match constraint {
            Constraint::Tags {} => self.seems_to_fit(placement) != Err(Fault::WrongSlot),
            Constraint::TagGenre {} => self.slots[slot].genre.is_none_or(|genre| genre == record.genre),
            Constraint::FixedSlots { slots } => slots.get(&record.id).is_none_or(|&fixed| fixed == slot),
        };
        match self.seems_to_fit(placement) {
            // Tags bind only as far as the constraints say.
            Ok(()) | Err(Fault::WrongSlot) => {
                self.constraints.iter().all(met).then_some(()).ok_or(Fault::WrongSlot)
            }
            fault => fault,
        }
    }

    /// Whether two different records can stand so, whichever came first.
    pub fn agree(&self, one: Placement, other: Placement) -> Result<(), Fault> {
        let (left, right) = if one.1 <= other.1 { (one, other) } else { (other, one) };
        if self.span(left).contains(&right.1) {
            return Err(Fault::Occupied);
        } else if self.slots[left.1].customer.or(self.slots[right.1].customer).is_some() {
            return Ok(());
        }
        let (a, b) = (&self.records[left.0], &self.records[right.0]);
        let apart = self.position(right.1) - self.position(left.1);
        let sorted = match self.sort_by {
            Some(SortBy::Year) => a.year <= b.year,
            Some(SortBy::Color) => a.color <= b.color,
            // On a full shelf, this is the same as having no other genre between them.
            Some(SortBy::Genre) if a.genre == b.genre => {
                apart < self.records.iter().filter(|other| other.genre == a.genre).count()
            }
            _ => true,
        };
        let row = |slot: usize| slot / usize::from(self.shelf.cols);
        let do_touch = apart == 1 && (!self.separate_rows || row(left.1) == row(right.1));
        let are = |first: &String, second: &String| (first, second) == (&a.id, &b.id);
        let beside = |id: &String| [(a, b), (b, a)].into_iter().find(|(own, _)| own.id == *id && do_touch);
        let broken = |note: &Note| match note {
            Note::Before(x, y) => are(y, x),
            Note::RightBefore(x, y) => are(y, x) || are(x, y) && !do_touch,
            Note::Beside(x, y) => (are(x, y) || are(y, x)) && !do_touch,
            Note::Apart(x, y) => (are(x, y) || are(y, x)) && do_touch,
            Note::BetweenOlder(x) => beside(x).is_some_and(|(own, neighbour)| neighbour.year >= own.year),
            Note::BetweenNewer(x) => beside(x).is_some_and(|(own, neighbour)| neighbour.year <= own.year),
            Note::AtAnEnd(_) | Note::InTheMiddle(_) => false,
        };
        if !sorted {
            return Err(Fault::Order);
        }
        self.notes.iter().position(broken).map_or(Ok(()), |note| Err(Fault::Note(note)))
    }

    pub fn first_free(&self, placed: &[Placement]) -> Option<usize> {
        (0..self.slots.len()).find(|&slot| {
            !self.slots[slot].blocked && !placed.iter().any(|&other| self.span(other).contains(&slot))
        })
    }

    /// A drop is judged against what is on the shelf, so a fair one can still lead to a dead end.
    pub fn judge(&self, placed: &[Placement], placement: Placement) -> Result<(), Fault> {
        if placed.iter().any(|&other| self.span(other).contains(&placement.1)) {
            return Err(Fault::Occupied);
        }
        self.fits(placement)?;
        if placed.iter().any(|other| self.span(placement).contains(&other.1)) {
            return Err(Fault::NoRoom);
        } else if !self.allow_gaps && self.first_free(placed) != Some(placement.1) {
            return Err(Fault::Gap);
        }
        placed.iter().try_for_each(|&other| self.agree(placement, other))
    }

    pub fn is_finished(&self, placed: &[Placement]) -> bool {
        if self.fill_all_slots {
            self.first_free(placed).is_none()
        } else {
            placed.len() == self.records.len()
        }
    }

    /// Whether every record has to be shelved.
    pub fn uses_every_record(&self) -> bool {
        !self.fill_all_slots || self.total_width() <= self.open_slots()
    }

    /// Whether every slot ends up full.
    pub fn uses_every_slot(&self) -> bool {
        self.fill_all_slots || self.total_width() == self.open_slots()
    }
}
