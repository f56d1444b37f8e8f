//! The open nodes. The search dives from the one with the highest bound, since a dive finds answers
//! and only that node lowers the bound.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::history::Guess;
use super::relaxation::Prices;
use crate::select::model::Model;
use crate::select::reduce::Fix;

/// Once waiting nodes hold this many model entries, new ones are searched depth first.
const MOST_WAITING_ENTRIES: usize = 12_000_000;

/// A node as it was when it branched on `sentence`.
pub(super) struct Parent {
    pub model: Model,
    pub prices: Prices,
    pub fixes: Vec<Fix>,
    pub sentence: usize,
    pub bound: i64,
}

pub(super) struct Node {
    pub bound: i64,
    pub parent: Rc<Parent>,
    pub guess: Guess,
}

#[derive(Default)]
pub(super) struct Frontier {
    dive: Vec<Node>,
    /// By bound, and then by arrival.
    waiting: BTreeMap<(i64, u64), Node>,
    arrivals: u64,
    entries: usize,
}

impl Frontier {
    /// The last of `children` comes next.
    pub fn add(&mut self, children: Vec<Node>) {
        self.dive.extend(children);
    }

    /// The highest bound of any open node.
    pub fn bound(&self) -> Option<i64> {
        self.dive.iter().chain(self.waiting.values().next_back()).map(|node| node.bound).max()
    }

    /// Goes on with the dive, unless its bound has sunk below `floor`.
    pub fn take(&mut self, floor: i64) -> Option<Node> {
        let has_room = self.entries < MOST_WAITING_ENTRIES;
        let next = self.dive.pop_if(|node| node.bound >= floor || !has_room);
        if has_room {
            for node in self.dive.drain(..) {
                (self.arrivals, self.entries) = (self.arrivals + 1, self.entries + node.parent.model.size());
                self.waiting.insert((node.bound, self.arrivals), node);
            }
        }
        next.or_else(|| {
            let (_, node) = self.waiting.pop_last()?;
            self.entries -= node.parent.model.size();
            Some(node)
        })
    }
}
