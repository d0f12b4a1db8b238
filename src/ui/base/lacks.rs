//! What a computer may lack and still run the game, and how to mend that.

use crate::language::tr;
use std::env::consts::OS;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lack {
    GraphicsCard,
    Sound,
}

impl Lack {
    pub fn remedy(self, system: &str) -> String {
        match self {
            Self::GraphicsCard => tr!("lack-graphics-remedy", system = system),
            Self::Sound => tr!("lack-sound-remedy", system = system),
        }
    }
}

impl fmt::Display for Lack {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Self::GraphicsCard => tr!("lack-graphics", remedy = self.remedy(OS)),
            Self::Sound => tr!("lack-sound", remedy = self.remedy(OS)),
        })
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
