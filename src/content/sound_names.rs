//! The sounds that the game plays. `assets/sounds/recipes.toml` says when each is heard.

use crate::source::keywords;

keywords! {
    pub enum Sound as "sound" {
        Step = "step",
        Splash = "splash",
        Crunch = "crunch",
        Door = "door",
        Stairs = "stairs",
        Fall = "fall",

        Open = "open",
        Shut = "shut",
        Aim = "aim",
        Flame = "flame",
        Note = "note",
        Gutter = "gutter",
        Hiss = "hiss",

        Strike = "strike",
        Kill = "kill",
        Shove = "shove",
        Slam = "slam",
        Throw = "throw",
        Hurt = "hurt",
        Relief = "relief",
        Omen = "omen",

        PickUp = "pick up",
        Read = "read",
        Discovery = "discovery",
        Shrine = "shrine",
        RuneDoor = "rune door",

        Kindle = "kindle",
        Answer = "answer",
        HearthHit = "hearth hit",
        HearthOut = "hearth out",
        Hold = "hold",

        Wary = "wary",
        Hunt = "hunt",
        Call = "call",
        Rustle = "rustle",
        Warning = "warning",
        Arrow = "arrow",
        Change = "change",
        Flash = "flash",
        Blast = "blast",
        Ringing = "ringing",
        Shriek = "shriek",
        Chant = "chant",
        Bellow = "bellow",
        Grinding = "grinding",
        Roar = "roar",
        Whisper = "whisper",

        FirstFlame = "first flame",
        Dawn = "dawn",
        Death = "death",
        Refusal = "refusal",
        Click = "click",

        Crackle = "crackle",
        Blaze = "blaze",
        Hum = "hum",
        Pulse = "pulse",
        Air = "air",
    }
}

impl Sound {
    /// Whether a step of the player's can make it.
    pub fn is_a_footfall(self) -> bool {
        matches!(self, Self::Step | Self::Splash | Self::Crunch | Self::Door)
    }
}
