//! An id is unique in its process, so it means nothing in another. Only the order of ids counts.

use alloc::vec::Vec;

use crate::World;
use crate::math::sorted::sort_by_key;
use crate::state::obstacle::Placed;
use crate::state::tie::Site;
use crate::world::members::Kind;

/// Gives all ids numbers in a row, in the same order. `first` gives the lowest, from how many they are.
pub(super) fn renumber(world: &mut World, obstacles: &mut [Placed], first: fn(usize) -> usize) {
    let mut all = Vec::new();
    each_id(world, obstacles, &mut |id| all.push(*id));
    sort_by_key(&mut all, |&id| id);
    all.dedup();
    let first = first(all.len());
    each_id(world, obstacles, &mut |id| *id = first + all.partition_point(|it| it < id));
}

fn each_id(world: &mut World, obstacles: &mut [Placed], visit: &mut dyn FnMut(&mut usize)) {
    visit(&mut world.serial);
    for member in &mut world.members {
        visit(&mut member.id);
        member.contacts.iter_mut().for_each(|entry| visit(&mut entry.other));
        match &mut member.kind {
            Kind::Rope(rope) => rope.sim.each_id(visit),
            Kind::Body(body) => body.each_id(visit),
        }
    }
    for (tie, id) in world.ties.all.iter_mut().zip(&mut world.ties.ids) {
        visit(id);
        for end in &mut tie.ends {
            visit(&mut end.member);
            if let Site::Slider(id) = &mut end.site {
                visit(id);
            }
        }
    }
    world.host.each_id(visit);
    for island in &mut world.grouping.islands {
        island.recipe.iter_mut().for_each(|[id, _]| visit(id));
        island.touches.iter_mut().flat_map(|touch| &mut touch.pair).for_each(&mut *visit);
    }
    for broken in &mut world.breaks {
        visit(&mut broken.what);
        broken.part.iter_mut().for_each(&mut *visit);
    }
    for touches in [&mut world.sensed.now, &mut world.sensed.before] {
        touches.iter_mut().flat_map(|touch| &mut touch.pair).for_each(&mut *visit);
    }
    world.winches.iter_mut().flatten().for_each(&mut *visit);
    obstacles.iter_mut().for_each(|obstacle| visit(&mut obstacle.id.0));
}
