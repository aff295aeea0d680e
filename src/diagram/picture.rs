//! One position as SVG.

use std::fmt;

use super::grid::{ARROW, Heading, MAN_RADIUS, extent, place, small_grid};
use super::marks::{self, Mark};
use crate::game::{Board, Outcome, Point, Position, Side, Value};
use crate::message;
use crate::table::Analysis;
use crate::words::Language;

const INK: &str = "#26221e";
const WOOD: &str = "#e8cd9b";

/// A board with its men, the side to move and the hands. Its text is an SVG file that needs no other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram {
    position: Position,
    /// `None` in black and white.
    marks: Option<Vec<(Mark, Value)>>,
}

impl Diagram {
    /// In black and white, which gives nothing away.
    pub fn new(position: Position) -> Diagram {
        Diagram { position, marks: None }
    }

    /// On wood, with each move in the colour and with the sign of its value, as on the page.
    #[must_use]
    pub fn coloured(self, analysis: &Analysis) -> Diagram {
        Diagram { marks: Some(marks::of(&self.position, analysis)), ..self }
    }

    /// Its width and height, in pixels.
    pub fn size(&self) -> (u32, u32) {
        let width = extent(self.board());
        (width as u32, (width + 2 * self.font_size()) as u32)
    }

    /// A name for its file, with no extension, that no other position has.
    pub fn file_stem(&self) -> String {
        let position = self.position.to_string().replace('.', "o").replace(['/', ' '], "-");
        format!("morris-{}-{position}", self.position.rules())
    }

    fn board(&self) -> &'static Board {
        self.position.rules().board()
    }

    fn font_size(&self) -> i32 {
        extent(self.board()) / 24
    }

    fn write_mark(&self, f: &mut fmt::Formatter<'_>, mark: Mark, value: Value) -> fmt::Result {
        let sign = value.sign();
        let result = value.outcome();
        let fill = match result {
            Outcome::Win => "#17703f",
            Outcome::Draw => "#636974",
            Outcome::Loss => "#b5322a",
        };
        let (Mark::At(from) | Mark::Arrow(from, _)) = mark;
        let (x, y) = place(self.board(), from);
        let letters = sign.chars().count() as i32;
        let Marker { name, shape, text_x, text_y, font_size } = match mark {
            Mark::At(point) => Marker::plate(point, letters),
            Mark::Arrow(from, to) => Marker::arrow(from, to, letters),
        };
        write!(
            f,
            r##"<g data-{name} data-result="{result}" transform="translate({x} {y})"><{shape} fill="{fill}"/><text x="{text_x}" y="{}" font-size="{font_size}" fill="#fff">{sign}</text></g>"##,
            text_y + font_size / 3
        )
    }

    /// Under the board: who is to do what, and the men in hand.
    fn write_caption(&self, f: &mut fmt::Formatter<'_>, language: &Language) -> fmt::Result {
        let position = self.position;
        let em = self.font_size();
        let width = extent(self.board());
        let middle = width + em;
        let base = width + em + em / 3;
        let task = match position.final_value() {
            Some(Value::Draw) => message!("diagram-drawn"),
            Some(value) => message!("prospect", side = position.mover(), ..value),
            None => position.task_message(),
        };
        let task = language.say(&task);
        let in_hand = language.say(&message!("diagram-in-hand"));
        write!(f, r#"<g font-size="{em}" fill="{INK}">"#)?;
        write_man(f, position.mover(), (em, middle), em / 2)?;
        write!(f, r#"<text x="{}" y="{base}">{task}</text>"#, 2 * em)?;
        write!(f, r#"<text x="{}" y="{base}" text-anchor="end">{in_hand}</text>"#, width - 7 * em)?;
        for (side, x) in Side::BOTH.into_iter().zip([width - 6 * em, width - 3 * em]) {
            write_man(f, side, (x, middle), em / 2)?;
            write!(f, r#"<text x="{}" y="{base}">{}</text>"#, x + 3 * em / 4, position.hand(side))?;
        }
        f.write_str("</g>")
    }
}

/// How a mark is drawn, measured from the point that it starts on.
struct Marker {
    /// The attribute that says which move it is for.
    name: String,
    /// An element, without its brackets and its colour.
    shape: String,
    text_x: i32,
    text_y: i32,
    font_size: i32,
}

impl Marker {
    /// A plate on `point`, wide enough for so many `letters`.
    fn plate(point: Point, letters: i32) -> Marker {
        let half = 9 + 7 * letters;
        let width = 2 * half;
        Marker {
            name: format!(r#"point="{point}""#),
            shape: format!(r#"rect x="-{half}" y="-17" width="{width}" height="34" rx="9""#),
            text_x: 0,
            text_y: 0,
            font_size: 22,
        }
    }

    fn arrow(from: Point, to: Point, letters: i32) -> Marker {
        let heading = Heading::of(from, to);
        let angle = heading.angle();
        let (text_x, text_y) = heading.label_place();
        Marker {
            name: format!(r#"arrow="{from}-{to}""#),
            shape: format!(r#"path d="{ARROW}" transform="rotate({angle})""#),
            text_x,
            text_y,
            font_size: 24 - 2 * letters,
        }
    }
}

fn write_man(f: &mut fmt::Formatter<'_>, side: Side, (x, y): (i32, i32), r: i32) -> fmt::Result {
    let fill = if side == Side::White { "#fff" } else { INK };
    write!(
        f,
        r#"<circle cx="{x}" cy="{y}" r="{r}" fill="{fill}" stroke="{INK}" stroke-width="3"/>"#
    )
}

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, Language::english())
    }
}

impl Diagram {
    /// Its text, with the caption in `language`.
    pub fn to_svg(&self, language: &Language) -> String {
        fmt::from_fn(|f| self.write(f, language)).to_string()
    }

    fn write(&self, f: &mut fmt::Formatter<'_>, language: &Language) -> fmt::Result {
        let (width, height) = self.size();
        let board = self.board();
        let position = self.position;
        let is_coloured = self.marks.is_some();
        let ground = if is_coloured { WOOD } else { "#fff" };
        let lines = if is_coloured { "#503519" } else { INK };
        write!(
            f,
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}" role="img" color="{lines}" font-family="sans-serif"><title>{}: {position}</title><rect width="{width}" height="{height}" fill="#fff"/><rect width="{width}" height="{width}" fill="{ground}"/>{}"##,
            position.rules(),
            small_grid(board)
        )?;
        for point in board.points() {
            if let Some(side) = position.man_at(point) {
                write_man(f, side, place(board, point), MAN_RADIUS)?;
            }
        }
        f.write_str(r#"<g text-anchor="middle" font-weight="bold">"#)?;
        for &(mark, value) in self.marks.iter().flatten() {
            self.write_mark(f, mark, value)?;
        }
        f.write_str("</g>")?;
        self.write_caption(f, language)?;
        f.write_str("</svg>")
    }
}
