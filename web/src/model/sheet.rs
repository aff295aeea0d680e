//! A record as the score sheet lays it out.

use std::collections::HashMap;

use morris::record::{NodeId, Record, Step};

/// What stands beside a turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub kind: &'static str,
    pub text: String,
}

pub type Remarks = HashMap<NodeId, Remark>;

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Turn {
        id: NodeId,
        number: String,
        text: String,
        is_variation: bool,
        remark: Option<Remark>,
    },
    /// A class, and a comment or a bracket.
    Text(&'static str, String),
}

pub fn items(record: &Record, remarks: &Remarks) -> Vec<Item> {
    let comment = |text: &str| {
        Some(text.trim())
            .filter(|text| !text.is_empty())
            .map(|text| Item::Text("comment", text.into()))
    };
    let (mut items, mut depth) = (Vec::from_iter(comment(record.root().comment())), 0);
    for step in record.steps() {
        match step {
            Step::Open => {
                depth += 1;
                items.push(Item::Text("bracket", "(".into()));
            }
            Step::Close => {
                depth -= 1;
                items.push(Item::Text("bracket", ")".into()));
            }
            Step::Turn(node, number) => {
                let number = number.map(|number| format!("{number} ")).unwrap_or_default();
                let text = node.turn().map(|turn| format!("{turn}{}", node.annotations()));
                let (id, text, remark) =
                    (node.id(), text.unwrap_or_default(), remarks.get(&node.id()).cloned());
                items.extend(comment(node.preface()));
                items.push(Item::Turn { id, number, text, is_variation: depth > 0, remark });
                items.extend(comment(node.comment()));
            }
        }
    }
    items
}
