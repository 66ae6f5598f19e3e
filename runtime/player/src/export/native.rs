//! A program with its game: at its end, beside it, or in a macOS application.

use std::path::PathBuf;

use footlight::{Result, exported};

use super::site::WASM_MAGIC;
use super::{Game, Item, cannot};

/// In a Windows program: where the offset of the PE header is, and how far into that header its subsystem is.
const PE_OFFSET_AT: usize = 0x3C;
const SUBSYSTEM_AT: usize = 92;
const CONSOLE_SUBSYSTEM: [u8; 2] = [3, 0];
const GUI_SUBSYSTEM: [u8; 2] = [2, 0];

#[derive(Clone, Copy, PartialEq)]
pub enum System {
    Linux,
    Windows,
    MacOs,
}

impl System {
    /// As `std::env::consts::OS` has it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Linux => "linux",
            Self::Windows => "windows",
            Self::MacOs => "macos",
        }
    }
}

/// A program that has no game yet.
pub struct Program {
    bytes: Vec<u8>,
    pub system: System,
}

impl Program {
    pub fn read(path: PathBuf) -> Result<Self> {
        let bytes = std::fs::read(&path).map_err(cannot("read", &path))?;
        Self::from_bytes(bytes).map_err(cannot("use", &path))
    }

    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self, &'static str> {
        let system = match bytes[..] {
            [0x7F, b'E', b'L', b'F', ..] => System::Linux,
            [b'M', b'Z', ..] => System::Windows,
            // Mach-O, of one architecture or several.
            [0xCF, 0xFA, 0xED, 0xFE, ..] | [0xCA, 0xFE, 0xBA, 0xBE, ..] => System::MacOs,
            _ if bytes.starts_with(WASM_MAGIC) => return Err("it is WebAssembly, which needs `--web`"),
            _ => return Err("it is not a program"),
        };
        if bytes.ends_with(exported::SIGNATURE) {
            return Err("it has a game already");
        }
        Ok(Self { bytes, system })
    }
}

pub fn items(game: &Game, program: Program, zip: Vec<u8>, is_pack_separate: bool) -> Vec<Item> {
    let Program { mut bytes, system } = program;
    let name = game.file_name();
    let pack_name = format!("{name}.{}", exported::PACK_EXTENSION);
    let program_name = match system {
        // `codesign` refuses a program that has data at its end.
        System::MacOs => {
            let contents = format!("{name}.app/Contents");
            return vec![
                Item::program(format!("{contents}/MacOS/{name}"), bytes),
                Item::new(format!("{contents}/Resources/{pack_name}"), zip),
                Item::new(format!("{contents}/Info.plist"), info_plist(game)),
            ];
        }
        System::Windows => {
            remove_console(&mut bytes);
            format!("{name}.exe")
        }
        System::Linux => name,
    };
    if is_pack_separate {
        return vec![Item::program(program_name, bytes), Item::new(pack_name, zip)];
    }
    bytes.extend_from_slice(&zip);
    bytes.extend_from_slice(&(zip.len() as u64).to_le_bytes());
    bytes.extend_from_slice(exported::SIGNATURE);
    vec![Item::program(program_name, bytes)]
}

/// Marks a Windows program as one that opens no console.
fn remove_console(program: &mut [u8]) -> Option<()> {
    let header_at = u32::from_le_bytes(*program.get(PE_OFFSET_AT..)?.first_chunk()?);
    let header = program.get_mut(header_at as usize..).filter(|header| header.starts_with(b"PE\0\0"))?;
    let subsystem = header.get_mut(SUBSYSTEM_AT..)?.first_chunk_mut()?;
    if *subsystem == CONSOLE_SUBSYSTEM {
        *subsystem = GUI_SUBSYSTEM;
    }
    Some(())
}

fn info_plist(game: &Game) -> String {
    let name = super::escape_markup(&game.name);
    let program = game.file_name();
    let id = crate::game::id_from(&game.name).replace('_', "-");
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0">
<dict>
  <key>CFBundleName</key><string>{name}</string>
  <key>CFBundleExecutable</key><string>{program}</string>
  <key>CFBundleIdentifier</key><string>footlight.game.{id}</string>
  <key>CFBundlePackageType</key><string>APPL</string>
  <key>NSHighResolutionCapable</key><true/>
</dict>
</plist>
"#
    )
}
