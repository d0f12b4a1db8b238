//! Screens, drivers and speakers that are not the usual ones.

use super::*;

#[test]
fn it_plays_in_a_wayland_window_whose_size_is_forced() {
    let home = Home::new();
    // With no keyboard or mouse this compositor never shows a window, so it sends no vsync to wait for.
    home.write(".config/blastmaze/settings.json", "{\"vsync\": false}");
    let window = Window::launch(Screen::kiosk(&home), &home, &["jumble", "--watch"], &[]);
    window.expect("Exploded");
    window.let_it_draw();
}

/// Some remote desktops have 16 bits a pixel, which none of Mesa's drivers can draw for wgpu.
#[test]
fn a_device_that_cannot_draw_in_the_window_is_passed_over() {
    let home = Home::new();
    let window = Window::launch(Screen::of("1280x720x16"), &home, &["maze", "--watch"], &[]);
    window.expect("cannot draw in this window");
    window.expect("no usable graphics driver");
}

#[test]
fn a_failure_after_a_double_click_is_shown_in_a_box_and_a_script_gets_none() {
    let (home, screen) = (Home::new(), Screen::new());
    home.write("bin/zenity", "#!/bin/sh\necho \"$@\" > shown");
    Command::new("chmod").arg("+x").arg(home.path("bin/zenity")).assert().success();
    let shown = |arguments: &[&str]| {
        let mut command = home.command(arguments);
        command.env("DISPLAY", &screen.display).env("PATH", home.path("bin")).envs(NO_VULKAN);
        command.env("__EGL_VENDOR_LIBRARY_FILENAMES", "none").assert().code(1);
        std::fs::read_to_string(home.path("shown")).unwrap_or_default()
    };
    assert_eq!(shown(&["maze"]), "");
    let message = shown(&[]);
    assert!(message.contains("no usable graphics driver") && message.contains("crash.log"), "{message}");
    let log = std::fs::read_to_string(home.path(".local/share/blastmaze/crash.log")).unwrap();
    assert!(log.contains("panicked at src/ui/window/graphics.rs"), "{log}");
}

#[test]
fn the_desktop_is_asked_to_keep_the_screen_on_for_a_round_and_not_for_the_title() {
    let home = Home::new();
    let window = Window::open(&home, &[]);
    assert!((0..2).all(|_| !window.until("fps").contains("the screen may blank")));
    window.press("Return", "page Setup");
    window.let_it_draw();
    // There is no desktop here to grant it.
    window.press("Return", "the screen may blank");
}

#[test]
fn a_sound_device_that_comes_late_is_used() {
    let home = Home::new();
    let window = Window::open(&home, &[]);
    window.expect("There is no sound device");
    home.write("no-sound.conf", "pcm.default.type null");
    window.expect("sound device opened");
}
