//! The tutorial: one position and one thing to do in each lesson. The person plays White.

use morris::{End, Position, Rules, Turn};

pub struct Lesson {
    /// Its name in an address.
    pub id: &'static str,
    pub title: &'static str,
    pub task: &'static str,
    pub praise: &'static str,
    game: &'static str,
    position: &'static str,
    /// Judges a turn, given the positions before and after it.
    goal: fn(&Position, Turn, &Position) -> Progress,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Wrong,
    /// Black answers, and the person goes on with this advice.
    Onward(&'static str),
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
    pub fn correction(&self, position: &Position, wrong: Turn) -> String {
        let mut turns = position.turns().into_iter();
        let right = turns.find(|&turn| self.judge(position, turn) != Progress::Wrong);
        let fault = match right {
            Some(right) if position.swings(right) && wrong.takes() => {
                "closes a mill, but does not step out of another"
            }
            _ => "does not do it",
        };
        let clue = right.map(|right| format!(" Look at {}.", right.from().unwrap_or(right.to())));
        format!("{wrong} {fault}.{}", clue.unwrap_or_default())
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
        Progress::Onward("That is the shape. Now slide out of one mill, and into the other.")
    } else {
        Progress::Wrong
    }
}

pub const LESSONS: [Lesson; 9] = [
    Lesson {
        id: "placing",
        title: "Placing",
        task: "Each side starts with its men in hand, and they take turns to place one. \
               You are White: place a man on any point.",
        praise: "That is a turn. Placing goes on until both hands are empty.",
        game: "six",
        position: ".../.../..../.../... w 6 6",
        goal: |_, _, _| Progress::Done,
    },
    Lesson {
        id: "mills",
        title: "Mills",
        task: "Three of your men along one side of a square make a mill, and a mill takes an \
               enemy man. Close a mill, then choose a black man to take.",
        praise: "Men that stand in a mill are safe while there is any other to take. A side that \
                 is down to two men has lost, so every mill counts.",
        game: "six",
        position: "WW./.B./...B/.../... w 4 4",
        goal: |_, turn, _| done_if(turn.takes()),
    },
    Lesson {
        id: "stopping-a-mill",
        title: "Stopping a mill",
        task: "Black has two men in a line, and will close a mill next. Get in the way.",
        praise: "Look for two in a line before every turn.",
        game: "six",
        position: ".W./.../W.../BB./... w 4 4",
        goal: |_, _, after| done_if(!after.turns().iter().any(|next| next.takes())),
    },
    Lesson {
        id: "sliding",
        title: "Sliding",
        task: "Once your hand is empty, you slide a man along a line to the next empty point. \
               Slide a man into a mill: click it and then its goal, or drag it.",
        praise: "A mill may be opened and closed again, and takes a man each time.",
        game: "six",
        position: "WW./.B./.B.W/B.B/W.. w 0 0",
        goal: |_, turn, _| done_if(turn.takes()),
    },
    Lesson {
        id: "flying",
        title: "Flying",
        task: "In nine men's morris, and as a house rule in the others, a side with just three \
               men may move to any empty point. Fly into a mill.",
        praise: "Flying makes the last three men hard to catch.",
        game: "six-flying",
        position: "WW./.B./.B../B.B/W.. w 0 0",
        goal: |_, turn, _| done_if(turn.takes()),
    },
    Lesson {
        id: "blocking",
        title: "Blocking",
        task: "A side that cannot move has lost. Black has one way out: shut it.",
        praise: "Black is blocked, and has lost although it still has four men.",
        game: "six",
        position: "BBB/.W./W.WB/.../WW. w 0 0",
        goal: |_, _, after| done_if(after.end() == Some(End::Blocked)),
    },
    Lesson {
        id: "double-mill",
        title: "Building a double mill",
        task: "In a double mill, one man steps out of a mill and straight into another. Slide a \
               man so that d7 has a second mill to step into.",
        praise: "Every step between d7 and d6 now takes a man.",
        game: "nine",
        position: "WWW/W../BWB/....W./B../.../B.B w 0 0",
        goal: builds,
    },
    Lesson {
        id: "swinging",
        title: "Swinging it",
        task: "Swing between d7 and d6, and take a man each time, until Black has two. Nobody \
               flies in this lesson.",
        praise: "With flying, Black's last three men could land in the gap, so keep another mill \
                 open for then.",
        game: "nine-no-flying",
        position: "WWW/W.W/BWB/....../B../.../B.B w 0 0",
        goal: |before, turn, after| match before.swings(turn) {
            true if after.end().is_none() => Progress::Onward("One man fewer. Swing back."),
            swings => done_if(swings),
        },
    },
    Lesson {
        id: "stopping-a-double-mill",
        title: "Stopping a double mill",
        task: "Black is one move from swinging. Find the gap, and get there first.",
        praise: "Keep that man where it is. Now the challenge: beat Beginner with a double mill.",
        game: "nine",
        position: "W../..W/W../.W..../.W./B.B/BBB w 0 0",
        goal: |_, _, after| done_if(!can_swing(after)),
    },
];
