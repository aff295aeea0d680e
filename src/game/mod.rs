//! The rules: boards, positions, turns and values.

pub(crate) mod board;
pub(crate) mod notation;
pub(crate) mod point;
pub(crate) mod position;
pub(crate) mod rules;
pub(crate) mod setup;
pub(crate) mod side;
pub(crate) mod symmetry;
pub(crate) mod turn;
pub(crate) mod value;
