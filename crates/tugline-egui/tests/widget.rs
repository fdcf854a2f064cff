//! The widget, driven by pointer, touch, keyboard and AccessKit.

use egui::accesskit::{Role, Toggled};
use egui::{
    Button, Event, Key, Modifiers, PointerButton, Pos2, Rect, Scene, TouchDeviceId, TouchId,
    TouchPhase, Ui, UiBuilder, pos2, vec2,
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
    clicks: u32,
    pendant: Pos2,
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

#[test]
fn a_cord_that_is_hidden_in_the_hand_is_at_rest_when_it_is_shown_again() {
    let mut harness = harness(|ui, app| {
        if !app.on[0] {
            one_cord(ui, app);
        }
    });
    let from = pendant(&harness, "Lamp");
    pull(&mut harness, "Lamp", 45.0);
    harness.state_mut().on[0] = false;
    assert_eq!(harness.run(), 1);
    for dy in [-40.0, 0.0, 60.0] {
        harness.hover_at(from + vec2(0.0, dy));
        harness.run();
    }
    assert_eq!((harness.state().held, harness.state().changes), (false, 1));
}

/// A cord with a label before it while it is on.
fn after_a_label(has_id: bool) -> Harness<'static, App> {
    harness(move |ui, app| {
        if app.on[0] {
            ui.new_child(UiBuilder::new()).label("On");
        }
        let cord = PullCord::new(&mut app.on[0]).label("Lamp");
        let output = if has_id { cord.id_salt("lamp") } else { cord }.show(ui);
        app.changes += u32::from(output.response.changed());
        app.held = output.held;
    })
}

#[test]
fn with_an_id_it_keeps_the_focus_and_the_hand_when_a_widget_comes_before_it() {
    let mut harness = after_a_label(true);
    for key in [Key::Tab, Key::Space, Key::Space] {
        harness.key_press(key);
        harness.run();
    }
    assert_eq!(harness.state().changes, 2);
    let from = pendant(&harness, "Lamp");
    drag(&mut harness, from, 0.0, 45.0);
    assert_eq!((harness.state().held, harness.state().changes), (true, 3));
}

#[test]
fn with_or_without_an_id_it_never_sticks_to_the_pointer() {
    for has_id in [false, true] {
        let mut harness = after_a_label(has_id);
        for pulls in 1..=4 {
            pull(&mut harness, "Lamp", 45.0);
            for dy in [-40.0, 60.0] {
                harness.hover_at(pendant(&harness, "Lamp") + vec2(0.0, dy));
                harness.run();
            }
            assert_eq!((harness.state().held, harness.state().changes), (false, pulls));
        }
    }
}

#[test]
fn in_a_zoomed_scene_it_is_pulled_by_its_own_points_and_the_scene_stays() {
    let mut view = Rect::from_min_size(pos2(-100.0, -20.0), vec2(400.0, 300.0));
    let mut harness = harness(move |ui, app| {
        Scene::new().zoom_range(0.1..=4.0).show(ui, &mut view, |ui| {
            one_cord(ui, app);
            let to_screen = ui.ctx().layer_transform_to_global(ui.layer_id()).unwrap();
            app.pendant = to_screen * (ui.min_rect().left_top() + vec2(22.0, 174.0));
        });
    });
    harness.run();
    let from = harness.state().pendant;
    for (dy, changes) in [(40.0, 0), (60.0, 1)] {
        let to = drag(&mut harness, from, 0.0, dy);
        assert!(harness.state().held);
        button(&harness, to, false);
        harness.remove_cursor();
        harness.run();
        assert_eq!((harness.state().changes, harness.state().pendant), (changes, from));
    }
}

#[test]
fn a_finger_on_the_cord_does_not_also_press_a_button_there() {
    for is_button_first in [true, false] {
        let mut harness = harness(move |ui, app| {
            let mut clicked = false;
            let mut add_button = |ui: &mut Ui| {
                let place = Rect::from_min_size(Pos2::ZERO, vec2(300.0, 300.0));
                clicked = ui.place(place, Button::new("Under")).clicked();
            };
            if is_button_first {
                add_button(ui);
            }
            one_cord(ui, app);
            if !is_button_first {
                add_button(ui);
            }
            app.clicks += u32::from(clicked);
        });
        harness.run();
        let on = pendant(&harness, "Lamp");
        let taps = [(on, (1, 0)), (on - vec2(0.0, 90.0), (1, 0)), (on + vec2(40.0, 0.0), (1, 1))];
        for (pos, expected) in taps {
            let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
            let press = |pressed| Event::PointerButton { pos, button, pressed, modifiers };
            harness.input_mut().events.extend([Event::PointerMoved(pos), press(true)]);
            harness.step();
            harness.input_mut().events.extend([press(false), Event::PointerGone]);
            harness.run();
            assert_eq!((harness.state().changes, harness.state().clicks), expected, "{pos}");
        }
    }
}
