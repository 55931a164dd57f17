//! What a record says, before it has any layout. Its texts are Markdown, as people or models wrote them.

use super::phrases::{Phrasebook, Point};
use super::typed_text::has_structure;
use crate::text;

/// Whatever is empty is not written.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Content {
    pub context: String,
    pub drivers: Vec<String>,
    /// The person's scores or a trial's results, as a table.
    pub evidence: String,
    pub options: Vec<Alternative>,
    /// Which of the options was taken.
    pub chosen: Option<usize>,
    pub because: String,
    /// The reasons are a list, with which `decision` opens.
    pub lists_reasons: bool,
    /// The choice and the reason in someone's own sentence, which stands unless the folder has a formula for them.
    pub statement: String,
    /// A sentence on where the options came from.
    pub credit: String,
    /// The decision in someone's own sentences.
    pub decision: String,
    pub dissent: Vec<Dissent>,
    pub consequences: String,
    /// Consequences that are called neither good nor bad.
    pub effects: Vec<String>,
    pub benefits: Vec<String>,
    pub drawbacks: Vec<String>,
    pub risks: Vec<String>,
    /// Words of the context that weigh the chosen option, on whichever side.
    pub remarks: Vec<String>,
    pub questions: Vec<String>,
    pub next_step: String,
    pub rollback: String,
    pub confirmation: String,
    /// What a person wrote for a section of the layout, each with that section's heading.
    pub sections: Vec<(String, String)>,
    /// Finished links, in the record's markup.
    pub links: Vec<String>,
    /// What the points were taken from. It is not written, and only shows how its writer spells a word.
    pub as_typed: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Alternative {
    pub name: String,
    /// A sentence or two, or Markdown of any kind.
    pub description: String,
    pub pros: Vec<String>,
    pub cons: Vec<String>,
    /// The person's reason for not taking it.
    pub objection: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Dissent {
    pub member: String,
    pub option: String,
    pub view: String,
    /// What would have to happen for the decision to be looked at again. It has not happened.
    pub condition: String,
}

impl Content {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// With the sentences that hold the remarks as its consequences, if it has no others and keeps some context.
    pub(super) fn with_remarks_moved(&self, phrasebook: &Phrasebook) -> Option<Self> {
        let lists = [&self.effects, &self.benefits, &self.drawbacks, &self.risks];
        if !self.consequences.is_empty() || lists.iter().any(|list| !list.is_empty()) {
            return None;
        }
        let is_remark = |sentence: &&str| {
            let folded = text::fold(sentence);
            self.remarks.iter().any(|remark| folded.contains(&text::fold(remark)))
                && !phrasebook.words.standing.is_in(sentence)
        };
        let paragraphs = self.context.lines().filter(|line| line.starts_with(char::is_alphabetic));
        // The first sentence states the problem, whatever option it names.
        let moved: Vec<&str> = paragraphs.flat_map(text::sentences).skip(1).filter(is_remark).collect();
        let context = moved.iter().fold(self.context.clone(), |rest, one| text::without_sentence(&rest, one));
        let effects = moved.into_iter().map(str::to_owned).collect();
        (!context.trim().is_empty()).then(|| Self { context, effects, ..self.clone() })
    }

    /// For a layout with no section for risks. One that says "may" or "if" is a drawback that needs no label.
    pub(super) fn with_risks_as_drawbacks(&self, phrasebook: &Phrasebook) -> Self {
        let (hedged, risks): (Vec<String>, _) =
            self.risks.iter().cloned().partition(|risk| phrasebook.is_hedged(risk));
        let mut content = Self { risks, ..self.clone() };
        let chosen = self.chosen.and_then(|at| content.options.get_mut(at));
        if let Some(chosen) = chosen.filter(|chosen| chosen.has_points()) {
            chosen.cons.extend(hedged.clone());
        }
        content.drawbacks.extend(hedged);
        content
    }

    /// Whether the reason ends in a colon, and so needs the text that follows it.
    pub(super) fn reason_leads_on(&self) -> bool {
        self.because.ends_with([':', '：'])
    }

    /// The benefits that the person's reason does not state already.
    pub(super) fn other_benefits(&self) -> Vec<String> {
        self.benefits.iter().filter(|benefit| !repeats(&self.because, benefit)).cloned().collect()
    }

    /// Takes sentences such as "Con: …" out of the context's paragraphs, if the record has them as points.
    pub fn drop_repeated_points(&mut self, phrasebook: &Phrasebook) {
        let of_options = self.options.iter().flat_map(|option| option.pros.iter().chain(&option.cons));
        let points = of_options.chain(&self.benefits).chain(&self.drawbacks).chain(&self.risks);
        let points: Vec<String> = points.map(|point| text::letters(point)).collect();
        let is_repeated = |sentence: &&str| match phrasebook.label_of(sentence) {
            Some((_, Point::Clause(point))) => points.contains(&text::letters(point)),
            _ => false,
        };
        let paragraphs = self.context.lines().filter(|line| line.starts_with(char::is_alphabetic));
        let repeated = paragraphs.flat_map(text::sentences).filter(is_repeated);
        let rest = repeated.fold(self.context.clone(), |rest, one| text::without_sentence(&rest, one));
        if rest != self.context && !rest.trim().is_empty() {
            let paragraphs = rest.split("\n\n").map(|paragraph| paragraph.trim_matches('\n'));
            self.context =
                paragraphs.filter(|paragraph| !paragraph.is_empty()).collect::<Vec<_>>().join("\n\n");
        }
    }

    /// What it says, for telling how its writers spell a word.
    pub(super) fn all_prose(&self) -> String {
        let mut texts = vec![&self.context, &self.because, &self.statement, &self.decision];
        for option in &self.options {
            texts.extend([&option.name, &option.description, &option.objection]);
            texts.extend(option.pros.iter().chain(&option.cons));
        }
        texts.extend(self.benefits.iter().chain(&self.drawbacks).chain(&self.risks));
        texts.into_iter().map(String::as_str).collect::<Vec<_>>().join("\n")
    }

    /// Enough of the prose to tell its language.
    pub(super) fn sample(&self) -> String {
        let names = self.options.iter().map(|option| &option.name);
        let texts = [&self.because, &self.statement, &self.decision, &self.context]
            .into_iter()
            .chain(&self.drawbacks)
            .chain(names);
        texts.map(String::as_str).collect::<Vec<_>>().join(" ")
    }
}

impl Alternative {
    /// Whether its description is a picture or more than one paragraph, and so fits into no item or sentence.
    pub(super) fn has_long_description(&self) -> bool {
        let description = &self.description;
        let has_blocks = description.contains('\n') && has_structure(description);
        has_blocks || description.contains("\n\n") || description.starts_with("![")
    }

    pub(super) fn has_only_a_name(&self) -> bool {
        self.description.is_empty() && !self.has_points() && self.objection.is_empty()
    }

    pub fn has_points(&self) -> bool {
        !self.pros.is_empty() || !self.cons.is_empty()
    }

    pub(super) fn has_point(&self, point: &str) -> bool {
        self.pros.iter().chain(&self.cons).any(|own| own == point)
    }

    /// The person's reason against it, and then the cons that the reason does not state already.
    pub(super) fn all_cons(&self) -> Vec<String> {
        let objection = Some(&self.objection).filter(|objection| !objection.is_empty());
        let others = self.cons.iter().filter(|con| !repeats(&self.objection, con));
        objection.into_iter().chain(others).cloned().collect()
    }
}

/// Whether `reason` is `point` with a few more words, as "it is one more service" is "One more service".
fn repeats(reason: &str, point: &str) -> bool {
    let reason = text::fold(reason);
    let point = text::fold(point.trim_end_matches(['.', '。']));
    text::mentions(&reason, &point) && point.len() * 2 >= reason.len()
}
