//! A set of obstacles, behind a broad phase. Clones share all that neither has changed.

use alloc::vec::Vec;

use super::search::STRETCH;
use crate::geometry::{Bounds, Pose, Ray, Tree};
use crate::math::sorted::include;
use crate::math::{Rotation, Vector};
use crate::state::inputs::Milestone;
use crate::state::layers::Layers;
use crate::state::obstacle::{ObstacleId, Placed};
use crate::state::shared::{Shared, unshare};
use crate::terms::Node;

/// The tree is made afresh once this many obstacles have been added.
const MOST_ADDED: usize = 16;

#[derive(Clone, Debug, Default)]
pub(crate) struct Scenery {
    built: Shared<Built>,
    edits: Shared<Edits>,
}

/// The obstacles that were still when the tree was made, in the order of their ids.
#[derive(Clone, Debug, Default)]
struct Built {
    all: Vec<Placed>,
    tree: Tree<usize>,
}

#[derive(Clone, Debug, Default)]
struct Edits {
    /// Whether each of those has since been removed or moved, and how many have.
    is_gone: Shared<Vec<bool>>,
    gone: usize,
    /// Those that are not in the tree, and the ids of those on their way somewhere. Both are in order.
    loose: Vec<Placed>,
    moving: Vec<ObstacleId>,
    added: usize,
    /// How many of all the obstacles are sensors.
    sensors: usize,
}

fn find(all: &[Placed], id: ObstacleId) -> Result<usize, usize> {
    // Obstacles that were added in a row have ids in a row.
    let guess = all.first().map_or(0, |first| id.0.wrapping_sub(first.id.0));
    if all.get(guess).is_some_and(|obstacle| obstacle.id == id) {
        return Ok(guess);
    }
    all.binary_search_by_key(&id, |obstacle| obstacle.id)
}

