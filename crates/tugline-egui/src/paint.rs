//! Draws a cord, in the same looks as `<pull-cord>`.

use egui::emath::Rot2;
use egui::epaint::{QuadraticBezierShape, RectShape};
use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};
use tugline::Cord;

/// The look of a cord.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum CordStyle {
    /// A plain line.
    #[default]
    String,
    /// Evenly spaced beads.
    Chain,
    /// Twisted strands.
    Braid,
}

/// The look of the weight on a cord's end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum PendantStyle {
    /// A trapezoid.
    #[default]
    Bell,
    /// A disc.
    Ball,
    /// A hoop.
    Ring,
    /// The bare end of the cord.
    None,
}

impl PendantStyle {
    pub(crate) fn size(self) -> Vec2 {
        if self == Self::None { Vec2::ZERO } else { vec2(24.0, 28.0) }
    }
}

pub(crate) struct Look {
    pub cord: CordStyle,
    pub pendant: PendantStyle,
    pub color: Color32,
    /// The ring that shows keyboard focus.
    pub focus: Option<Stroke>,
}

impl Look {
    pub fn paint(&self, painter: &Painter, cord: &Cord, anchor: Pos2) {
        // From the end up, so that beads move with the cord that the switch pays out.
        let points: Vec<_> = cord.points().rev().map(|point| anchor + to_egui(point)).collect();
        self.paint_cord(painter, smooth(&points));
        let mount = [vec2(-8.0, 0.0), vec2(8.0, 0.0), vec2(2.5, 7.0), vec2(-2.5, 7.0)];
        painter.add(self.solid(mount.map(|corner| anchor + corner)));

        let pendant = cord.pendant();
        let turn = Rot2::from_angle(to_egui(pendant.direction).angle() - Vec2::DOWN.angle());
        self.paint_pendant(painter, anchor + to_egui(pendant.at), turn);
    }

    fn paint_cord(&self, painter: &Painter, line: Vec<Pos2>) {
        match self.cord {
            CordStyle::String => {}
            CordStyle::Chain => evenly(&line, 6.0, |at, _| {
                painter.circle_filled(at, 2.25, self.color);
            }),
            CordStyle::Braid => evenly(&line, 4.5, |at, along| {
                let slant = along * 2.4 - along.rot90() * 1.9;
                painter.line_segment([at - slant, at + slant], (2.6, self.color));
            }),
        }
        painter.line(line, (if self.cord == CordStyle::Chain { 1.0 } else { 2.0 }, self.color));
    }

    fn paint_pendant(&self, painter: &Painter, top: Pos2, turn: Rot2) {
        let place = |x: f32, y: f32| top + turn * vec2(x, y);
        let neck =
            || self.solid([place(-2.0, 0.0), place(2.0, 0.0), place(3.0, 6.0), place(-3.0, 6.0)]);
        match self.pendant {
            PendantStyle::Bell => {
                let right = [(3.6, 0.0), (6.0, 2.0), (10.9, 26.4), (9.4, 28.0)];
                let left = right.into_iter().rev().map(|(x, y)| (-x, y));
                painter.add(self.solid(right.into_iter().chain(left).map(|(x, y)| place(x, y))));
            }
            PendantStyle::Ball => {
                painter.extend([neck(), Shape::circle_filled(place(0.0, 16.0), 12.0, self.color)]);
            }
            PendantStyle::Ring => {
                painter.extend([
                    neck(),
                    Shape::circle_stroke(place(0.0, 16.0), 8.5, (3.5, self.color)),
                ]);
            }
            PendantStyle::None => {}
        }
        if let Some(stroke) = self.focus {
            let ring =
                Rect::from_center_size(place(0.0, self.pendant.size().y / 2.0), Vec2::splat(40.0));
            painter.add(
                RectShape::stroke(ring, 8, stroke, StrokeKind::Outside).with_angle(turn.angle()),
            );
        }
    }

    fn solid(&self, corners: impl IntoIterator<Item = Pos2>) -> Shape {
        Shape::convex_polygon(corners.into_iter().collect(), self.color, Stroke::NONE)
    }
}

pub(crate) fn from_egui(vector: Vec2) -> [f64; 2] {
    [vector.x, vector.y].map(f64::from)
}

pub(crate) fn to_egui(point: tugline::Vec2) -> Vec2 {
    vec2(point.x as f32, point.y as f32)
}

/// A curve from the middle of each link to the next, as a line of short pieces.
fn smooth(points: &[Pos2]) -> Vec<Pos2> {
    let curves = points.windows(3).flat_map(|joint| {
        let handles = [joint[0].lerp(joint[1], 0.5), joint[1], joint[1].lerp(joint[2], 0.5)];
        let curve = QuadraticBezierShape::from_points_stroke(
            handles,
            false,
            Color32::TRANSPARENT,
            Stroke::NONE,
        );
        [0.125, 0.375, 0.625, 0.875].map(|share| curve.sample(share))
    });
    points.first().copied().into_iter().chain(curves).chain(points.last().copied()).collect()
}

/// Calls `mark` with a place and a direction at each `pitch` along a line.
fn evenly(line: &[Pos2], pitch: f32, mut mark: impl FnMut(Pos2, Vec2)) {
    let mut along = 0.0;
    for ends in line.windows(2) {
        let (length, direction) = (ends[0].distance(ends[1]), (ends[1] - ends[0]).normalized());
        while along < length {
            mark(ends[0] + direction * along, direction);
            along += pitch;
        }
        along -= length;
    }
}
