//! Sorts things into groups, by the pairs of them that belong together.

/// Finds the first member of the group that has `member`.
fn leader(leaders: &mut [usize], mut member: usize) -> usize {
    while leaders[member] != member {
        leaders[member] = leaders[leaders[member]];
        member = leaders[member];
    }
    member
}

pub(crate) fn are_united(leaders: &mut [usize], [a, b]: [usize; 2]) -> bool {
    leader(leaders, a) == leader(leaders, b)
}

/// Puts a pair in one group.
pub(crate) fn join(leaders: &mut [usize], pair: [usize; 2]) {
    let [a, b] = pair.map(|member| leader(leaders, member));
    leaders[a.max(b)] = a.min(b);
}

/// Does so with each pair, and has every member point straight to the first of its group.
pub(crate) fn unite(leaders: &mut [usize], pairs: impl Iterator<Item = [usize; 2]>) {
    pairs.for_each(|pair| join(leaders, pair));
    (0..leaders.len()).for_each(|member| leaders[member] = leader(leaders, member));
}
