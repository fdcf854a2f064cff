//! Solves `A x = b` for a sparse, symmetric, positive definite `A` of blocks, by `L D Lᵀ`.

use alloc::vec::Vec;

use super::ordering::Ordering;
use super::sorted::sort_by_key;
use super::{Block, Lower, Vector};

/// A node's row of the system.
#[derive(Clone, Copy, Debug, Default)]
struct Row {
    diagonal: Block,
    /// `b`, and then `x`.
    vector: Vector,
    /// What no pivot of the diagonal can truly be less than.
    least: f64,
    /// The diagonal's own `L`.
    own: Lower,
}

/// A node, and where its blocks with the nodes after it are.
#[derive(Clone, Copy, Debug, Default)]
struct Column {
    node: u32,
    start: u32,
    end: u32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Sparse {
    rows: Vec<Row>,
    /// In the order of elimination.
    columns: Vec<Column>,
    /// Each node's place in that order.
    ranks: Vec<u32>,
    /// The blocks below the diagonal, column by column, and the node of the row that each is in.
    blocks: Vec<Block>,
    others: Vec<u32>,
    /// For each pair of blocks in each column, the block that their product is taken from.
    targets: Vec<u32>,
    /// The block of each node with the next, if they have one. Most are looked up this way.
    nexts: Vec<u32>,
    ordering: Ordering,
}

impl Sparse {
    /// Makes it a matrix in which the two nodes of each edge can be coupled.
    pub fn set_pattern(&mut self, nodes: usize, edges: &[[u32; 2]]) {
        let Self { columns, ranks, others, .. } = self;
        columns.clear();
        others.clear();
        ranks.resize(nodes, 0);
        self.ordering.run(nodes, edges, |node, neighbours| {
            ranks[node as usize] = columns.len() as u32;
            let start = others.len() as u32;
            others.extend_from_slice(neighbours);
            columns.push(Column { node, start, end: others.len() as u32 });
        });
        for Column { start, end, .. } in columns.iter().copied() {
            let column = &mut others[start as usize..end as usize];
            sort_by_key(column, |&node| ranks[node as usize]);
        }
        self.rows.resize(nodes, Row::default());
        self.blocks.resize(self.others.len(), Block::default());
        self.find_targets();
        self.nexts.clear();
        for node in 1..nodes {
            self.nexts.push(self.find(node - 1, node).map_or(u32::MAX, |block| block as u32));
        }
    }

    /// Makes the room for a pattern that is this many times as full as the present one.
    pub fn make_room(&mut self, factor: usize) {
        self.blocks.reserve(factor * self.blocks.len());
        self.others.reserve(factor * self.others.len());
        self.targets.reserve(factor * factor * self.others.len());
        self.ordering.make_room(factor);
    }

    /// The rest of a column is all in the column of each of its rows, and in the same order.
    fn find_targets(&mut self) {
        self.targets.clear();
        for Column { start, end, .. } in self.columns.iter().copied() {
            let column = &self.others[start as usize..end as usize];
            for (index, &row) in column.iter().enumerate() {
                let mut target = self.columns[self.ranks[row as usize] as usize].start;
                for &later in &column[index + 1..] {
                    while self.others[target as usize] != later {
                        target += 1;
                    }
                    self.targets.push(target);
                }
            }
        }
    }

    fn find(&self, a: usize, b: usize) -> Option<usize> {
        let (first, second) = if self.ranks[a] < self.ranks[b] { (a, b) } else { (b, a) };
        let Column { start, end, .. } = self.columns[self.ranks[first] as usize];
        (start as usize..end as usize).find(|&block| self.others[block] as usize == second)
    }

    /// Whether two nodes can be coupled.
    pub fn has(&self, a: usize, b: usize) -> bool {
        a == b || self.find(a, b).is_some()
    }

    /// Begins a system that has nothing in it.
    pub fn clear(&mut self) {
        self.blocks.fill(Block::default());
        self.rows.fill(Row::default());
    }

