//! `assemble WASM WEB_FOLDER OUTPUT` joins the compiled game and the files of `web/` into one page.

use std::error::Error;
use std::fs;
use std::io::Write;
use std::path::PathBuf;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::Compression;
use flate2::write::GzEncoder;
use wasm_bindgen_cli_support::Bindgen;

const SCRIPTS: [&str; 5] = ["shelf.js", "handover.js", "speaker.js", "input.js", "main.js"];
/// The page moves its progress bar on after each.
const PARTS: usize = 40;

fn main() -> Result<(), Box<dyn Error>> {
    let [wasm, web, output]: [PathBuf; 3] = Vec::from_iter(std::env::args_os().skip(1).map(PathBuf::from))
        .try_into()
        .or(Err("usage: assemble WASM WEB_FOLDER OUTPUT"))?;
    let mut bindgen = Bindgen::new();
    let mut bound = bindgen.input_path(wasm).no_modules(true)?.remove_name_section(true).generate_output()?;
    let mut packer = GzEncoder::new(Vec::new(), Compression::best());
    packer.write_all(&bound.wasm_mut().emit_wasm())?;
    let packed = packer.finish()?;

    let part = |bytes| format!("<script>arrived(\"{}\", {PARTS})</script>\n", BASE64_STANDARD.encode(bytes));
    let program = String::from_iter(packed.chunks(packed.len().div_ceil(PARTS)).map(part));
    // Each call gives fresh bindings, so that the game can start again after a crash.
    let mut scripts = format!("function newBindings() {{\n{}\nreturn wasm_bindgen;\n}}\n", bound.js());
    for name in SCRIPTS {
        scripts += &fs::read_to_string(web.join(name))?;
    }
    let page = fs::read_to_string(web.join("page.html"))?;
    Ok(fs::write(output, page.replace("@@PROGRAM@@", &program).replace("@@SCRIPTS@@", &scripts))?)
}
