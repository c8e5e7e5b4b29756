//! The limits on the numbers that parts take.

use crate::content::within;
use crate::light::limits::Limit;

within! {
    pub amount: u32 = Limit::between("an amount", 0.0, 999.0);
    pub damage: u32 = Limit::between("damage", 0.0, 999.0);
    pub turns: u32 = Limit::between("a number of turns", 0.0, 999.0);
    pub every: u32 = Limit::between("every", 1.0, 999.0);
    pub tiles: u32 = Limit::between("a distance", 0.0, 20.0);
    pub range: u32 = Limit::between("range", 1.0, 20.0);
    pub scent: u32 = Limit::between("scent", 1.0, 100.0);
    pub hues: u32 = Limit::between("a number of hues", 1.0, 4.0);
    pub count: u32 = Limit::between("count", 1.0, 8.0);
}
