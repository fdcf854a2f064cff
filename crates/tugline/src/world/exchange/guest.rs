//! Keeps the copy of a host's body in step with it.

use alloc::vec::Vec;

use super::report::{Build, HostBody, Reply, nearest_winding};
use super::share::{CALM, ROUNDING, Share, Track};
use super::stops::Touch;
use crate::math::max;
use crate::sim::Resident;
use crate::{Body, Vec2, World};

#[derive(Clone, Debug)]
pub(crate) struct Guest {
    build: Build,
    /// Those of its centre and its turn.
    shares: [Share; 2],
    /// As the host's step has left it, while that is still to be taken in.
    pub(super) arrival: Option<HostBody>,
    pub(super) touches: Vec<Touch>,
    pub(super) reply: Option<Reply>,
}

impl Guest {
    pub(super) fn new(body: HostBody) -> Self {
        Self {
            build: body.build,
            shares: Default::default(),
            arrival: None,
            touches: Vec::new(),
            reply: None,
        }
    }

    fn angle(&self) -> f64 {
        self.shares[1].agreed.at.x / self.build.gyration()
    }
}

/// Each `index` is that of a guest's centre among the members.
impl World {
    pub(super) fn guest(&mut self, index: usize) -> &mut Guest {
        self.members[index].guest.as_mut().expect("it is a guest")
    }

    pub(super) fn each_guest(&mut self, visit: impl Fn(&mut Self, usize)) {
        for index in 0..self.members.len() {
            if self.members[index].guest.is_some() {
                visit(self, index);
            }
        }
    }

    /// Makes the copy just what the host has. Ties that this parts are drawn together gently.
    pub(super) fn reset_guest(&mut self, index: usize, host: HostBody) {
        self.catch_up();
        let (build, tracks) = (host.build, host.tracks(self.guest(index).angle()));
        let guest = self.guest(index);
        guest.build = build;
        for ((share, track), is_free) in guest.shares.iter_mut().zip(tracks).zip(build.is_free()) {
            (share.agreed, share.pull) = (track, if is_free { share.pull } else { Vec2::ZERO });
        }
        for ((part, track), is_free) in (index..).zip(tracks).zip(build.is_free()) {
            self.command(part, |copy| {
                copy.unpin(0);
                copy.start_as(track.at, track.velocity, build.mass(), 2.0 * build.gyration());
                if !is_free {
                    copy.pin(0, track.at);
                }
            });
        }
        self.revise_body(index, |body| {
            (body.gyration, body.center) = (build.gyration(), build.center);
            body.locked_axis = build.locked_axis();
        });
        self.ties.open_those_on(self.members[index].id);
    }

    fn is_resting(&self, index: usize) -> bool {
        self.members[index].island.is_some_and(|it| self.grouping.islands[it].is_asleep)
    }

    /// The speed and the distance by which a guest may differ from its copy, and be still.
    fn stillness(&self, index: usize) -> [f64; 2] {
        let gauge = self.members[index].island.and_then(|it| self.grouping.islands[it].gauge());
        gauge.map_or([0.0; 2], |it| [1.0, it.swing_time()].map(|time| it.still_speed() * time))
    }

    /// Whether the host has moved a part of a guest, and whether it has changed its speed.
    fn differences(&mut self, index: usize, part: usize, host: HostBody, now: Track) -> [bool; 2] {
        let is_asleep = self.is_resting(index);
        let [speed, distance] = if is_asleep { self.stillness(index) } else { [0.0; 2] };
        let agreed = self.guest(index).shares[part].agreed;
        [
            (now.at - agreed.at).length() > max(ROUNDING * host.magnitudes()[part], distance),
            (now.velocity - agreed.velocity).length()
                > max(ROUNDING * now.velocity.length(), speed),
        ]
    }

