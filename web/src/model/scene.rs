//! What the board shows. The rules end here: the board component only draws a scene.

use std::collections::BTreeMap;

use morris::game::Setup;
use morris::words::{Message, Worded};
use morris::{Analysis, End, Point, Position, Side, Turn, Value, message};

use super::partial::PartialTurn;

/// A position as a view wants it shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Shown {
    pub position: Position,
    pub last: Option<Turn>,
    /// The colours, if they are known and wanted.
    pub analysis: Option<Analysis>,
    pub is_playable: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// The position itself, with no half-made turn in it.
    pub setup: Setup,
    /// In reading order.
    pub spots: Vec<Spot>,
    pub arrows: Vec<Arrow>,
    /// The ends of each mill that has just been closed.
    pub mills: Vec<(Point, Point)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub point: Point,
    pub man: Option<Side>,
    /// Where the man has just come from.
    pub came_from: Option<Point>,
    /// The man that the last turn took from here.
    pub taken: Option<Side>,
    pub role: Role,
    /// The colour of clicking it.
    pub value: Option<Value>,
    pub is_of_last_turn: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Idle,
    /// An empty point to place on.
    Open,
    Movable,
    Picked,
    Destination,
    Removable,
    Protected,
    Blocked,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrow {
    pub from: Point,
    pub to: Point,
    pub value: Value,
}

impl Scene {
    /// Men, and nothing else.
    pub fn of_setup(setup: Setup) -> Scene {
        let spot = |point| Spot {
            point,
            man: setup.man_at(point),
            came_from: None,
            taken: None,
            role: Role::Idle,
            value: None,
            is_of_last_turn: false,
        };
        let spots = setup.rules().board().points().map(spot).collect();
        Scene { setup, spots, arrows: Vec::new(), mills: Vec::new() }
    }

    pub fn new(shown: &Shown, partial: PartialTurn) -> Scene {
        let position = shown.position;
        let mover = shown.position.mover();
        let turns: Vec<(Turn, Option<Value>)> = match &shown.analysis {
            Some(analysis) => analysis.turns().iter().map(|r| (r.turn, r.value)).collect(),
            None => position.turns().into_iter().map(|turn| (turn, None)).collect(),
        };
        let mut clicks = BTreeMap::new();
        let mut slides = BTreeMap::new();
        for (turn, value) in turns.into_iter().filter(|_| shown.is_playable) {
            let Some(click) = partial.next_click(turn) else { continue };
            let improve = |best: &mut Option<Value>| *best = Value::better(*best, value);
            clicks.entry(click).and_modify(improve).or_insert(value);
            if let Some(from) =
                turn.from().filter(|_| partial == PartialTurn::None && !position.flies())
            {
                slides.entry((from, turn.to())).and_modify(improve).or_insert(value);
            }
        }

        let mut scene = Scene::of_setup(position.into());
        let arrow = |((from, to), value): (_, Option<_>)| Some(Arrow { from, to, value: value? });
        scene.arrows = slides.into_iter().filter_map(arrow).collect();
        let is_blocked = position.end() == Some(End::Blocked);
        for spot in &mut scene.spots {
            let click = clicks.get(&spot.point).copied();
            spot.role = match (partial, click, spot.man) {
                (PartialTurn::None, Some(_), None) => Role::Open,
                (PartialTurn::None, Some(_), Some(_)) => Role::Movable,
                (PartialTurn::Picked(_), Some(_), _) => Role::Destination,
                (PartialTurn::Picked(man), ..) if man == spot.point => Role::Picked,
                (PartialTurn::Closed(..), Some(_), _) => Role::Removable,
                (PartialTurn::Closed(..), None, man) if man == Some(!mover) => Role::Protected,
                (_, None, man) if is_blocked && man == Some(mover) => Role::Blocked,
                _ => Role::Idle,
            };
            // A man that slides has its arrows instead.
            spot.value = click.flatten().filter(|_| spot.role != Role::Movable || position.flies());
        }
        match (partial, shown.last) {
            (PartialTurn::Closed(from, to), _) => {
                from.inspect(|&from| scene.spot(from).man = None);
                scene.spot(to).man = Some(mover);
                scene.mark_step(from, to);
                scene.light_mills(to, mover);
            }
            (_, Some(last)) => {
                scene.mark_step(last.from(), last.to());
                last.removals().for_each(|point| scene.spot(point).taken = Some(mover));
                if position.end() == Some(End::TwoMen) {
                    scene.light_mills(last.to(), !mover);
                }
            }
            (_, None) => {}
        }
        scene
    }

    fn spot(&mut self, point: Point) -> &mut Spot {
        let place = self.spots.iter().position(|spot| spot.point == point);
        &mut self.spots[place.unwrap_or(0)]
    }

    fn mark_step(&mut self, from: Option<Point>, to: Point) {
        from.into_iter().chain([to]).for_each(|point| self.spot(point).is_of_last_turn = true);
        self.spot(to).came_from = from;
    }

    fn light_mills(&mut self, through: Point, side: Side) {
        for line in self.setup.rules().board().lines().filter(|line| line.contains(&through)) {
            if line.len() == 3 && line.iter().all(|&point| self.spot(point).man == Some(side)) {
                self.mills.push((line[0], line[2]));
            }
        }
    }
}

impl Spot {
    /// Like "a5, empty, draws".
    pub fn spoken(&self, arrows: &[Arrow]) -> Message {
        let role = match self.role {
            Role::Picked => Some(message!("spot-picked")),
            Role::Destination => Some(message!("spot-destination")),
            Role::Removable => Some(message!("spot-removable")),
            Role::Protected => Some(message!("spot-protected")),
            Role::Blocked => Some(message!("spot-blocked")),
            Role::Idle | Role::Open | Role::Movable => None,
        };
        let mut parts = Vec::from_iter(role);
        if let Some(value) = self.value {
            parts.push(value.message());
        }
        for arrow in arrows.iter().filter(|arrow| arrow.from == self.point) {
            parts.push(message!("spot-slide", to = arrow.to, ..arrow.value));
        }
        let man = message!("spot-man", point = self.point, side = self.man);
        parts.into_iter().fold(man, Message::comma)
    }
}
