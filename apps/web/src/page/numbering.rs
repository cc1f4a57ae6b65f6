//! The scripts know commands, tiles and pictures by number.

/// The place of `item` in `list`, to which it is added if it is new. The lists here are short.
pub(super) fn number_in<T: PartialEq>(list: &mut Vec<T>, item: T) -> usize {
    list.iter().position(|known| *known == item).unwrap_or_else(|| {
        list.push(item);
        list.len() - 1
    })
}
