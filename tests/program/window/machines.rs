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
