//! The wrapping of a save, and of each part of a recording. It is the same in every version:
//!
//! a line `rushlight KIND VERSION LENGTH`, that many bytes of gzipped JSON, and the CRC-32 of both.
//! The checksum covers the version, so that a damaged file is never taken for a newer one.

use std::fmt;
use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::migration::{VERSION, migrate};
use crate::source::{FILE_LIMIT, FILE_LIMIT_MIB};

pub const LIMIT: u64 = FILE_LIMIT;

#[derive(Clone, Copy)]
pub struct Kind {
    pub name: &'static str,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged(String),
    Newer,
    /// It may well be whole, but it cannot be got at.
    Withheld(String),
}

impl fmt::Display for Unreadable {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Damaged(cause) => write!(out, "it is damaged: {cause}"),
            Self::Newer => write!(out, "it is from a newer Rushlight, and is left as it is"),
            Self::Withheld(cause) => out.write_str(cause),
        }
    }
}

fn past_the_limit() -> String {
    format!("unpacked, it is past the limit of {FILE_LIMIT_MIB} MiB")
}

impl Kind {
    /// Also gives the length of the JSON.
    pub fn seal(self, data: &impl Serialize) -> Result<(Vec<u8>, u64), String> {
        let json = serde_json::to_vec(data).map_err(|error| error.to_string())?;
        if json.len() as u64 > LIMIT {
            return Err(past_the_limit());
        }
        Ok((self.wrap_as(VERSION, &json), json.len() as u64))
    }

    pub fn wrap_as(self, version: u32, json: &[u8]) -> Vec<u8> {
        let mut packer = GzEncoder::new(Vec::new(), Compression::new(3));
        let packed = packer.write_all(json).and_then(|()| packer.finish()).expect("memory can be written to");
        let mut bytes = format!("rushlight {} {version} {}\n", self.name, packed.len()).into_bytes();
        bytes.extend(packed);
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// Takes one part from the front of `bytes`, and its unpacked length from `budget`. Gives its version and its JSON.
    pub fn unwrap(self, bytes: &mut &[u8], budget: &mut u64) -> Result<(u32, Vec<u8>), Unreadable> {
        let damaged = |cause: &str| Unreadable::Damaged(cause.to_owned());
        let (line, version, length) = self
            .heading(bytes)
            .ok_or_else(|| damaged(&format!("it does not start as a {} does", self.name)))?;
        let (part, rest) =
            bytes.split_at_checked(line.saturating_add(length)).ok_or_else(|| damaged("it is cut short"))?;
        let (checksum, rest) = rest.split_first_chunk().ok_or_else(|| damaged("it is cut short"))?;
        if crc32fast::hash(part) != u32::from_le_bytes(*checksum) {
            return Err(damaged("its checksum is wrong"));
        } else if version > VERSION {
            return Err(Unreadable::Newer);
        }
        let mut json = Vec::new();
        GzDecoder::new(&part[line..])
            .take(*budget + 1)
            .read_to_end(&mut json)
            .map_err(|error| damaged(&error.to_string()))?;
        *budget =
            budget.checked_sub(json.len() as u64).ok_or_else(|| Unreadable::Withheld(past_the_limit()))?;
        *bytes = rest;
        Ok((version, json))
    }

    pub fn unseal<T: DeserializeOwned>(self, bytes: &mut &[u8], budget: &mut u64) -> Result<T, Unreadable> {
        let damaged = |error: serde_json::Error| Unreadable::Damaged(error.to_string());
        let (version, json) = self.unwrap(bytes, budget)?;
        if version == VERSION {
            return serde_json::from_slice(&json).map_err(damaged);
        }
        let mut data = serde_json::from_slice(&json).map_err(damaged)?;
        migrate(&mut data, version).map_err(Unreadable::Damaged)?;
        serde_json::from_value(data).map_err(damaged)
    }

    /// The length of the first line, and the version and the length that it gives.
    fn heading(self, bytes: &[u8]) -> Option<(usize, u32, usize)> {
        let line = bytes.split_inclusive(|&byte| byte == b'\n').next()?;
        let numbers = str::from_utf8(line).ok()?.strip_prefix(&format!("rushlight {} ", self.name))?;
        let (version, length) = numbers.strip_suffix('\n')?.split_once(' ')?;
        Some((line.len(), version.parse().ok()?, length.parse().ok()?))
    }
}