    /// Gives each node from the `first` an inertia, which makes the matrix definite, and a force.
    #[inline(always)]
    pub fn add_inertias(&mut self, first: usize, nodes: impl Iterator<Item = (f64, Vector)>) {
        for (row, (inertia, force)) in self.rows[first..].iter_mut().zip(nodes) {
            row.diagonal += Block::uniform(inertia);
            (row.vector, row.least) = (row.vector + force, inertia);
        }
    }

    /// Adds to a node's own stiffness, and to the force on it.
    #[inline(always)]
    pub fn add(&mut self, node: usize, stiffness: Block, force: Vector) {
        let row = &mut self.rows[node];
        row.diagonal += stiffness;
        row.vector += force;
    }

    /// Adds a block at row `a` and column `b`, which differ, and its mirror image.
    #[inline(always)]
    pub fn couple(&mut self, a: usize, b: usize, block: Block) {
        let place = if b == a + 1 { Some(self.nexts[a] as usize) } else { self.find(a, b) };
        self.blocks[place.expect("the pattern has every pair that is coupled")] +=
            if self.ranks[a] > self.ranks[b] { block } else { block.transposed() };
    }

    /// Adds a symmetric spring between a node and the next, with this force on the first.
    #[inline(always)]
    pub fn add_to_next(&mut self, node: usize, stiffness: Block, force: Vector) {
        self.add(node, stiffness, force);
        self.add(node + 1, stiffness, -force);
        self.blocks[self.nexts[node] as usize] -= stiffness;
    }

    /// What has been added to a node's own stiffness, and to the force on it.
    #[inline(always)]
    pub fn row(&self, node: usize) -> (Block, Vector) {
        (self.rows[node].diagonal, self.rows[node].vector)
    }

    /// The block at row `a` and column `b`, which are numbered one apart.
    #[inline(always)]
    pub fn beside(&self, a: usize, b: usize) -> Block {
        let block = self.blocks[self.nexts[a.min(b)] as usize];
        if self.ranks[a] > self.ranks[b] { block } else { block.transposed() }
    }

    /// The block at row `a` and column `b`.
    #[cfg(test)]
    pub fn block(&self, a: usize, b: usize) -> Block {
        let block = self.find(a, b).map_or(Block::default(), |place| self.blocks[place]);
        match self.ranks[a].cmp(&self.ranks[b]) {
            core::cmp::Ordering::Less => block.transposed(),
            core::cmp::Ordering::Equal => self.rows[a].diagonal,
            core::cmp::Ordering::Greater => block,
        }
    }

    /// Solves it without changing it, by Gauss-Jordan elimination on all of its numbers.
    #[cfg(test)]
    pub fn solved_densely(&self) -> Vec<Vector> {
        let nodes = 0..self.rows.len();
        let row = |(node, axis): (usize, Vector)| {
            let blocks =
                nodes.clone().map(|other| self.block(node, other).transposed().times(axis));
            blocks.flat_map(Vector::to_array).chain([self.rows[node].vector.dot(axis)]).collect()
        };
        let axes = nodes.clone().flat_map(|node| Vector::AXES.map(|axis| (node, axis)));
        let solved = tests::solve_densely(axes.map(row).collect());
        solved.as_chunks::<{ super::DIMENSIONS }>().0.iter().map(|&x| x.into()).collect()
    }

    /// Gives it a part of `x` that another elimination has found.
    #[inline(always)]
    pub fn set_moved(&mut self, node: usize, moved: Vector) {
        self.rows[node].vector = moved;
    }

    /// After this, [`moved`](Self::moved) gives `x`.
    pub fn solve(&mut self) {
        self.eliminate();
        for &Column { node, start, end } in self.columns.iter().rev() {
            let Row { mut vector, own, .. } = self.rows[node as usize];
            let column = start as usize..end as usize;
            for (block, &other) in self.blocks[column.clone()].iter().zip(&self.others[column]) {
                vector -= block.transposed().times(self.rows[other as usize].vector);
            }
            self.rows[node as usize].vector = own.back(vector);
        }
    }