impl Scenery {
    pub fn len(&self) -> usize {
        self.built.all.len() - self.edits.gone + self.edits.loose.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// In the order of their ids.
    pub fn all(&self) -> impl Iterator<Item = &Placed> {
        let built =
            self.built.all.iter().zip(self.edits.is_gone.iter()).filter(|(_, is_gone)| !**is_gone);
        let (mut built, mut loose) =
            (built.map(|it| it.0).peekable(), self.edits.loose.iter().peekable());
        core::iter::from_fn(move || {
            built
                .next_if(|it| loose.peek().is_none_or(|next| it.id < next.id))
                .or_else(|| loose.next())
        })
    }

    fn find_built(&self, id: ObstacleId) -> Option<usize> {
        find(&self.built.all, id).ok().filter(|&index| !self.edits.is_gone[index])
    }

    pub fn get(&self, id: ObstacleId) -> Option<&Placed> {
        let loose = find(&self.edits.loose, id).ok().map(|index| &self.edits.loose[index]);
        loose.or_else(|| Some(&self.built.all[self.find_built(id)?]))
    }

    /// The ids of an obstacle's pieces. Only a chain or a mesh has more than one.
    fn ids_of(&self, id: ObstacleId) -> impl Iterator<Item = ObstacleId> + use<> {
        let count = self.get(id).map_or(0, |first| first.piece.map_or(1, |piece| piece.count));
        (id.0..id.0 + count as usize).map(ObstacleId)
    }

    pub fn pieces_of(&self, id: ObstacleId) -> impl Iterator<Item = &Placed> {
        self.ids_of(id).filter_map(|piece| self.get(piece))
    }

    /// The ids of the obstacles, oldest first.
    pub fn ids(&self) -> impl Iterator<Item = ObstacleId> {
        self.all().filter(|it| it.whole() == it.id).map(|it| it.id)
    }

    pub fn has_sensors(&self) -> bool {
        self.edits.sensors > 0
    }

    pub fn add(&mut self, piece: Placed) {
        let edits = unshare(&mut self.edits);
        (edits.added, edits.sensors) =
            (edits.added + 1, edits.sensors + usize::from(piece.is_sensor));
        edits.moving.reserve(1);
        if piece.pose.is_moving() {
            include(&mut edits.moving, piece.id);
        }
        edits.loosen(piece);
    }

    /// A box round everywhere that an obstacle is being carried.
    pub fn path_of(&self, id: ObstacleId) -> Bounds {
        self.pieces_of(id).fold(Bounds::EMPTY, |all, piece| all.joined(piece.path()))
    }

    /// Changes each piece of an obstacle.
    pub fn change(&mut self, id: ObstacleId, change: &dyn Fn(&mut Placed)) {
        let pieces: Vec<_> = self.pieces_of(id).cloned().collect();
        self.remove(id);
        for mut piece in pieces {
            change(&mut piece);
            self.add(piece);
        }
    }

    pub fn remove(&mut self, id: ObstacleId) {
        // Taking one from a long list would move all the rest.
        if self.edits.added.pow(2) > MOST_ADDED.pow(2) * self.built.all.len().max(MOST_ADDED) {
            self.rebuild();
        }
        let sensors = self.pieces_of(id).filter(|piece| piece.is_sensor).count();
        let mut last = id;
        for piece in self.ids_of(id) {
            self.find_built(piece).inspect(|&index| unshare(&mut self.edits).take_from_tree(index));
            last = piece;
        }
        let (edits, ids) = (unshare(&mut self.edits), id..=last);
        edits.sensors -= sensors;
        edits.loose.retain(|piece| !ids.contains(&piece.id));
        edits.moving.retain(|piece| !ids.contains(piece));
    }

    /// Sends an obstacle's centre on its way, and tells whether that is a change.
    pub fn carry(&mut self, id: ObstacleId, center: Vector) -> bool {
        // Its centre was a mean of its corners, which the caller may have rounded otherwise.
        let is_same = |it: Pose| (center - it.center).length() <= 1e-12 * center.length();
        self.send(id, |target| if is_same(target) { target } else { Pose { center, ..target } })
    }

    /// The same for its rotation.
    pub fn turn(&mut self, id: ObstacleId, rotation: Rotation) -> bool {
        self.send(id, |target| Pose { rotation, ..target })
    }

    fn send(&mut self, id: ObstacleId, change: impl Fn(Pose) -> Pose) -> bool {
        let target = self.get(id).map(|it| it.pose.target).filter(|&it| change(it) != it);
        target.inspect(|&it| self.ids_of(id).for_each(|piece| self.send_piece(piece, change(it))));
        target.is_some()
    }

    fn send_piece(&mut self, id: ObstacleId, target: Pose) {
        let (built, edits) = (self.find_built(id), unshare(&mut self.edits));
        if let Some(index) = built {
            edits.take_from_tree(index);
            edits.loosen(self.built.all[index].clone());
        }
        let Ok(index) = find(&edits.loose, id) else { return };
        edits.loose[index].pose.target = target;
        if edits.loose[index].pose.is_moving() {
            include(&mut edits.moving, id);
        } else if let Ok(place) = edits.moving.binary_search(&id) {
            edits.moving.remove(place);
        }
    }

    pub fn is_moving(&self) -> bool {
        !self.edits.moving.is_empty()
    }

    pub fn moving(&self) -> impl Iterator<Item = &Placed> {
        self.edits.moving.iter().filter_map(|&id| self.get(id))
    }

    pub fn advance(&mut self, milestone: Milestone) {
        if self.is_moving() {
            let Edits { loose, moving, .. } = unshare(&mut self.edits);
            moving.retain(|&id| {
                find(loose, id).is_ok_and(|index| {
                    loose[index].pose.advance(milestone);
                    loose[index].pose.is_moving()
                })
            });
        }
    }

    /// Brings the tree up to date, if that is worth doing.
    pub fn tidy(&mut self) {
        if self.edits.added > MOST_ADDED || self.edits.gone > self.len().max(MOST_ADDED) {
            self.rebuild();
        }
    }

    fn rebuild(&mut self) {
        let (loose, all): (Vec<_>, Vec<_>) =
            self.all().cloned().partition(|it| it.pose.is_moving());
        let (mut tree, is_gone) = (Tree::default(), Shared::new(alloc::vec![false; all.len()]));
        tree.fill(all.iter().map(Placed::path).zip(0..));
        let moving = loose.iter().map(|obstacle| obstacle.id).collect();
        let sensors = self.edits.sensors;
        self.edits = Shared::new(Edits { is_gone, gone: 0, loose, moving, added: 0, sensors });
        self.built = Shared::new(Built { all, tree });
    }

    /// Visits each obstacle that can reach into `bounds`, in no order.
    pub fn search(&self, bounds: Bounds, visit: &mut dyn FnMut(&Placed)) {
        self.edits.loose.iter().filter(|it| it.path().overlaps(bounds)).for_each(&mut *visit);
        self.built.tree.search(bounds, |index| {
            if !self.edits.is_gone[index] {
                visit(&self.built.all[index]);
            }
        });
    }

    /// Visits each that a `ray` may reach. A visit may shorten it.
    pub fn cast(&self, ray: &mut Ray, visit: &mut dyn FnMut(&Placed, &mut Ray)) {
        self.built.tree.cast(ray, &mut |index, ray| {
            if self.edits.gone == 0 || !self.edits.is_gone[index] {
                visit(&self.built.all[index], ray);
            }
        });
        for obstacle in &self.edits.loose {
            if ray.reaches(obstacle.path()) {
                visit(obstacle, ray);
            }
        }
    }

    /// Whether any that stops a rope with these `nodes` may come within a `distance` of it, in a step.
    pub fn is_near(&self, nodes: &[Node], distance: f64, layers: Layers) -> bool {
        let mut is_near = false;
        for first in (0..if self.is_empty() { 0 } else { nodes.len() }).step_by(STRETCH) {
            let stretch = nodes[first..nodes.len().min(first + STRETCH + 1)].iter();
            let bounds =
                stretch.fold(Bounds::EMPTY, |bounds, node| bounds.with(node.from).with(node.at));
            self.search(bounds.grown(distance), &mut |it| is_near |= it.stops(layers));
        }
        is_near
    }
}

impl Edits {
    fn take_from_tree(&mut self, index: usize) {
        (unshare(&mut self.is_gone)[index], self.gone) = (true, self.gone + 1);
    }

    fn loosen(&mut self, obstacle: Placed) {
        let (Ok(place) | Err(place)) = find(&self.loose, obstacle.id);
        self.loose.insert(place, obstacle);
    }
}
