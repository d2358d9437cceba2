//! Joins the page's scripts into one, which starts sooner than a dozen that are fetched apart.
//!
//! They then share a scope, so a name at the top level of one must be in no other. A browser refuses the result if
//! it is. An import must stand on one line, and keep the names that it imports.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

/// Replaces the script `main` with the whole, and removes the scripts that went into it.
pub fn join(folder: &Path, main: &str) -> Result<()> {
    let mut bundle = Bundle { folder, taken: BTreeSet::new(), text: String::new() };
    bundle.take(main)?;
    for name in &bundle.taken {
        fs::remove_file(folder.join(name))?;
    }
    Ok(fs::write(folder.join(main), bundle.text)?)
}

struct Bundle<'a> {
    folder: &'a Path,
    taken: BTreeSet<String>,
    text: String,
}

impl Bundle<'_> {
    fn read(&self, name: &str) -> Result<String> {
        fs::read_to_string(self.folder.join(name)).with_context(|| format!("cannot read the script {name}"))
    }

    /// Adds a script after those that it imports, which is the order that a browser would run them in.
    fn take(&mut self, name: &str) -> Result<()> {
        if !self.taken.insert(name.into()) {
            return Ok(());
        }
        let mut lines = Vec::new();
        for line in self.read(name)?.lines() {
            if let Some((what, source)) = line.strip_prefix("import ").and_then(|rest| rest.split_once(" from ")) {
                let source = source.trim_matches(['"', '\'', ';']).trim_start_matches("./");
                self.take(source)?;
                lines.extend(self.in_place_of_import(what, source)?);
            } else if !line.starts_with("export {") {
                lines.push(line.trim_start_matches("export ").into());
            }
        }
        self.text += &(lines.join("\n") + "\n");
        Ok(())
    }

    fn in_place_of_import(&self, what: &str, source: &str) -> Result<Option<String>> {
        if what.starts_with('{') {
            return Ok(None);
        }
        let Some(name) = what.strip_prefix("* as ") else {
            // The only default export is that of wasm-bindgen's script.
            return Ok(Some(format!("const {what} = __wbg_init;")));
        };
        let script = self.read(source)?;
        let functions = script.lines().filter(|line| line.starts_with("export "));
        let names: Vec<_> = functions.filter_map(|line| line.split_once("function ")?.1.split('(').next()).collect();
        Ok(Some(format!("const {name} = {{ {} }};", names.join(", "))))
    }
}