    /// Each diagonal block is factored too, not inverted: a link makes it nearly singular.
    fn eliminate(&mut self) {
        let Self { rows, blocks, others, .. } = self;
        let mut targets = self.targets.iter();
        for &Column { node, start, end } in &self.columns {
            let row = &mut rows[node as usize];
            let (own, inverses) = row.diagonal.factors(row.least);
            let vector = own.forward(row.vector);
            (row.own, row.vector) = (own, vector.scaled(inverses));

            let column = start as usize..end as usize;
            blocks[column.clone()].iter_mut().for_each(|block| *block = block.sheared(own));
            for index in column.clone() {
                let (block, lower) = (blocks[index], blocks[index].scaled(inverses));
                let (other, mirrored) = (&mut rows[others[index] as usize], lower.transposed());
                other.diagonal -= block.after(mirrored);
                other.vector -= lower.times(vector);
                for (later, &target) in (index + 1..column.end).zip(&mut targets) {
                    let product = blocks[later].after(mirrored);
                    blocks[target as usize] -= product;
                }
                blocks[index] = lower;
            }
        }
    }

    #[inline(always)]
    pub fn moved(&self, node: usize) -> Vector {
        self.rows[node].vector
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec;

    use super::*;
    use crate::math::DIMENSIONS as D;

    /// Gauss-Jordan elimination, on rows that each end with their part of `b`.
    pub fn solve_densely(mut rows: Vec<Vec<f64>>) -> Vec<f64> {
        for pivot in 0..rows.len() {
            let known: Vec<_> = rows[pivot].iter().map(|it| it / rows[pivot][pivot]).collect();
            for row in &mut rows {
                let share = row[pivot];
                row.iter_mut().zip(&known).for_each(|(entry, known)| *entry -= share * known);
            }
            rows[pivot] = known;
        }
        rows.iter().map(|row| row[row.len() - 1]).collect()
    }

    #[test]
    fn it_agrees_with_a_dense_solve_on_any_graph() {
        let mut matrix = Sparse::default();
        for seed in 0..100 {
            let rng = &mut fastrand::Rng::with_seed(seed);
            let nodes = rng.usize(2..25);
            let ends = |rng: &mut fastrand::Rng| [0; 2].map(|_| rng.u32(..nodes as u32));
            let mut edges: Vec<_> = (0..rng.usize(..60)).map(|_| ends(rng)).collect();
            edges.retain(|[a, b]| a != b);
            let mut any = || Vector::from([0; D].map(|_| rng.f64() - 0.5));
            let forces: Vec<_> = (0..nodes).map(|_| any()).collect();

            matrix.set_pattern(nodes, &edges);
            matrix.clear();
            matrix.add_inertias(0, forces.iter().map(|&force| (0.1, force)));
            let mut dense = vec![vec![0.0; D * nodes + 1]; D * nodes];
            for (i, row) in dense.iter_mut().enumerate() {
                (row[i], row[D * nodes]) = (0.1, forces[i / D].to_array()[i % D]);
            }
            for [a, b] in edges.iter().map(|edge| edge.map(|node| node as usize)) {
                let (u, v) = (any(), any());
                matrix.add(a, Block::outer(u, u), Vector::ZERO);
                matrix.add(b, Block::outer(v, v), Vector::ZERO);
                matrix.couple(a, b, Block::outer(u, v));
                let entries = (D * a..).zip(u.to_array()).chain((D * b..).zip(v.to_array()));
                for (i, left) in entries.clone() {
                    entries.clone().for_each(|(j, right)| dense[i][j] += left * right);
                }
            }
            matrix.solve();
            for (node, x) in solve_densely(dense).as_chunks::<D>().0.iter().enumerate() {
                assert!((matrix.moved(node) - Vector::from(*x)).length() < 1e-10, "{seed}");
            }
        }
    }
}
