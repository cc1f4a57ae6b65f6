//! The order of the bits in an MVF record, which a key in the file fixes.

/// For each byte of a record and each value of it, the bits that it gives the unshuffled record.
pub(super) struct Shuffle(Vec<[u64; 256]>);

impl Shuffle {
    /// The shuffle of records of `length` bytes, 5 or 6.
    pub(super) fn new(key: u16, length: usize) -> Self {
        let (a, b) = (f64::from(key).sqrt(), (f64::from(key) + 1000.0).sqrt());
        let (c, d) = ((a + 1000.0).sqrt(), (b + 1000.0).sqrt());
        let values = [
            (c + 1000.0).cos(),
            b.sqrt().sin(),
            c.cos(),
            (a.sqrt() + 1000.0).sin(),
            d.cos(),
            d.sin(),
        ];
        // Eight decimal digits of each value, one for each bit; sorting them gives the order.
        let digit = |bit: usize| {
            (values[bit / 8].abs() * 1e8).round() as u32 / 10_u32.pow(7 - bit as u32 % 8) % 10
        };
        let digits: Vec<u32> = (0..8 * length).map(digit).collect();
        let sorted = (0..10).flat_map(|wanted| {
            digits.iter().enumerate().filter(move |(_, digit)| **digit == wanted)
        });

        let mut tables = vec![[0; 256]; length];
        for (logical, (stored, _)) in sorted.enumerate() {
            tables[stored / 8][1 << (stored % 8)] = 1 << logical;
        }
        for table in &mut tables {
            for value in 1..table.len() {
                let rest = value & (value - 1);
                table[value] = table[rest] | table[value ^ rest];
            }
        }
        Self(tables)
    }

    pub(super) fn undo(&self, record: &[u8]) -> u64 {
        self.0.iter().zip(record).fold(0, |bits, (table, &byte)| bits | table[usize::from(byte)])
    }
}
