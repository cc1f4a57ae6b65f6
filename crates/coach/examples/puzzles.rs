//! Times the making of a thousand puzzles of each topic.

use std::time::Instant;

use surefoot_coach::{Topic, puzzle};
use surefoot_rules::Seed;

fn main() {
    println!("{:12} {:>10} {:>10} {:>10}", "ms", "median", "99%", "worst");
    for topic in Topic::ALL {
        let time = |nth| {
            let began = Instant::now();
            std::hint::black_box(puzzle(topic, Seed::default().nth(nth)));
            began.elapsed().as_secs_f64() * 1000.0
        };
        let mut ms = Vec::from_iter((0..1000).map(time));
        ms.sort_by(f64::total_cmp);
        println!("{:12} {:10.2} {:10.2} {:10.2}", topic.name(), ms[500], ms[990], ms[999]);
    }
}
