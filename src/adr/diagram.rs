//! Puts a Mermaid diagram into a record, below the text on the option that it shows.

use super::document::Document;
use super::markup::Markup;
use super::outline::whole_lines;
use super::vocabulary::Part;
use crate::text;

impl Document<'_> {
    /// Where a diagram of `option` belongs, or of the decision if that is empty. `None` if the record says nothing of it.
    pub fn place_for_diagram(&self, option: &str) -> Option<usize> {
        let own = self.own_text(self.heading_about(option)?);
        // The status may stand at the foot of the last section.
        let field = self.fields.iter().map(|field| field.label.start).filter(|at| own.contains(at)).min();
        let end =
            field.map_or_else(|| self.above_anchors(own.end), |at| whole_lines(self.text, at..at).start);
        Some(end.max(own.start))
    }

    /// The option's own heading, or else the first that has it in its text, the options' before any other.
    fn heading_about(&self, option: &str) -> Option<usize> {
        let option = text::fold(option);
        let all = || 0..self.headings.len();
        let part = |index: usize| self.headings[index].part;
        if option.is_empty() {
            let decision = all().find(|index| part(*index) == Some(Part::Decision));
            return decision.filter(|_| self.has_written(Part::Decision));
        }
        let names_it = |words: &str| text::mentions(&text::fold(&text::one_line(words)), &option);
        let own = all().find(|index| names_it(&self.masked[self.headings[*index].text.clone()]));
        let rank = |index: &usize| match part(*index) {
            Some(Part::Details) => 0,
            Some(Part::Options) => 1,
            Some(Part::Decision) => 2,
            _ => 3,
        };
        own.or_else(|| all().filter(|index| names_it(&self.masked[self.own_text(*index)])).min_by_key(rank))
    }

    /// `caption` is Markdown. A plain code block suits GitHub and gavel's site, and breaks no build. Sphinx
    /// and Asciidoctor draw only a block of their own, for which they need an extension.
    pub fn with_diagram(&self, at: usize, caption: &str, mermaid: &str, has_extension: bool) -> String {
        let code = self.convert(&format!("```mermaid\n{mermaid}\n```"));
        let code = match self.markup {
            Markup::AsciiDoc if has_extension => code.replacen("[source,mermaid]", "[mermaid]", 1),
            Markup::Rst if has_extension => code.replacen(".. code-block:: mermaid", ".. mermaid::", 1),
            _ => code,
        };
        self.apply(vec![self.block_at(at, &format!("{}\n\n{code}", self.convert(caption)))])
    }
}
