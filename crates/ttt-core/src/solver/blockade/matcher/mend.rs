//! Gives waiting groups their cells: along augmenting paths, or else by grouping the lines anew.

use super::{Group, Matcher, NONE};
use crate::bits::Bits;
use crate::solver::freestyle::graph::Graph;
use crate::solver::freestyle::worker::Worker;

/// Failures times pairs of words in a set. It bounds the time of an attempt on a large board.
const MOST_SETBACKS: usize = 48;
/// The failures after which a search for a whole pairing gives up.
const PATIENCE: usize = 6;
/// For so many failures, a group that has been changed is not changed again.
const TABOO: u16 = 2;

impl<const C: usize, const L: usize> Matcher<C, L> {
    /// Serves the waiting groups. Those that it cannot serve go on waiting. It is too large to inline.
    pub(super) fn mend(&mut self, graph: &Graph<C, L>, tolerance: u32) -> u32 {
        Worker::<C, L>::call(
            #[inline(always)]
            || self.serve(graph, tolerance),
        )
    }

    #[inline(always)]
    fn serve(&mut self, graph: &Graph<C, L>, tolerance: u32) -> u32 {
        self.contested = Bits::EMPTY;
        let (start, mut shortage, mut unserved) = (self.setbacks, 0, 0);
        while let Some(&group) = self.waiting[unserved..].last() {
            let Group { choices, held, .. } = self.groups[usize::from(group)];
            if held.has_several() || choices.is_empty() {
                self.waiting.pop();
            } else if let Err(crowded) = self.augment(group) {
                self.setbacks += 1;
                let most = match tolerance {
                    0 => PATIENCE * C.min(4) / C,
                    _ => MOST_SETBACKS / C.div_ceil(2),
                };
                if usize::from(self.setbacks - start) > most {
                    return u32::MAX;
                }
                // Only a search for a whole pairing may undo its own changes, and not at once.
                let since = if tolerance == 0 {
                    start.max(self.setbacks.saturating_sub(TABOO))
                } else {
                    start
                };
                if !self.regroup(graph, group, crowded, since) {
                    self.contested = crowded;
                    shortage += 2 - held.len();
                    if shortage > tolerance {
                        break;
                    }
                    let last = self.waiting.len() - 1;
                    self.waiting.swap(unserved, last);
                    unserved += 1;
                }
            }
        }
        shortage
    }

    /// Gives a group one more cell, moving others aside if it must. If there is none to be had, the
    /// error is the cells that could have served, all of which are held.
    #[inline(always)]
    fn augment(&mut self, group: u16) -> Result<(), Bits<C>> {
        let (mut index, mut seen, mut taken_up) = (group, Bits::EMPTY, self.contested);
        self.trail.clear();
        let mut cell = loop {
            let Group { choices, held, .. } = self.groups[usize::from(index)];
            if let Some(cell) = (choices & self.free).first() {
                break cell;
            }
            self.trail.push(index);
            seen |= choices & self.cells;
            taken_up |= held;
            index = self.links[(seen - taken_up).first().ok_or(seen | self.contested)?];
        };
        self.free -= Bits::single(cell);
        loop {
            self.links[cell] = index;
            let held = self.groups[usize::from(index)].held;
            self.groups[usize::from(index)].held |= Bits::single(cell);
            // The first group that wanted one of this one's cells came before it on the trail.
            let wanted = |&earlier: &u16| {
                Some((earlier, (self.groups[usize::from(earlier)].choices & held).first()?))
            };
            let Some(handover) = self.trail.iter().filter(|_| index != group).find_map(wanted)
            else {
                return Ok(());
            };
            self.groups[usize::from(index)].held -= Bits::single(handover.1);
            (index, cell) = handover;
        }
    }

    /// Splits a group, joins two or moves the bound between them, where that would take fewer of
    /// the `crowded` cells. A group that was changed after setback `since` is left alone.
    #[inline(always)]
    fn regroup(&mut self, graph: &Graph<C, L>, stuck: u16, crowded: Bits<C>, since: u16) -> bool {
        let (outside, crowded) = (self.cells - crowded, crowded - self.contested);
        let cells = |line: u16| graph.line_cells[usize::from(line)] & self.cells;
        let lack = |choices: Bits<C>, from: Bits<C>| 2 - (choices & from).len().min(2) as i32;
        let (mut best, mut most) = (None, i32::MIN);
        let taken = |index: u16| {
            2 * i32::from(self.groups[usize::from(index)].held.meets(crowded) | (index == stuck))
        };
        for index in self.flexible {
            let (group, index) = (&self.groups[index], index as u16);
            let (own, next) =
                (taken(index), if group.next == NONE { 0 } else { taken(group.next) });
            if own + next == 0 || group.changed > since || group.choices.is_empty() {
                continue;
            }
            let first = cells(group.first);
            let mut weigh = |other: u16, last: u16, taken: i32| {
                let mut offer = |parts: &[Bits<C>], bound| {
                    let lack = |from| parts.iter().map(|&part| lack(part, from)).sum::<i32>();
                    let gain = taken - lack(outside);
                    let merit = gain - lack(self.free);
                    if gain > 0 && merit > most && parts.iter().all(|part| part.has_several()) {
                        (most, best) = (merit, Some((index, other, last, bound)));
                    }
                };
                let (end, mut before) = (cells(last), group.first);
                if other != NONE {
                    offer(&[first & end], None);
                }
                for after in group.first + 1..last + 1 {
                    if self.open.contains(after.into()) {
                        if before != group.last {
                            offer(
                                &[first & cells(before), cells(after) & end],
                                Some([before, after]),
                            );
                        }
                        before = after;
                    }
                }
            };
            if own > 0 {
                weigh(NONE, group.last, own);
            }
            if let Some(other) = self.groups.get(usize::from(group.next))
                && !other.choices.is_empty()
                && (cells(group.last) & cells(other.first)).has_several()
            {
                weigh(group.next, other.last, own + next);
            }
        }
        let Some((index, mut other, last, bound)) = best else { return false };
        let group = self.groups[usize::from(index)];
        if other == NONE {
            other = self.groups.len() as u16;
            self.groups.push(group);
        }
        let Group { held, next, .. } = self.groups[usize::from(other)];
        self.free |= group.held | held;
        match bound {
            Some([before, after]) => {
                self.set_group(graph, index, [group.first, before], other);
                self.set_group(graph, other, [after, last], next);
            }
            None => {
                self.set_group(graph, index, [group.first, last], next);
                self.groups[usize::from(other)].close();
            }
        }
        true
    }

    #[inline(always)]
    fn set_group(&mut self, graph: &Graph<C, L>, index: u16, [first, last]: [u16; 2], next: u16) {
        let choices = graph.line_cells[usize::from(first)] & graph.line_cells[usize::from(last)];
        self.groups[usize::from(index)] =
            Group { choices, held: Bits::EMPTY, first, last, next, changed: self.setbacks };
        self.links[Bits::<C>::CAPACITY..][usize::from(first)..=usize::from(last)].fill(index);
        if first != last || next != NONE {
            self.flexible |= Bits::single(index.into());
        }
        if !self.waiting.contains(&index) {
            self.waiting.push(index);
        }
    }
}
