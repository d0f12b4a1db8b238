use crate::{Home, err, out};
use assert_cmd::assert::OutputAssertExt;
use serde_json::json;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;
use std::{env, fs};

#[test]
fn a_software_driver_is_chosen_only_for_a_machine_without_a_card() {
    for (vendor, package) in
        [("0x1002", "vulkan-radeon"), ("0x8086", "vulkan-intel"), ("0x10de", ""), ("", "vulkan-swrast")]
    {
        let home = Home::new();
        if !vendor.is_empty() {
            home.write("renderD128/device/vendor", vendor);
        }
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/packages.sh");
        let mut bash = Command::new("bash");
        bash.args(["-euc", "source \"$0\"; vulkan_driver_for .", script]).current_dir(home.path(""));
        assert_eq!(out(&bash.assert().success()).trim().rsplit(' ').next(), Some(package));
    }
}

fn licences(targets: &[&str]) -> Command {
    let mut python = Command::new("python3");
    python.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/packaging/licences.py")).args(targets);
    python
}

/// A crate's entry in the list, and the texts that it refers to.
fn notice(licences: &str, name: &str) -> String {
    let parts = Vec::from_iter(licences.split(&format!("\n{}\nText ", "=".repeat(80))));
    let entry = parts[0].split("\n\n").find(|entry| entry.starts_with(&format!("{name} "))).expect(name);
    let numbers = entry.split_once("Texts: ").unwrap().1.trim().split(", ");
    numbers.fold(entry.to_owned(), |notice, number| notice + parts[number.parse::<usize>().unwrap()])
}

#[test]
fn the_libraries_fonts_and_data_of_each_system_come_with_their_licences_and_holders() {
    const MIT: &str = "Permission is hereby granted, free of charge";
    let targets =
        ["x86_64-unknown-linux-gnu", "x86_64-pc-windows-msvc", "aarch64-apple-darwin", "x86_64-apple-darwin"];
    let all = out(&licences(&targets).assert().success());
    for (name, holder, words) in [
        ("Lilita One", "Juan Montoreano", "SIL OPEN FONT LICENSE Version 1.1"),
        ("sctk-adwaita", "Understanding Limited", "SIL OPEN FONT LICENSE Version 1.1"),
        ("dejavu", "Bitstream", "Font Software"),
        ("gilrs", "Sam Lantinga", "must not be misrepresented"),
        ("gilrs", "Mateusz Sieczko", MIT),
        ("icu_segmenter_data", "Unicode, Inc.", "UNICODE LICENSE V3"),
        ("taffy", "Nico Burns", MIT),
        ("objc2", "Mads Marquart", MIT),
        ("clipboard-win", "Douman", "Boost Software License"),
        ("accesskit", "The Chromium Authors", "Neither the name of Google"),
        ("bevy_color", "Tailwind Labs", MIT),
        ("symphonia", "The Project Symphonia Developers", "Mozilla Public License Version 2.0"),
    ] {
        let notice = notice(&all, name);
        assert!(notice.contains(holder) && notice.contains(words), "{notice}");
    }
    assert!(notice(&all, "symphonia").contains("Source: https://crates.io/crates/symphonia/"));
    assert!(!all.contains("Fira"));
}

#[test]
fn a_crate_that_lacks_a_licence_text_or_a_holder_stops_the_packaging() {
    for (licence, authors, code, fault) in [
        ("MIT AND EUPL-1.2", vec!["Ann"], "", "no full text of its licence (EUPL-1.2)"),
        ("MIT", vec![], "", "it names no copyright holder"),
        ("MIT", vec!["Ann"], "include_bytes!(\"Odd.ttf\")", "it builds in Odd.ttf"),
    ] {
        let home = Home::new();
        let package = json!({
            "name": "odd", "version": "1.0.0", "license": licence, "authors": authors, "repository": null,
            "source": "registry", "manifest_path": home.path("odd/Cargo.toml"),
        });
        home.write("odd/lib.rs", code);
        home.write("tree", "odd v1.0.0 \n");
        home.write("metadata", json!({ "packages": [package] }).to_string());
        home.write("cargo", "#!/bin/sh\ncat \"${0%/*}/$1\"\n");
        fs::set_permissions(home.path("cargo"), fs::Permissions::from_mode(0o755)).unwrap();
        let path = format!("{}:{}", home.path("").display(), env::var("PATH").unwrap());
        let said = err(&licences(&["any"]).env("PATH", path).assert().failure());
        assert!(said.contains(&format!("odd 1.0.0 cannot be packaged: {fault}")), "{said}");
    }
}