    /// Takes in what the user has done to a body, and returns the ropes' force and torque.
    pub(super) fn depart(&mut self, index: usize, host: HostBody) -> (Vec2, f64) {
        if self.guest(index).build != host.build {
            self.reset_guest(index, host);
        }
        let tracks = host.tracks(self.guest(index).angle());
        for part in (0..2).filter(|&part| host.build.is_free()[part]) {
            let [is_moved, is_struck] = self.differences(index, part, host, tracks[part]);
            if is_moved {
                self.reset_guest(index, host);
            } else if is_struck {
                let agreed = &mut self.guest(index).shares[part].agreed.velocity;
                let gain =
                    tracks[part].velocity - core::mem::replace(agreed, tracks[part].velocity);
                self.catch_up();
                self.command(index + part, |copy| copy.change_velocity(0, |own| own + gain));
            }
        }
        let [center, turn] = self.guest(index).shares.map(|share| share.pull * host.build.mass());
        (center, turn.x * host.build.gyration())
    }

    /// Sets the copy to do, over so many `seconds`, what the host has done.
    pub(super) fn follow_host(&mut self, index: usize, seconds: f64) {
        let guest = self.guest(index);
        guest.reply = None;
        let Some(host) = guest.arrival.take().filter(|_| seconds > 0.0) else { return };
        let host = HostBody { build: guest.build, ..host };
        let (tracks, is_free) =
            (host.tracks(guest.angle() + host.spin * seconds), host.build.is_free());
        for part in 0..2 {
            if !is_free[part] {
                self.guest(index).shares[part].agreed = tracks[part];
                self.command(index + part, |copy| copy.pin(0, tracks[part].at));
            } else if self.is_resting(index)
                && self.differences(index, part, host, tracks[part]) != [false; 2]
            {
                self.command(index + part, |copy| copy.wake());
            }
        }
        self.guest(index).arrival = Some(host);
    }

    /// The same for the parts that ropes can move, once it is known which islands are awake.
    pub(super) fn share_with_host(&mut self, index: usize, seconds: f64) {
        let Some(host) = self.guest(index).arrival else { return };
        if self.is_resting(index) {
            return self.guest(index).arrival = None;
        }
        let tracks = host.tracks(self.guest(index).angle() + host.spin * seconds);
        let [still, _] = self.stillness(index);
        for part in (0..2).filter(|&part| host.build.is_free()[part]) {
            let mut share = self.guest(index).shares[part];
            self.command(index + part, |copy| {
                if share.follow(copy, tracks[part], seconds, still) {
                    copy.wake();
                }
            });
            self.guest(index).shares[part] = share;
        }
    }

    /// Finds whether the ropes have moved it. If not, the host knows best where it is.
    pub(super) fn answer_host(&mut self, index: usize, seconds: f64) {
        let Some(host) = self.guest(index).arrival.take() else { return };
        let free = || (0..2).filter(|&part| host.build.is_free()[part]);
        let ([still, distance], mut shares) = (self.stillness(index), self.guest(index).shares);
        let is_in_place = |part: usize| {
            (self.members[index + part].sim().shown(0) - shares[part].agreed.at).length() < distance
        };
        let is_in_place = free().all(is_in_place);
        if host.is_asleep && is_in_place {
            // It is eased back within a swing time, so that a slight imbalance never wakes the host.
            return free().for_each(|part| {
                let copy = self.members[index + part].sim_mut();
                copy.add_velocity(0, -copy.velocity(0));
                copy.correct(
                    copy.shown(0).lerp(shares[part].agreed.at, seconds * still / distance),
                );
            });
        }

        let (mut is_moved, mut is_calm) = (false, is_in_place);
        for part in free() {
            let copy = self.members[index + part].sim_mut();
            is_moved |= shares[part].answer(copy, seconds, still);
            is_calm &= copy.velocity(0).length() < CALM * still;
        }
        for part in free() {
            let (copy, agreed) = (self.members[index + part].sim_mut(), &mut shares[part].agreed);
            agreed.velocity = copy.velocity(0);
            match (is_moved, is_calm) {
                (false, _) => copy.correct(agreed.at),
                (true, false) => agreed.at = copy.shown(0),
                (true, true) => {}
            }
        }
        let body @ Body { velocity, spin, .. } = self.body_at(index);
        let pose = (body.to_world(Vec2::ZERO), nearest_winding(body.angle, 0.0));
        let reply = Reply { pose: (!is_calm).then_some(pose), velocity, spin };
        (self.guest(index).shares, self.guest(index).reply) = (shares, is_moved.then_some(reply));
    }
}
