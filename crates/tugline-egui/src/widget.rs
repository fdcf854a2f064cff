//! The widget: size, allocate, interact, paint.

use std::sync::Arc;

use egui::mutex::Mutex;
use egui::{
    AsIdSalt, Color32, Id, IdSalt, Response, Role, Sense, Ui, Vec2, Widget, WidgetInfo, vec2,
};

use crate::paint::{CordStyle, Look, PendantStyle};
use crate::state::State;

/// The width of the widget's rectangle: a fingertip.
const WIDTH: f32 = 44.0;

/// How far beyond its rectangle a cord counts as on screen, since it swings.
const SWING_MARGIN: f32 = 150.0;

/// A switch that is worked by pulling its cord.
///
/// The cord hangs from the top centre of the widget's rectangle, which is as tall as the cord and
/// pendant at rest. The response is [`changed`](Response::changed) when the user switches it.
#[must_use = "Put this widget in a ui with `ui.add(widget);`"]
#[derive(Debug)]
pub struct PullCord<'a> {
    on: &'a mut bool,
    id_salt: Option<IdSalt>,
    label: String,
    length: f32,
    elastic: bool,
    cord: CordStyle,
    pendant: PendantStyle,
    color: Option<Color32>,
    nudge: Vec2,
}

/// What [`PullCord::show`] reports.
#[derive(Debug)]
#[non_exhaustive]
pub struct PullCordOutput {
    /// As from `ui.add`.
    pub response: Response,
    /// How far it is drawn: 0 at rest, rising to 1 at the click, and no higher.
    pub progress: f32,
    /// Whether a hand has it.
    pub held: bool,
}

impl<'a> PullCord<'a> {
    /// A cord that switches `on`.
    pub fn new(on: &'a mut bool) -> Self {
        Self {
            on,
            id_salt: None,
            label: "Pull cord".to_owned(),
            length: 160.0,
            elastic: false,
            cord: CordStyle::default(),
            pendant: PendantStyle::default(),
            color: None,
            nudge: Vec2::ZERO,
        }
    }

    /// Tells it from the other cords of its `Ui`. Without this it is known by its place among the
    /// widgets, and so loses its focus and its swing when one before it comes or goes.
    pub fn id_salt(self, id_salt: impl AsIdSalt) -> Self {
        Self { id_salt: Some(IdSalt::new(id_salt)), ..self }
    }

    /// What assistive technology calls the switch. It is not drawn. Default: "Pull cord".
    pub fn label(self, label: impl Into<String>) -> Self {
        Self { label: label.into(), ..self }
    }

    /// From the anchor to the pendant, hanging still, in points. It is clamped to 20 to 2,000, and
    /// NaN is ignored. A change reels the cord. Default: 160.
    pub fn length(self, length: f32) -> Self {
        if length.is_nan() { self } else { Self { length: length.clamp(20.0, 2000.0), ..self } }
    }

    /// Whether the cord itself stretches. If not, a sprung switch at its top takes up the pull.
    /// Default: no.
    pub fn elastic(self, elastic: bool) -> Self {
        Self { elastic, ..self }
    }

    /// The cord's look. Default: [`CordStyle::String`].
    pub fn cord(self, cord: CordStyle) -> Self {
        Self { cord, ..self }
    }

    /// The pendant's look. Default: [`PendantStyle::Bell`].
    pub fn pendant(self, pendant: PendantStyle) -> Self {
        Self { pendant, ..self }
    }

    /// The colour of cord and pendant. Default: the theme's text colour.
    pub fn color(self, color: impl Into<Color32>) -> Self {
        Self { color: Some(color.into()), ..self }
    }

    /// Pushes the pendant in this frame, by a velocity in points a second. It never switches. One
    /// that is not finite is ignored.
    pub fn nudge(self, velocity: impl Into<Vec2>) -> Self {
        Self { nudge: velocity.into(), ..self }
    }

    /// Adds the widget, as `ui.add` does, and reports on its cord too.
    pub fn show(self, ui: &mut Ui) -> PullCordOutput {
        let size = vec2(WIDTH, self.length + self.pendant.size().y);
        let (auto_id, rect) = ui.allocate_space(size);
        let id = self.id_salt.map_or(auto_id, |salt| ui.make_persistent_id(salt));
        let anchor = rect.center_top();

        let state = remembered(ui, id, self.length, self.elastic);
        let mut state = state.lock();
        state.fit(self.length, self.pendant.size());

        // Only the cord and its pendant take the pointer, wherever they have swung to.
        let mut response = ui.interact(rect, id, Sense::focusable_noninteractive());
        let switchings = state.interact(ui, &response, anchor, self.nudge);
        if switchings > 0 {
            *self.on ^= switchings % 2 == 1;
            response.mark_changed();
        }
        state.claim_pointer(ui, id, anchor);
        response.widget_info(|| {
            WidgetInfo::selected(Role::Switch, ui.is_enabled(), *self.on, &self.label)
        });
        ui.ctx().accesskit_node_builder(id, |node| node.add_action(egui::accesskit::Action::Click));

        if ui.is_rect_visible(rect.expand(SWING_MARGIN)) {
            let look = Look {
                cord: self.cord,
                pendant: self.pendant,
                color: self.color.unwrap_or_else(|| ui.visuals().widgets.inactive.text_color()),
                focus: response.has_focus().then(|| ui.visuals().selection.stroke),
            };
            look.paint(ui.painter(), state.cord(), anchor);
            if !state.cord().is_asleep() {
                ui.ctx().request_repaint();
            }
        }
        let cord = state.cord();
        PullCordOutput { response, progress: cord.progress() as f32, held: cord.is_holding() }
    }
}

impl Widget for PullCord<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        self.show(ui).response
    }
}

/// The state that egui keeps for the widget, or a cord at rest if that cannot go on.
fn remembered(ui: &Ui, id: Id, length: f32, elastic: bool) -> Arc<Mutex<State>> {
    let hang = || State::new(length, elastic);
    let state = ui.data_mut(|data| {
        data.get_temp_mut_or_insert_with(id, || Arc::new(Mutex::new(hang()))).clone()
    });
    if !state.lock().suits(ui, elastic) {
        *state.lock() = hang();
    }
    state
}
