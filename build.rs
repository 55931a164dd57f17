//! Rebuilds the binary when a file that is compiled into it changes.

fn main() {
    for folder in ["data", "keymaps", "themes"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
