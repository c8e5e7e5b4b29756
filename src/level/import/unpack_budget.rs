//! How much more a map may unpack to. Without one, a small file could ask for any time or memory.

use std::io::Read;

use crate::source::{FILE_LIMIT, FILE_LIMIT_MIB};

pub struct UnpackBudget {
    bytes: u64,
}

impl Default for UnpackBudget {
    fn default() -> Self {
        Self { bytes: FILE_LIMIT }
    }
}

impl UnpackBudget {
    pub fn spend(&mut self, bytes: u64) -> Result<(), String> {
        let left = self.bytes.checked_sub(bytes);
        self.bytes =
            left.ok_or_else(|| format!("unpacked, the map is past the limit of {FILE_LIMIT_MIB} MiB"))?;
        Ok(())
    }

    /// The next `length` bytes of `packed`.
    pub fn unpack(&mut self, packed: &mut impl Read, length: u64) -> Result<Vec<u8>, String> {
        self.spend(length)?;
        let mut bytes = Vec::new();
        match packed.take(length).read_to_end(&mut bytes) {
            Ok(read) if read as u64 == length => Ok(bytes),
            Ok(_) => Err("the data ends too soon, as if cut short".to_owned()),
            Err(error) => Err(format!("the data is damaged or cut short: {error}")),
        }
    }
}

/// Reads past the last byte, which is when a checksum is compared.
pub fn check_end(mut packed: impl Read) -> Result<(), String> {
    match packed.read(&mut [0]) {
        Ok(0) => Ok(()),
        Ok(_) => Err("there is more data than its width and height allow".to_owned()),
        Err(error) => Err(format!("the data is damaged or cut short: {error}")),
    }
}
