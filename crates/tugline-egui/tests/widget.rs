//! The widget, driven by pointer, touch, keyboard and AccessKit.

use egui::accesskit::{Role, Toggled};
use egui::{
    Event, Key, Modifiers, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase, Ui, vec2,
};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use tugline_egui::PullCord;

#[derive(Default)]
struct App {
    on: [bool; 2],
    changes: u32,
    disabled: bool,
    lowered: f32,
    longer: f32,
    nudge: f32,
    progress: f32,
    held: bool,
}

/// A rigid cord called Lamp, and an elastic one called Fan.
fn cords(ui: &mut Ui, app: &mut App) {
    if app.disabled {
        ui.disable();
    }
    ui.horizontal(|ui| {
        for (on, label) in app.on.iter_mut().zip(["Lamp", "Fan"]) {
            ui.add_space(200.0);
            let cord = PullCord::new(on).label(label).elastic(label == "Fan");
            app.changes += u32::from(ui.add(cord).changed());
        }
    });
}

/// `run` then fails unless the cords stop asking for repaints within 5 s.
fn harness(show: impl FnMut(&mut Ui, &mut App) + 'static) -> Harness<'static, App> {
    let builder = Harness::builder().with_step_dt(1.0 / 60.0).with_max_steps(300);
    builder.build_ui_state(show, App::default())
}

fn pendant(harness: &Harness<App>, label: &str) -> Pos2 {
    harness.get_by_label(label).rect().center_bottom() - vec2(0.0, 14.0)
}

fn button(harness: &Harness<App>, pos: Pos2, pressed: bool) {
    let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
    harness.event(Event::PointerButton { pos, button, pressed, modifiers });
}

/// Presses, moves by `(dx, dy)` over ten frames, and stays pressed.
fn drag(harness: &mut Harness<App>, from: Pos2, dx: f32, dy: f32) -> Pos2 {
    harness.hover_at(from);
    button(harness, from, true);
    for tenth in 1..=10 {
        harness.hover_at(from + vec2(dx, dy) * tenth as f32 / 10.0);
        harness.step();
    }
    from + vec2(dx, dy)
}

fn pull(harness: &mut Harness<App>, label: &str, dy: f32) {
    let to = drag(harness, pendant(harness, label), 0.0, dy);
    button(harness, to, false);
    harness.remove_cursor();
    harness.run();
}

#[test]
fn a_pull_switches_its_own_cord_once() {
    let mut harness = harness(cords);
    pull(&mut harness, "Lamp", 45.0);
    assert_eq!((harness.state().on, harness.state().changes), ([true, false], 1));
    pull(&mut harness, "Fan", 45.0);
    pull(&mut harness, "Lamp", 45.0);
    assert_eq!((harness.state().on, harness.state().changes), ([false, true], 3));
}

#[test]
fn a_short_pull_does_not_switch_and_a_click_does() {
    let mut harness = harness(cords);
    pull(&mut harness, "Lamp", 18.0);
    assert_eq!(harness.state().changes, 0);
    pull(&mut harness, "Lamp", 0.0);
    assert_eq!(harness.state().changes, 1);
}

#[test]
fn a_finger_that_flicks_within_one_frame_switches_once() {
    let mut harness = harness(cords);
    let from = pendant(&harness, "Lamp");
    let to = from + vec2(0.0, 80.0);
    let touch = |phase, pos| Event::Touch {
        device_id: TouchDeviceId(0),
        id: TouchId(0),
        phase,
        pos,
        force: None,
    };
    let press = |pos, pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    // As egui's backends report a finger.
    harness.input_mut().events.extend([
        touch(TouchPhase::Start, from),
        Event::PointerMoved(from),
        press(from, true),
        touch(TouchPhase::Move, to),
        Event::PointerMoved(to),
        touch(TouchPhase::End, to),
        press(to, false),
        Event::PointerGone,
    ]);
    harness.run();
    assert_eq!((harness.state().on[0], harness.state().changes), (true, 1));
}

#[test]
fn space_and_enter_switch_the_focused_cord_and_a_held_key_does_so_once() {
    let mut harness = harness(cords);
    for key in [Key::Tab, Key::Space, Key::Tab, Key::Enter] {
        harness.key_press(key);
        harness.run();
    }
    assert_eq!(harness.state().on, [true, true]);
    (0..4).for_each(|_| harness.key_down(Key::Space));
    harness.run();
    assert_eq!((harness.state().on, harness.state().changes), ([true, false], 3));
}

#[test]
fn it_is_a_labelled_switch_that_accesskit_can_work() {
    let mut harness = harness(cords);
    let toggled = |harness: &Harness<App>| {
        harness.get_by_role_and_label(Role::Switch, "Lamp").accesskit_node().toggled()
    };
    assert_eq!(toggled(&harness), Some(Toggled::False));
    harness.get_by_label("Lamp").click_accesskit();
    harness.run();
    assert_eq!(toggled(&harness), Some(Toggled::True));
}

#[test]
fn it_asks_for_repaints_only_while_it_moves() {
    let mut harness = harness(cords);
    assert_eq!(harness.run(), 1);
    let from = pendant(&harness, "Lamp");
    let to = drag(&mut harness, from, 130.0, -60.0);
    button(&harness, to, false);
    assert!(harness.run() > 100);
    assert_eq!(harness.run(), 1);
}

#[test]
fn it_can_be_taken_where_it_has_swung_beyond_its_rectangle() {
    let mut harness = harness(cords);
    let from = pendant(&harness, "Lamp");
    let aside = drag(&mut harness, from, -110.0, -45.0);
    harness.run();
    button(&harness, aside, false);
    drag(&mut harness, aside - vec2(5.0, 5.0), 0.0, 90.0);
    assert_eq!(harness.state().changes, 1);
}

#[test]
fn a_disabled_cord_ignores_a_pull() {
    let mut harness = harness(cords);
    harness.state_mut().disabled = true;
    pull(&mut harness, "Lamp", 45.0);
    assert_eq!(harness.state().changes, 0);
}

#[test]
fn in_a_window_a_pull_switches_and_does_not_drag_the_window() {
    let mut harness = harness(|ui, app| {
        egui::Window::new("Room").show(ui.ctx(), |ui| cords(ui, app));
    });
    harness.run();
    let before = pendant(&harness, "Lamp");
    pull(&mut harness, "Lamp", 45.0);
    assert_eq!((harness.state().changes, pendant(&harness, "Lamp")), (1, before));
}

#[test]
fn a_cord_under_a_window_is_not_pulled_through_it() {
    let mut harness = harness(|ui, app| {
        cords(ui, app);
        let cover = egui::Window::new("Cover").fixed_pos([150.0, 100.0]);
        cover.show(ui.ctx(), |ui| ui.allocate_space(vec2(200.0, 200.0)));
    });
    harness.run();
    pull(&mut harness, "Lamp", 45.0);
    assert_eq!(harness.state().changes, 0);
}

#[test]
fn a_length_out_of_range_is_clamped() {
    for (length, height) in [(-5.0, 48.0), (f32::NAN, 188.0), (f32::INFINITY, 2028.0)] {
        let harness =
            harness(move |ui, app| drop(ui.add(PullCord::new(&mut app.on[0]).length(length))));
        assert_eq!(harness.get_by_label("Pull cord").rect().height(), height);
    }
}

#[test]
fn a_cancelled_touch_lets_go_and_never_switches() {
    let mut harness = harness(cords);
    let from = pendant(&harness, "Lamp");
    let pos = drag(&mut harness, from, 0.0, 12.0);
    // As egui's backends report it: the button is never said to have come up.
    let (device_id, id, phase) = (TouchDeviceId(0), TouchId(0), TouchPhase::Cancel);
    harness.event(Event::Touch { device_id, id, phase, pos, force: None });
    harness.event(Event::PointerGone);
    harness.step();
    harness.hover_at(from + vec2(0.0, 80.0));
    harness.run();
    assert_eq!(harness.state().changes, 0);
}

/// A cord that is told what to do by `app`, and reports to it.
fn one_cord(ui: &mut Ui, app: &mut App) {
    ui.add_space(app.lowered);
    let cord = PullCord::new(&mut app.on[0]).label("Lamp").length(160.0 + app.longer);
    let output = cord.nudge([std::mem::take(&mut app.nudge), 0.0]).show(ui);
    app.changes += u32::from(output.response.changed());
    (app.progress, app.held) = (output.progress, output.held);
}

#[test]
fn it_reports_how_far_it_is_drawn_and_whether_it_is_held() {
    let mut harness = harness(one_cord);
    let from = pendant(&harness, "Lamp");
    let to = drag(&mut harness, from, 0.0, 12.0);
    assert!(harness.state().held && (harness.state().progress - 0.5).abs() < 0.01);
    button(&harness, to, false);
    harness.run();
    assert_eq!((harness.state().held, harness.state().progress), (false, 0.0));
}

#[test]
fn moved_or_reeled_it_stays_in_the_hand_and_that_is_no_pull() {
    let mut harness = harness(one_cord);
    harness.state_mut().lowered = 40.0;
    harness.run();
    let from = pendant(&harness, "Lamp");
    let to = drag(&mut harness, from, 0.0, 12.0);
    (harness.state_mut().lowered, harness.state_mut().longer) = (20.0, -10.0);
    harness.run();
    harness.hover_at(to + vec2(0.0, 1.0));
    harness.run();
    assert_eq!((harness.state().held, harness.state().changes), (true, 0));
}

#[test]
fn a_nudge_swings_it_and_never_switches() {
    let mut harness = harness(one_cord);
    harness.state_mut().nudge = f32::NAN;
    assert_eq!(harness.run(), 1);
    harness.state_mut().nudge = 500.0;
    assert!(harness.run() > 60);
    assert_eq!(harness.state().changes, 0);
}
