//! Sorts the cells into groups that look alike, and asks the network about them.

use crate::frame::Frame;
use crate::glyph;
use crate::net::{CLASSES, Costs, MARK, Net, add, likeliest};
use crate::patch::{Patch, Sheet, Weights};
use crate::picture::Picture;

/// No board has more looks than this, however noisy.
const MOST: usize = 300;

/// Cells that look alike.
pub(crate) struct Group {
    /// The first cell's thumbnail.
    pub(crate) look: Patch,
    /// Indices, row by row.
    pub(crate) cells: Vec<usize>,
    /// The mean of the cells' costs.
    pub(crate) costs: Costs,
}

impl Group {
    pub(crate) fn class(&self) -> usize {
        likeliest(&self.costs)
    }

    /// Whether the network sees this digit, and hardly any other.
    pub(crate) fn is_plainly(&self, digit: u8) -> bool {
        let digit = usize::from(digit);
        self.class() == digit && (0..MARK).all(|class| class == digit || self.costs[class] > 2.5)
    }
}

pub(crate) fn groups(picture: &Picture, board: Frame, net: &Net) -> Option<Vec<Group>> {
    let (mut groups, whole) = (Vec::<Group>::new(), Weights::whole());
    let step = board.cell.map(|size| size / glyph::SIDE as f32);
    for (index, look) in Sheet::new(picture, board).patches().into_iter().enumerate() {
        let distances = groups.iter().map(|group| look.distance(&group.look, 1.0, &whole));
        let near: Vec<(usize, f32)> = distances.enumerate().filter(|it| it.1.is_finite()).collect();
        let costs = match near.iter().find(|it| it.1 < 0.1) {
            Some(&(same, _)) => groups[same].costs,
            None => {
                net.name(&picture.sample(board.corner(board.place(index)), step, [glyph::SIDE; 2]))
            }
        };
        // A 3 and an 8 can be close, so the network must agree.
        let agreed = near.into_iter().filter(|&(group, _)| costs[groups[group].class()] < 2.0);
        if let Some((group, _)) = agreed.min_by(|a, b| a.1.total_cmp(&b.1)) {
            let group = &mut groups[group];
            group.cells.push(index);
            let change: [f32; CLASSES] =
                std::array::from_fn(|class| costs[class] - group.costs[class]);
            add(&mut group.costs, 1.0 / group.cells.len() as f32, &change);
        } else if groups.len() < MOST {
            groups.push(Group { look, cells: vec![index], costs });
        } else {
            return None;
        }
    }
    Some(groups)
}
