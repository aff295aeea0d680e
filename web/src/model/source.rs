use morris::message;
use morris::words::Message;

/// Where puzzles come from, which also says how they are judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The shipped ones. A win must be the fastest, and one move holds a draw.
    Mined,
    /// Random ones, which are played out.
    Endgames,
    /// The person's own. One move that keeps the result mends it.
    Mistakes,
}

impl Source {
    pub const ALL: [Source; 3] = [Source::Mined, Source::Endgames, Source::Mistakes];

    /// Its `view` in an address.
    pub fn id(self) -> &'static str {
        match self {
            Source::Mined => "puzzles",
            Source::Endgames => "endgames",
            Source::Mistakes => "mistakes",
        }
    }

    /// The value of `puzzle` in a frame that is judged in its way.
    pub fn task_id(self) -> &'static str {
        match self {
            Source::Mined => "best",
            Source::Endgames => "play-out",
            Source::Mistakes => "keep",
        }
    }

    pub fn name(self) -> Message {
        match self {
            Source::Mined => message!("source-collection"),
            Source::Endgames => message!("source-endgames"),
            Source::Mistakes => message!("source-mistakes"),
        }
    }

    pub fn of_id(id: &str) -> Option<Source> {
        Source::ALL.into_iter().find(|source| source.id().eq_ignore_ascii_case(id))
    }
}
