//! The tutorial: one position and one thing to do in each lesson.

use morris::{End, Position, Turn};

pub struct Lesson {
    pub title: &'static str,
    pub task: &'static str,
    pub praise: &'static str,
    game: &'static str,
    position: &'static str,
    /// Judges a turn, given the position after it.
    goal: fn(Turn, &Position) -> bool,
}

impl Lesson {
    pub fn position(&self) -> Option<Position> {
        Position::parse(self.game.parse().ok()?, self.position).ok()
    }

    pub fn is_done_by(&self, turn: Turn) -> bool {
        let after = self.position().and_then(|position| position.play(turn).ok());
        after.is_some_and(|after| (self.goal)(turn, &after))
    }
}

pub const LESSONS: [Lesson; 7] = [
    Lesson {
        title: "Placing",
        task: "Each side starts with its men in hand, and they take turns to place one. \
               You are White: place a man on any point.",
        praise: "That is a turn. Placing goes on until both hands are empty.",
        game: "six",
        position: ".../.../..../.../... w 6 6",
        goal: |_, _| true,
    },
    Lesson {
        title: "Mills",
        task: "Three of your men along one side of a square make a mill, and a mill takes an \
               enemy man. Close a mill, then choose a black man to take.",
        praise: "Men that stand in a mill are safe while there is any other to take. A side that \
                 is down to two men has lost, so every mill counts.",
        game: "six",
        position: "WW./.B./...B/.../... w 4 4",
        goal: |turn, _| turn.takes(),
    },
    Lesson {
        title: "Stopping a mill",
        task: "Black has two men in a line, and will close a mill next. Get in the way.",
        praise: "Look for two in a line before every turn.",
        game: "six",
        position: ".W./.../W.../BB./... w 4 4",
        goal: |_, after| !after.turns().iter().any(|next| next.takes()),
    },
    Lesson {
        title: "Sliding",
        task: "Once your hand is empty, you slide a man along a line to the next empty point. \
               Slide a man into a mill: click it and then its goal, or drag it.",
        praise: "A mill may be opened and closed again, and takes a man each time.",
        game: "six",
        position: "WW./.B./.B.W/B.B/W.. w 0 0",
        goal: |turn, _| turn.takes(),
    },
    Lesson {
        title: "Flying",
        task: "In nine men's morris, and as a house rule in the others, a side with just three \
               men may move to any empty point. Fly into a mill.",
        praise: "Flying makes the last three men hard to catch.",
        game: "six-flying",
        position: "WW./.B./.B../B.B/W.. w 0 0",
        goal: |turn, _| turn.takes(),
    },
    Lesson {
        title: "Blocking",
        task: "A side that cannot move has lost. Black has one way out: shut it.",
        praise: "Black is blocked, and has lost although it still has four men.",
        game: "six",
        position: "BBB/.W./W.WB/.../WW. w 0 0",
        goal: |_, after| after.end() == Some(End::Blocked),
    },
    Lesson {
        title: "The double mill",
        task: "One man can swing between two mills. Slide a man out of your mill and straight \
               into another.",
        praise: "Next turn it swings back, and takes again. That usually decides the game.",
        game: "six",
        position: "WWW/W.W/B..B/.B./B.B w 0 0",
        goal: |turn, _| turn.takes(),
    },
];
