//! Finds the boxes that overlap another, among many.

use alloc::vec::Vec;

use super::{Bounds, Ray};
use crate::math::max;

/// A balanced tree, laid out in order: the middle item of any stretch parts the rest of it in two.
#[derive(Clone, Debug)]
pub(crate) struct Tree<T>(Vec<Item<T>>);

#[derive(Clone, Copy, Debug)]
struct Item<T> {
    bounds: Bounds,
    /// Round the whole stretch that it is the middle of.
    all: Bounds,
    value: T,
}

impl<T> Default for Tree<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Copy> Tree<T> {
    /// Makes the room for this many, so that [`fill`](Self::fill) need not.
    pub fn make_room(&mut self, count: usize) {
        self.0.reserve(count.saturating_sub(self.0.len()));
    }

    /// Replaces what it holds.
    pub fn fill(&mut self, items: impl Iterator<Item = (Bounds, T)>) {
        self.0.clear();
        self.0.extend(items.map(|(bounds, value)| Item { bounds, all: bounds, value }));
        arrange(&mut self.0);
    }

    /// The same for items that are each near the last, as links are. They need no sorting.
    pub fn fill_in_order(&mut self, items: impl Iterator<Item = (Bounds, T)>) {
        self.0.clear();
        self.0.extend(items.map(|(bounds, value)| Item { bounds, all: bounds, value }));
        enclose(&mut self.0);
    }

    /// Visits the values of each two boxes that overlap, the earlier first.
    pub fn each_pair(&self, mut visit: impl FnMut(T, T)) {
        each_pair(&self.0, &mut visit);
    }

    /// Visits the value of each box that overlaps `bounds`, in no order.
    pub fn search(&self, bounds: Bounds, mut visit: impl FnMut(T)) {
        search(&self.0, bounds, &mut visit);
    }

    /// Visits the value of each box that a `ray` reaches, the nearer ones first. A visit may shorten it.
    pub fn cast(&self, ray: &mut Ray, visit: &mut dyn FnMut(T, &mut Ray)) {
        cast(&self.0, ray, visit);
    }
}

fn arrange<T>(items: &mut [Item<T>]) {
    if items.len() > 1 {
        let all = items.iter().fold(items[0].bounds, |all, item| all.joined(item.bounds));
        let widest = all.size().reduce(max);
        let axis = all.size().to_array().iter().rposition(|&size| size == widest).unwrap_or(0);
        let key = |item: &Item<T>| item.bounds.center().to_array()[axis];
        let (before, middle, after) =
            items.select_nth_unstable_by(items.len() / 2, |a, b| key(a).total_cmp(&key(b)));
        middle.all = all;
        arrange(before);
        arrange(after);
    }
}

/// Gives the box round all of them.
fn enclose<T>(items: &mut [Item<T>]) -> Bounds {
    let (before, rest) = items.split_at_mut(items.len() / 2);
    let Some((middle, after)) = rest.split_first_mut() else { return Bounds::EMPTY };
    middle.all = middle.bounds.joined(enclose(before)).joined(enclose(after));
    middle.all
}

fn each_pair<T: Copy>(items: &[Item<T>], visit: &mut impl FnMut(T, T)) {
    let (before, rest) = items.split_at(items.len() / 2);
    if let Some((middle, after)) = rest.split_first() {
        search(after, middle.bounds, &mut |other| visit(middle.value, other));
        search(before, middle.bounds, &mut |other| visit(other, middle.value));
        each_pair_between(before, after, visit);
        each_pair(before, visit);
        each_pair(after, visit);
    }
}

fn each_pair_between<T: Copy>(first: &[Item<T>], second: &[Item<T>], visit: &mut impl FnMut(T, T)) {
    let (before, rest) = first.split_at(first.len() / 2);
    if let (Some((middle, after)), Some(other)) = (rest.split_first(), second.get(second.len() / 2))
        && middle.all.overlaps(other.all)
    {
        search(second, middle.bounds, &mut |other| visit(middle.value, other));
        each_pair_between(before, second, visit);
        each_pair_between(after, second, visit);
    }
}

fn search<T: Copy>(items: &[Item<T>], bounds: Bounds, visit: &mut impl FnMut(T)) {
    let (before, rest) = items.split_at(items.len() / 2);
    if let Some((middle, after)) = rest.split_first().filter(|(it, _)| it.all.overlaps(bounds)) {
        if middle.bounds.overlaps(bounds) {
            visit(middle.value);
        }
        search(before, bounds, visit);
        search(after, bounds, visit);
    }
}

fn cast<T: Copy>(items: &[Item<T>], ray: &mut Ray, visit: &mut dyn FnMut(T, &mut Ray)) {
    let (before, rest) = items.split_at(items.len() / 2);
    let Some((middle, after)) = rest.split_first() else { return };
    let entry = |half: &[Item<T>]| {
        half.get(half.len() / 2).map_or(f64::INFINITY, |it| it.all.entry(ray.from, ray.way))
    };
    let (first, second) = ((entry(before), before), (entry(after), after));
    let [near, far] = if first.0 <= second.0 { [first, second] } else { [second, first] };
    // The nearer half most often shortens the ray, and so spares the rest.
    if near.0 <= ray.share {
        cast(near.1, ray, visit);
    }
    if ray.reaches(middle.bounds) {
        visit(middle.value, ray);
    }
    if far.0 <= ray.share {
        cast(far.1, ray, visit);
    }
}
