use morris::Position;
use morris::game::Setup;
use morris::record::Played;

/// What the person is doing. Explore, Play and Try again are views of one document; the others
/// leave it where it is.
#[derive(Clone, Debug, PartialEq)]
pub enum View {
    Explore,
    Play,
    /// Trying one's mistakes again.
    Drill(Drill),
    Edit(Setup),
    Puzzles(Option<Position>),
    Learn,
}

impl View {
    /// Whether the board shows something other than the open document.
    pub fn hides_the_game(&self) -> bool {
        matches!(self, View::Edit(_) | View::Puzzles(_) | View::Learn)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drill {
    pub mistakes: Vec<Played>,
    /// Which of them is being tried.
    pub nth: usize,
}

impl Drill {
    pub fn current(&self) -> Option<Played> {
        self.mistakes.get(self.nth).copied()
    }
}
