//! The tutorial: one position and one thing to do in each lesson. The person plays White.

use morris::words::Message;
use morris::{End, Point, Position, Rules, Side, Turn, message};

pub struct Lesson {
    /// Its name in an address.
    pub id: &'static str,
    pub title: Message,
    task: Message,
    pub praise: Message,
    /// Its game and position on 16 points, and on 24. Without the first it is always on 24.
    small: Option<(&'static str, &'static str)>,
    large: (&'static str, &'static str),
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
    /// Where it starts, for someone who has chosen `rules`.
    pub fn position(&self, rules: Rules) -> Position {
        let (game, text) = self.small.filter(|_| rules.is_small()).unwrap_or(self.large);
        let position = game.parse().ok().and_then(|game| Position::parse(game, text).ok());
        match position {
            Some(position) if position != Position::start(position.rules()) => position,
            // The empty board may be that of any game.
            _ => Position::start(rules),
        }
    }

    /// What to do, for the same person.
    pub fn task(&self, rules: Rules) -> Message {
        self.task.clone().then(match self.id {
            "mills" if !rules.is_small() => Some(message!("lesson-mills-across")),
            _ => None,
        })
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

/// Which of them has `id`, from 0.
pub fn find(id: &str) -> Option<usize> {
    LESSONS.iter().position(|lesson| lesson.id.eq_ignore_ascii_case(id))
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

/// Whether `turn` goes to the third point of a line that has two black men.
fn fills_a_gap(position: &Position, turn: Turn) -> bool {
    let is_black = |point: &&Point| position.man_at(**point) == Some(Side::Black);
    let mut lines = position.rules().board().lines().filter(|line| line.contains(&turn.to()));
    lines.any(|line| line.iter().filter(is_black).count() == 2)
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

pub static LESSONS: [Lesson; 11] = [
    Lesson {
        id: "placing",
        title: message!("lesson-placing-title"),
        task: message!("lesson-placing-task"),
        praise: message!("lesson-placing-praise"),
        small: Some(("six", ".../.../..../.../... w 6 6")),
        large: ("nine", ".../.../.../....../.../.../... w 9 9"),
        goal: |_, _, _| Progress::Done,
    },
    Lesson {
        id: "mills",
        title: message!("lesson-mills-title"),
        task: message!("lesson-mills-task"),
        praise: message!("lesson-mills-praise"),
        small: Some(("six", "WW./.B./...B/.../... w 4 4")),
        large: ("nine", "WW./.../.B./....B./.../.../... w 7 7"),
        goal: |_, turn, _| done_if(turn.takes()),
    },
    Lesson {
        id: "stopping-a-mill",
        title: message!("lesson-stopping-a-mill-title"),
        task: message!("lesson-stopping-a-mill-task"),
        praise: message!("lesson-stopping-a-mill-praise"),
        small: Some(("six", ".W./.../W.../BB./... w 4 4")),
        large: ("nine", ".../.W./.../.W..../BB./.../... w 7 7"),
        goal: |_, _, after| done_if(!after.turns().iter().any(|next| next.takes())),
    },
    Lesson {
        id: "sliding",
        title: message!("lesson-sliding-title"),
        task: message!("lesson-sliding-task"),
        praise: message!("lesson-sliding-praise"),
        small: Some(("six", "WW./.B./.B.W/B.B/W.. w 0 0")),
        large: ("nine", "WW./.B./.../.B...W/B../..B/W.. w 0 0"),
        goal: |_, turn, _| done_if(turn.takes()),
    },
    Lesson {
        id: "flying",
        title: message!("lesson-flying-title"),
        task: message!("lesson-flying-task"),
        praise: message!("lesson-flying-praise"),
        small: Some(("six-flying", "WW./.B./.B../B.B/W.. w 0 0")),
        large: ("nine", "WW./.B./.../.B..../B../..B/W.. w 0 0"),
        goal: |_, turn, _| done_if(turn.takes()),
    },
    Lesson {
        id: "blocking",
        title: message!("lesson-blocking-title"),
        task: message!("lesson-blocking-task"),
        praise: message!("lesson-blocking-praise"),
        small: Some(("six", "BBB/.W./W.WB/.../WW. w 0 0")),
        large: ("nine", "BBB/.W./.../W...WB/.../.../.W. w 0 0"),
        goal: |_, _, after| done_if(after.end() == Some(End::Blocked)),
    },
    Lesson {
        id: "draws",
        title: message!("lesson-draws-title"),
        task: message!("lesson-draws-task"),
        praise: message!("lesson-draws-praise"),
        small: Some(("six", "B.B/.W./.B../W../WWB w 0 0")),
        large: ("nine", "BB./.../.../.W...B/B../.W./W.. w 0 0"),
        goal: |before, turn, _| done_if(fills_a_gap(before, turn)),
    },
    Lesson {
        id: "between-the-squares",
        title: message!("lesson-between-the-squares-title"),
        task: message!("lesson-between-the-squares-task"),
        praise: message!("lesson-between-the-squares-praise"),
        small: None,
        large: ("nine", ".W./.W./.../B...../.../.B./... w 7 7"),
        goal: |_, turn, _| done_if(turn.takes()),
    },
    Lesson {
        id: "double-mill",
        title: message!("lesson-double-mill-title"),
        task: message!("lesson-double-mill-task"),
        praise: message!("lesson-double-mill-praise"),
        small: None,
        large: ("nine", "WWW/W../BWB/....W./B../.../B.B w 0 0"),
        goal: builds,
    },
    Lesson {
        id: "swinging",
        title: message!("lesson-swinging-title"),
        task: message!("lesson-swinging-task"),
        praise: message!("lesson-swinging-praise"),
        small: None,
        large: ("nine-no-flying", "WWW/W.W/BWB/....../B../.../B.B w 0 0"),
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
        small: None,
        large: ("nine", "W../..W/W../.W..../.W./B.B/BBB w 0 0"),
        goal: |_, _, after| done_if(!can_swing(after)),
    },
];
