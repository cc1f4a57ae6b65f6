//! A set of indices that finds its lowest quickly.

const WORD: usize = u64::BITS as usize;

/// Bitsets in three levels. The first has a bit for each index, and each of the others a bit for
/// each word of the one before that is not empty. For the largest board the last has 16 words.
pub(super) struct IndexSet([Vec<u64>; 3]);

impl IndexSet {
    /// An empty set of indices below `len`.
    pub(super) fn new(mut len: usize) -> Self {
        Self(std::array::from_fn(|_| {
            len = len.div_ceil(WORD);
            vec![0; len]
        }))
    }

    pub(super) fn insert(&mut self, mut index: usize) {
        for words in &mut self.0 {
            words[index / WORD] |= 1 << (index % WORD);
            index /= WORD;
        }
    }

    pub(super) fn remove(&mut self, mut index: usize) {
        for words in &mut self.0 {
            words[index / WORD] &= !(1 << (index % WORD));
            index /= WORD;
            if words[index] != 0 {
                break;
            }
        }
    }

    pub(super) fn first(&self) -> Option<usize> {
        let top = self.0[2].iter().position(|&word| word != 0)?;
        let descend = |at: usize, words: &Vec<u64>| at * WORD + words[at].trailing_zeros() as usize;
        Some(self.0.iter().rev().fold(top, descend))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lowest_is_found_across_words_of_every_level() {
        let indices = [0, 63, 64, 4095, 4096, 262_143, 262_144, 4_008_003];
        let mut set = IndexSet::new(4_008_004);
        indices.into_iter().rev().for_each(|index| set.insert(index));
        for index in indices {
            assert_eq!(set.first(), Some(index));
            set.remove(index);
        }
        assert_eq!(set.first(), None);
    }
}
