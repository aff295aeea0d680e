//! One position as SVG.

use std::fmt;

use super::grid::{MAN_RADIUS, extent, grid, place};
use super::marks::{self, Mark};
use crate::game::{Board, Outcome, Position, Side, Value};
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
        let (name, shape, (dx, dy), size) = match mark {
            Mark::At(point) => {
                let half = 9 + 7 * letters;
                let shape =
                    format!(r#"rect x="-{half}" y="-17" width="{}" height="34" rx="9""#, 2 * half);
                (format!(r#"point="{point}""#), shape, (0, 0), 22)
            }
            Mark::Arrow(from, to) => {
                let (to_x, to_y) = place(self.board(), to);
                let dx = (to_x - x).signum();
                let dy = (to_y - y).signum();
                let angle = [[225, 180, 135], [270, 0, 90], [315, 0, 45]][(dx + 1) as usize]
                    [(dy + 1) as usize];
                let shape =
                    format!(r#"path d="M39 -19h30l18 19l-18 19h-30z" transform="rotate({angle})""#);
                let reach = if dx * dy == 0 { 57 } else { 40 };
                (
                    format!(r#"arrow="{from}-{to}""#),
                    shape,
                    (dx * reach, dy * reach),
                    24 - 2 * letters,
                )
            }
        };
        write!(
            f,
            r##"<g data-{name} data-result="{result}" transform="translate({x} {y})"><{shape} fill="{fill}"/><text x="{dx}" y="{}" font-size="{size}" fill="#fff">{sign}</text></g>"##,
            dy + size / 3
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
        let (ground, lines) = if self.marks.is_some() { (WOOD, "#503519") } else { ("#fff", INK) };
        write!(
            f,
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}" role="img" color="{lines}" font-family="sans-serif"><title>{}: {position}</title><rect width="{width}" height="{height}" fill="#fff"/><rect width="{width}" height="{width}" fill="{ground}"/>{}"##,
            position.rules(),
            grid(board, true)
        )?;
        for point in board.points() {
            if let Some(side) = position.man_at(point) {
                write_man(f, side, place(board, point), MAN_RADIUS)?;
            }
        }
        f.write_str(r#"<g text-anchor="middle" font-weight="bold">"#)?;
        self.marks
            .iter()
            .flatten()
            .try_for_each(|&(mark, value)| self.write_mark(f, mark, value))?;
        f.write_str("</g>")?;
        self.write_caption(f, language)?;
        f.write_str("</svg>")
    }
}
