//! The tutorial: one position and one thing to do in each lesson. The person plays White.

use morris::words::Message;
use morris::{End, Position, Rules, Turn, message};

pub struct Lesson {
    /// Its name in an address.
    pub id: &'static str,
    pub title: Message,
    pub task: Message,
    pub praise: Message,
    game: &'static str,
    position: &'static str,
    /// Judges a turn, given the positions before and after it.
    goal: fn(&Position, Turn, &Position) -> Progress,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    Wrong,
    /// Black answers, and the person goes on with this advice.
    Onward(Message),
    Done,
}

impl Lesson {
    pub fn position(&self) -> Position {
        let start =
            self.game.parse().ok().and_then(|game| Position::parse(game, self.position).ok());
        start.unwrap_or(Position::start(Rules::default()))
    }

    pub fn judge(&self, position: &Position, turn: Turn) -> Progress {
        position.play(turn).map_or(Progress::Wrong, |after| (self.goal)(position, turn, &after))
    }

    /// What to say to a wrong turn: what it lacks, if it comes close, and where to look.
    pub fn correction(&self, position: &Position, wrong: Turn) -> Message {
        let mut turns = position.turns().into_iter();
        let right = turns.find(|&turn| self.judge(position, turn) != Progress::Wrong);
        let fault = match right {
            Some(right) if position.swings(right) && wrong.takes() => {
                message!("lesson-no-swing", turn = wrong)
            }
            _ => message!("lesson-wrong", turn = wrong),
        };
        let clue = right.map(|right| right.from().unwrap_or(right.to()));
        fault.then(clue.map(|point| message!("lesson-clue", point)))
    }
}

/// Black's answer. The lessons are laid out so that it cannot matter.
pub fn reply(position: &Position) -> Option<Turn> {
    position.turns().into_iter().max_by_key(|turn| turn.takes())
}

fn done_if(holds: bool) -> Progress {
    if holds { Progress::Done } else { Progress::Wrong }
}

fn can_swing(position: &Position) -> bool {
    position.turns().into_iter().any(|turn| position.swings(turn))
}

fn builds(before: &Position, turn: Turn, after: &Position) -> Progress {
    let leaves_a_swing = |reply| after.play(reply).is_ok_and(|next| can_swing(&next));
    if before.swings(turn) {
        Progress::Done
    } else if !can_swing(before) && after.turns().into_iter().all(leaves_a_swing) {
        Progress::Onward(message!("lesson-double-mill-onward"))
    } else {
        Progress::Wrong
    }
}

pub static LESSONS: [Lesson; 9] = [
    Lesson {
        id: "placing",
        title: message!("lesson-placing-title"),
        task: message!("lesson-placing-task"),
        praise: message!("lesson-placing-praise"),
        game: "six",
        position: ".../.../..../.../... w 6 6",
        goal: |_, _, _| Progress::Done,
    },
    Lesson {
        id: "mills",
        title: message!("lesson-mills-title"),
        task: message!("lesson-mills-task"),
        praise: message!("lesson-mills-praise"),
        game: "six",
        position: "WW./.B./...B/.../... w 4 4",
        goal: |_, turn, _| done_if(turn.takes()),
    },
    Lesson {
        id: "stopping-a-mill",
        title: message!("lesson-stopping-a-mill-title"),
        task: message!("lesson-stopping-a-mill-task"),
        praise: message!("lesson-stopping-a-mill-praise"),
        game: "six",
        position: ".W./.../W.../BB./... w 4 4",
        goal: |_, _, after| done_if(!after.turns().iter().any(|next| next.takes())),
    },
    Lesson {
        id: "sliding",
        title: message!("lesson-sliding-title"),
        task: message!("lesson-sliding-task"),
        praise: message!("lesson-sliding-praise"),
        game: "six",
        position: "WW./.B./.B.W/B.B/W.. w 0 0",
        goal: |_, turn, _| done_if(turn.takes()),
    },
    Lesson {
        id: "flying",
        title: message!("lesson-flying-title"),
        task: message!("lesson-flying-task"),
        praise: message!("lesson-flying-praise"),
        game: "six-flying",
        position: "WW./.B./.B../B.B/W.. w 0 0",
        goal: |_, turn, _| done_if(turn.takes()),
    },
    Lesson {
        id: "blocking",
        title: message!("lesson-blocking-title"),
        task: message!("lesson-blocking-task"),
        praise: message!("lesson-blocking-praise"),
        game: "six",
        position: "BBB/.W./W.WB/.../WW. w 0 0",
        goal: |_, _, after| done_if(after.end() == Some(End::Blocked)),
    },
    Lesson {
        id: "double-mill",
        title: message!("lesson-double-mill-title"),
        task: message!("lesson-double-mill-task"),
        praise: message!("lesson-double-mill-praise"),
        game: "nine",
        position: "WWW/W../BWB/....W./B../.../B.B w 0 0",
        goal: builds,
    },
    Lesson {
        id: "swinging",
        title: message!("lesson-swinging-title"),
        task: message!("lesson-swinging-task"),
        praise: message!("lesson-swinging-praise"),
        game: "nine-no-flying",
        position: "WWW/W.W/BWB/....../B../.../B.B w 0 0",
        goal: |before, turn, after| match before.swings(turn) {
            true if after.end().is_none() => Progress::Onward(message!("lesson-swinging-onward")),
            swings => done_if(swings),
        },
    },
    Lesson {
        id: "stopping-a-double-mill",
        title: message!("lesson-stopping-a-double-mill-title"),
        task: message!("lesson-stopping-a-double-mill-task"),
        praise: message!("lesson-stopping-a-double-mill-praise"),
        game: "nine",
        position: "W../..W/W../.W..../.W./B.B/BBB w 0 0",
        goal: |_, _, after| done_if(!can_swing(after)),
    },
];
