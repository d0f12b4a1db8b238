use crate::{Home, out};
use assert_cmd::assert::OutputAssertExt;
use std::process::Command;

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
