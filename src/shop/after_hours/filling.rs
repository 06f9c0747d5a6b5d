//! Ways to fill a shelf, as bits, since the solver looks at tens of thousands.

use std::sync::LazyLock;

/// Bit `8 * record + slot` says that a record is, or may be, in a slot. Bit `64 + genre` says the same of the sticker.
/// A filling has one slot for each record and one genre for the sticker. Options may have any number.
pub type Bits = u128;

/// A set of slots, from the top left row by row.
pub type Slots = u8;

const STICKER: usize = 64;
pub const ANY_STICKER: Bits = 0xf << STICKER;

pub fn place(record: usize, slot: usize) -> Bits {
    1 << (8 * record + slot)
}

pub fn sticker(genre: usize) -> Bits {
    1 << (STICKER + genre)
}

pub fn sticker_genres(bits: Bits) -> u8 {
    (bits >> STICKER) as u8
}

pub fn slots_of(bits: Bits, record: usize) -> Slots {
    (bits as u64 >> (8 * record)) as Slots
}

pub fn anywhere(record: usize) -> Bits {
    0xff << (8 * record)
}

pub fn anyone_in(slot: usize) -> Bits {
    0x0101_0101_0101_0101 << slot
}

pub fn members(set: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut rest = set.into();
    std::iter::from_fn(move || {
        let lowest = (rest != 0).then_some(rest.trailing_zeros() as usize)?;
        rest &= rest - 1;
        Some(lowest)
    })
}

pub fn only(set: u8) -> Option<usize> {
    set.is_power_of_two().then(|| set.trailing_zeros() as usize)
}

/// A bit for each of 64 fillings, which are judged side by side.
pub type Lanes = u64;

/// For each slot, the fillings that have a certain thing there.
pub type Layer = [Lanes; 8];

/// Every order in which the records can stand, whatever the sticker hides.
pub struct Orders {
    /// Well mixed, so that a search for every option that is still open ends early.
    pub list: Vec<u64>,
    /// The same in batches of 64, with a layer for each record.
    pub batches: Vec<[Layer; 8]>,
}

fn mixed(order: &u64) -> u64 {
    (order.wrapping_mul(0x9e37_79b9_7f4a_7c15).swap_bytes()).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

impl Orders {
    pub fn of(size: usize) -> &'static Self {
        static BOTH: [LazyLock<Orders>; 2] =
            [LazyLock::new(|| Orders::new(6)), LazyLock::new(|| Orders::new(8))];
        &BOTH[usize::from(size == 8)]
    }

    pub fn index_of(&self, filling: Bits) -> Option<usize> {
        self.list.binary_search_by_key(&mixed(&(filling as u64)), mixed).ok()
    }

    fn new(size: usize) -> Self {
        let mut list = vec![0];
        for record in 0..size {
            let extend = |order: u64| {
                let free = (0..size).filter(move |&slot| order & anyone_in(slot) as u64 == 0);
                free.map(move |slot| order | place(record, slot) as u64)
            };
            list = list.into_iter().flat_map(extend).collect();
        }
        list.sort_unstable_by_key(mixed);
        let mut batches = vec![[[0; 8]; 8]; list.len().div_ceil(64)];
        for (index, &order) in list.iter().enumerate() {
            members(order).for_each(|bit| batches[index / 64][bit / 8][bit % 8] |= 1 << (index % 64));
        }
        Self { list, batches }
    }
}

/// Every filling of six or eight slots that the options allow.
pub fn fillings(size: usize, options: Bits) -> impl Iterator<Item = Bits> {
    let allowed = move |genre| {
        let orders = Orders::of(size).list.iter().filter(move |&&order| order & !options as u64 == 0);
        orders.map(move |&order| Bits::from(order) | sticker(genre))
    };
    members(sticker_genres(options)).flat_map(allowed)
}
