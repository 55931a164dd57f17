//! Writing the records out in another form.

use crate::app::records;
use crate::corpus::export;
use crate::decide::audit;
use crate::error::Result;
use crate::tui::state::{App, Form};
use crate::workspace::Workspace;
use crate::{adr, disk};

pub fn open(app: &mut App) {
    let formats = ["toc", "mermaid", "dot", "json", "audit csv"];
    let form = Form::new("Export", "write")
        .choice("Format", formats, Some(0))
        .line("File", "")
        .required()
        .prompt("A new file, from the project's root");
    app.open(form.on_submit(|app, [format, file]| {
        app.submit(
            move |workspace: &Workspace| write_export(workspace, &format, file.trim()).map(|()| file),
            |app: &mut App, file| app.say(format!("Wrote {file}.")),
        );
    }));
}

pub fn write_export(workspace: &Workspace, format: &str, file: &str) -> Result<()> {
    let corpus = records::load_with_history(workspace)?;
    let content = match format {
        "toc" => export::toc(&corpus, adr::folder_of(file)),
        "mermaid" => export::mermaid(&corpus),
        "dot" => export::dot(&corpus),
        "json" => serde_json::to_string_pretty(
            &corpus.records.iter().map(|record| corpus.json(record)).collect::<Vec<_>>(),
        )?,
        _ => audit::csv(&audit::audit(workspace, &corpus, None)?.rows)?,
    };
    disk::write_new(&workspace.root.join(file), &content)
}
