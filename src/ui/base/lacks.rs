//! What a computer may lack and still run the game, and how to mend that.

use std::env::consts::OS;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lack {
    GraphicsCard,
    Sound,
}

impl Lack {
    pub fn remedy(self, system: &str) -> &'static str {
        match (self, system) {
            (Self::GraphicsCard, "windows") => {
                "install the latest driver from your graphics card's maker (AMD, Intel or NVIDIA)"
            }
            (Self::GraphicsCard, "macos") => "the game needs a Mac with Metal; update macOS",
            (Self::GraphicsCard, _) => {
                "install your graphics card's driver: NVIDIA's own, or Mesa's Vulkan driver for AMD and Intel"
            }
            (Self::Sound, "windows") => "choose an output in Settings, System, Sound",
            (Self::Sound, "macos") => "choose an output in System Settings, Sound",
            (Self::Sound, _) => "connect one; with PipeWire or PulseAudio, install its ALSA plugin",
        }
    }
}

impl fmt::Display for Lack {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let problem = match self {
            Self::GraphicsCard => "Drawing without a graphics card, which is slow",
            Self::Sound => "There is no sound device",
        };
        write!(formatter, "{problem}: {}", self.remedy(OS))
    }
}

#[test]
fn only_linux_is_told_of_linux_packages() {
    for system in ["windows", "macos", "linux"] {
        assert_eq!(
            [Lack::GraphicsCard.remedy(system).contains("Mesa"), Lack::Sound.remedy(system).contains("ALSA")],
            [system == "linux"; 2]
        );
    }
}
