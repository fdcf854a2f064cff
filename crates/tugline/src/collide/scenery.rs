//! A set of obstacles, behind a broad phase.

use alloc::vec::Vec;

use crate::geometry::{Bounds, Pose, Tree};
use crate::math::Vec2;
use crate::math::sorted::include;
use crate::model::inputs::Milestone;
use crate::model::obstacle::{ObstacleId, Placed};

/// The tree is made afresh once this many have been added or removed.
const MOST_CHANGES: usize = 16;

#[derive(Clone, Debug, Default)]
pub(crate) struct Scenery {
    /// In the order of their ids.
    pub all: Vec<Placed>,
    /// Whether it is a world's, which lends it to each rope in turn, and keeps its time.
    pub is_shared: bool,
    /// Differs after any change.
    pub version: u64,
    tree: Tree<ObstacleId>,
    /// Those that are not where the tree has them, and those on their way somewhere, in order.
    loose: Vec<ObstacleId>,
    moving: Vec<ObstacleId>,
    changes: usize,
}

fn find(all: &[Placed], id: ObstacleId) -> Option<usize> {
    all.binary_search_by_key(&id, |obstacle| obstacle.id).ok()
}

impl Scenery {
    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub fn find(&self, id: ObstacleId) -> Option<usize> {
        find(&self.all, id)
    }

    /// Returns its place.
    pub fn add(&mut self, obstacle: Placed) -> usize {
        include(&mut self.loose, obstacle.id);
        let place = self.all.partition_point(|each| each.id < obstacle.id);
        self.all.insert(place, obstacle);
        self.tree.make_room(self.all.len());
        for ids in [&mut self.loose, &mut self.moving] {
            ids.reserve(self.all.len().saturating_sub(ids.len()));
        }
        (self.changes, self.version) = (self.changes + 1, self.version + 1);
        place
    }

    pub fn remove(&mut self, index: usize) -> Placed {
        (self.changes, self.version) = (self.changes + 1, self.version + 1);
        self.all.remove(index)
    }

    /// Sends an obstacle's centre on its way, and tells whether that is a change.
    pub fn carry(&mut self, index: usize, center: Vec2) -> bool {
        let target = self.all[index].pose.target;
        // Its centre was a mean of its corners, which the caller may have rounded otherwise.
        let is_same = (center - target.center).length() <= 1e-12 * center.length();
        !is_same && self.send(index, Pose { center, ..target })
    }

    /// The same for its angle.
    pub fn turn(&mut self, index: usize, angle: f64) -> bool {
        self.send(index, Pose { angle, ..self.all[index].pose.target })
    }

    fn send(&mut self, index: usize, to: Pose) -> bool {
        let Placed { id, pose, .. } = &mut self.all[index];
        let is_change = core::mem::replace(&mut pose.target, to) != to;
        if is_change {
            include(&mut self.loose, *id);
            include(&mut self.moving, *id);
            self.version += 1;
        }
        is_change
    }

    /// Says where the shape of a body is when the step being tried begins and ends.
    pub fn sweep(&mut self, index: usize, poses: [Pose; 2]) {
        self.all[index].swept = Some(poses);
        self.version += 1;
    }

    pub fn is_moving(&self) -> bool {
        self.moving().next().is_some()
    }

    pub fn moving(&self) -> impl Iterator<Item = &Placed> {
        self.moving.iter().filter_map(|&id| Some(&self.all[self.find(id)?]))
    }

    pub fn advance(&mut self, milestone: Milestone) {
        self.moving.retain(|&id| {
            find(&self.all, id).is_some_and(|index| {
                self.all[index].pose.advance(milestone);
                self.all[index].pose.is_moving()
            })
        });
    }

    /// Brings the tree up to date, if that is worth doing. It allocates nothing.
    pub fn tidy(&mut self) {
        if self.changes > MOST_CHANGES {
            self.tree.fill(self.all.iter().map(|each| (each.path(), each.id)));
            self.loose.clone_from(&self.moving);
            self.changes = 0;
        }
    }

    /// Lists the places of those that can reach into `bounds`, in order.
    pub fn search(&self, bounds: Bounds, found: &mut Vec<usize>) {
        found.clear();
        let mut consider = |id| {
            found.extend(self.find(id).filter(|&index| self.all[index].path().overlaps(bounds)));
        };
        self.loose.iter().copied().for_each(&mut consider);
        self.tree.search(bounds, |id| {
            if self.loose.binary_search(&id).is_err() {
                consider(id);
            }
        });
        found.sort_unstable();
    }
}
