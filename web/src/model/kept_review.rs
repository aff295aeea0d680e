//! A review as it is kept between visits: its line, what it rests on, and then its verdicts.

use morris::record::Record;
use morris::review::{Review, read_verdicts, write_verdicts};

const FINAL: &str = "distances";

/// What a review was made with.
#[derive(Clone, Debug, PartialEq)]
pub enum Grounds {
    /// Nothing more can be known.
    Distances,
    /// Some tables had only results. With the address that the person had given for more, if any.
    Results(Option<String>),
}

/// Where the review of a record's main line is kept. Two lines may share a place.
pub fn place(record: &Record) -> String {
    format!("reviews/{:08x}", crc32fast::hash(line(record).as_bytes()))
}

fn line(record: &Record) -> String {
    let turns: Vec<String> = record.main_line().map(|played| played.turn().to_string()).collect();
    format!("{} {} {}", record.start().rules(), record.start(), turns.join(" "))
}

/// `None` where some turn could not be judged.
pub fn write(record: &Record, review: &Review, grounds: &Grounds) -> Option<String> {
    let grounds = match grounds {
        Grounds::Distances => FINAL,
        Grounds::Results(address) => address.as_deref().unwrap_or(""),
    };
    Some(format!("{}\n{grounds}\n{}", line(record), write_verdicts(review)?))
}

/// `None` unless `text` is a review of this very line.
pub fn read(record: &Record, text: &str) -> Option<(Review, Grounds)> {
    let rest = text.strip_prefix(&line(record))?.strip_prefix('\n')?;
    let (grounds, verdicts) = rest.split_once('\n')?;
    let grounds = match grounds {
        FINAL => Grounds::Distances,
        "" => Grounds::Results(None),
        address => Grounds::Results(Some(address.into())),
    };
    let played: Vec<_> = record.main_line().collect();
    Some((read_verdicts(&played, verdicts)?, grounds))
}
