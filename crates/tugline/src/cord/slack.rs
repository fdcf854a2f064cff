//! What a cord does when it is not taut. Each acts for one tick, and lengths are in pixels.

use crate::Vec2;
use crate::math::min;
use crate::solver::OpenAir;
use crate::time::Simulation;

/// Gives a cord a little body, so that slack falls in curves and not in kinks. Taut joints
/// need none, and the first link, whose length varies, is left out.
pub(super) fn resist_kinks(sim: &mut Simulation<OpenAir>) {
    /// The share of a kink that is pushed out in a tick. Much more, and the cord would buzz.
    const FIRMNESS: f64 = 0.06;

    for joint in 2..sim.last() {
        let strand = sim.strand();
        if strand.links[joint].tension > 0.2 * strand.mass * strand.settings.gravity.y {
            continue;
        }
        // Where a point will be after a tick of two steps like its last.
        let ahead = |i: usize| strand.points[i].position + strand.points[i].motion.moved * 2.0;
        let push = (ahead(joint - 1) + ahead(joint + 1) - ahead(joint) * 2.0) * FIRMNESS;
        let far_mass = strand.points[joint + 1].mass;
        sim.kick(joint - 1, -push);
        sim.kick(joint, push * 2.0);
        sim.kick(joint + 1, -push / far_mass);
    }
}

/// Slack that comes down on a pendant in the fingers slides off to one side, clear of its `width`.
pub(super) fn drape(sim: &mut Simulation<OpenAir>, top: Vec2, slack: f64, width: f64) {
    /// How far above the pendant's top the cord is turned aside.
    const ABOVE: f64 = 24.0;
    /// How far beyond its side the slack is to hang, and the share of the way it is pushed in a tick.
    const CLEAR: f64 = 6.0;
    const PUSH: f64 = 0.15;

    let last = sim.last();
    let side = (sim.shown(last - 2) - top).x.signum();
    for point in 1..last {
        let offset = sim.shown(point) - top;
        let aside = min(min(offset.y + ABOVE, 6.0 * slack), width / 2.0 + CLEAR);
        if offset.x.abs() < aside {
            sim.kick(point, Vec2::new(PUSH * (side * aside - offset.x), 0.0));
        }
    }
}

/// Stops each point that would fly through what the cord hangs from. It has one side: a cord that
/// a hand has taken above it falls back through.
pub(super) fn meet_ceiling(sim: &mut Simulation<OpenAir>) {
    /// A point that its links have pushed up this far is still under it.
    const THICKNESS: f64 = 12.0;
    /// The share of the speed that is stopped which spreads the cord sideways.
    const SPLASH: f64 = 0.2;

    let (last, tick) = (sim.last(), sim.strand().settings.tick);
    for point in 1..=last {
        let room = sim.shown(point).y;
        let excess = -sim.velocity(point).y - room / tick;
        if room > -THICKNESS && excess > 0.0 {
            let along = point as f64 / last as f64;
            sim.add_velocity(point, Vec2::new(SPLASH * 4.0 * along * (1.0 - along), 1.0) * excess);
        }
    }
}
