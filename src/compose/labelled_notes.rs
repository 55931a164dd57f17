//! Notes in which a person says what goes where, with a label such as "Decision:" or with a heading.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use crate::adr::{Document, Layout, Part, Role, Vocabulary, span_of};
use crate::desk::ListItem;
use crate::text::{self, pattern};

static LABEL: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(?:#+ +(?<heading>[^:：]+)[:：]?$|\**(?<label>\pL[\pL &-]{0,30})\**[:：]\** *)")
});

static NUMBERED_OPTION: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(?:Option|案|選択肢) ?[0-9]+[:：]"));

#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Labelled {
    /// The context, and all that has no label before the decision.
    pub before: String,
    /// What is labelled as the decision, and all that has no label after it.
    pub decision: String,
    pub consequences: String,
    /// What is for another section of the layout, with that section's heading.
    pub sections: Vec<(String, String)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Target {
    Before,
    Decision,
    Consequences,
    /// The last of the sections.
    Section,
}

impl Labelled {
    pub fn of(notes: &str, layout: &Layout<'_>, vocabulary: &Vocabulary) -> Self {
        let mut labelled = Self::default();
        let mut target = Target::Before;
        // What stands on a label's own line ends with its paragraph, but consequences go on after their decision.
        let mut ends_at_blank_line = false;
        let document = Document::parse(notes, vocabulary);
        let options = numbered_options(document.prose(), vocabulary, layout);
        for (at, (line, prose)) in notes.lines().zip(document.prose().lines()).enumerate() {
            let mut said = line.to_owned();
            let main = if labelled.decision.is_empty() { Target::Before } else { Target::Decision };
            let is_weighing = options.as_ref().filter(|lines| lines.contains(&at));
            if let Some(lines) = is_weighing {
                let gap = if at == lines.start && target != Target::Before { "\n" } else { "" };
                labelled.before += &format!("{gap}{line}\n");
                target = main;
                continue;
            }
            if let Some(found) = LABEL.captures(line).filter(|found| prose.starts_with(&found[0]))
                && let Some(name) = found.name("heading").or(found.name("label"))
            {
                let role = Role::named(name.as_str(), vocabulary, layout.phrasebook);
                let labels_point = matches!(role, Role::Benefits | Role::Risks | Role::Main(Part::Drawbacks));
                let stands_alone = found[0].len() == line.len();
                let heads_section = stands_alone && !line.starts_with("###");
                // A line such as "Result: 40 ms" ahead of the decision is part of its context.
                let decides = |text: &str| Document::parse(text, vocabulary).announces_decision();
                let is_finding = role == Role::Main(Part::Consequences)
                    && !stands_alone
                    && main == Target::Before
                    && !decides(&labelled.before)
                    && decides(&notes[span_of(notes, line).end..]);
                let is_own_section = role == Role::Main(Part::Consequences)
                    && line.starts_with("## ")
                    && layout.heading_for(role).is_none();
                if is_finding {
                    target = main;
                } else if !is_own_section
                    && let Some(named) = labelled.target_named(name.as_str(), role, heads_section, layout)
                {
                    target = named;
                    said = layout.phrasebook.opening(&line[found[0].len()..]);
                    let is_decided = || main == Target::Decision || decides(&labelled.before);
                    let goes_on = named == Target::Consequences && is_decided();
                    ends_at_blank_line = !said.is_empty() && !goes_on;
                } else if (labels_point && target == Target::Section && ends_at_blank_line)
                    || (role == Role::Main(Part::Options) && target != Target::Before)
                {
                    // It keeps its label, and is no part of what had one before it.
                    target = main;
                    said.insert(0, '\n');
                }
            } else if line.trim().is_empty() && ends_at_blank_line {
                target = main;
            }
            let text = match (target, labelled.sections.last_mut()) {
                (Target::Section, Some((_, section))) => section,
                (Target::Consequences, _) => &mut labelled.consequences,
                (Target::Decision, _) => &mut labelled.decision,
                _ => &mut labelled.before,
            };
            *text += &format!("{said}\n");
        }
        labelled
    }

    /// A node's context without what it labels for sections such as "Decision Drivers", and those sections. One that
    /// labels its options, a decision or consequences stays whole, since a draft has its own of those.
    pub fn own_sections_of(
        context: &str,
        layout: &Layout<'_>,
        vocabulary: &Vocabulary,
    ) -> (String, Vec<(String, String)>) {
        let Self { before, decision, consequences, sections } = Self::of(context, layout, vocabulary);
        let lists_options = |(heading, _): &(String, String)| {
            Role::named(heading, vocabulary, layout.phrasebook).lists_options()
        };
        let has_only_context = decision.is_empty() && consequences.is_empty() && !before.trim().is_empty();
        // The options keep their numbers only if the context itself refers to one.
        let refers_to_option = |(_, said): &(String, String)| text::fold(said).contains("option ");
        if sections.is_empty()
            || !has_only_context
            || sections.iter().any(|one| lists_options(one) || refers_to_option(one))
        {
            return (context.to_owned(), Vec::new());
        }
        (before.trim().to_owned(), sections)
    }

    /// `heads_section` tells that the name is alone on its line and is no subheading. Only such a name opens a
    /// section that just some of the records have.
    fn target_named(
        &mut self,
        name: &str,
        role: Role,
        heads_section: bool,
        layout: &Layout<'_>,
    ) -> Option<Target> {
        let has_it = || layout.has_usual_heading(name) || (heads_section && layout.has_heading(name));
        // A layout may have two sections for one part, such as "What" and "How".
        let is_second = layout.has_usual_heading(name)
            && layout.heading_for(role).is_some_and(|first| text::letters(first) != text::letters(name));
        let heading = match role {
            Role::Main(Part::Context | Part::Decision) if is_second && heads_section => name,
            Role::Main(Part::Context) => return Some(Target::Before),
            Role::Main(Part::Decision) => return Some(Target::Decision),
            Role::Main(Part::Consequences) => return Some(Target::Consequences),
            Role::Main(Part::Options | Part::Drivers) => {
                layout.heading_for(role).or_else(|| has_it().then_some(name))?
            }
            // "Pros:" and "Risk:" label one point, which is sorted with the others.
            Role::Benefits | Role::Risks | Role::Main(Part::Drawbacks) => return None,
            _ => has_it().then_some(name)?,
        };
        self.sections.push((heading.to_owned(), String::new()));
        Some(Target::Section)
    }
}

/// The lines of two or more options such as "Option 1: Redis" with their points, which are no part of what a label above
/// them has opened. `None` if the person has put them below a heading, or right below a label.
fn numbered_options(prose: &str, vocabulary: &Vocabulary, layout: &Layout<'_>) -> Option<Range<usize>> {
    let lines: Vec<&str> = prose.lines().collect();
    let is_option = |line: &&str| NUMBERED_OPTION.is_match(line);
    let (start, last) = lines.iter().position(is_option).zip(lines.iter().rposition(is_option))?;
    let is_point =
        |line: &&str| ListItem::parse(line).is_some() || layout.phrasebook.label_of(line).is_some();
    // One line may describe the last option, ahead of its points.
    let is_described = lines.get(last + 2).is_some_and(is_point) && !LABEL.is_match(lines[last + 1]);
    let points = last + 1 + usize::from(is_described);
    let end = points + lines[points..].iter().take_while(|line| is_point(line)).count();

    let found = lines[..start].iter().rev().find_map(|line| LABEL.captures(line))?;
    let role = Role::named(found.name("label")?.as_str(), vocabulary, layout.phrasebook);
    let above = lines[..start].iter().rfind(|line| !line.trim().is_empty())?;
    // Options with no points below a decision may be the things that it offers.
    let is_placed = role.lists_options()
        || above.trim_end().ends_with([':', '：'])
        || (role == Role::Main(Part::Decision) && !lines[start..end].iter().any(is_point));
    (last > start && !is_placed).then_some(start..end)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{RngSeed, TestRunner};

    use super::*;
    use crate::adr::{Exemplar, Phrasebook};
    use crate::config::{Assets, ProjectConfig};

    #[test]
    fn no_jumble_of_labels_loses_a_word() {
        let vocabulary = Vocabulary::load(&Assets::default(), &ProjectConfig::default()).unwrap();
        let phrasebook = Phrasebook::load(&Assets::default()).unwrap();
        let template = Document::parse("# T\n\n## Context\n\n## Options\n\n## Decision\n", &vocabulary);
        let layout = Layout::new(template, Exemplar::TeamsTemplate, Vec::new(), &phrasebook);
        let piece = "(Decision:|決定：|Context: |## Consequences|Options:|Cons: |# |---|```|<!--|-->|- |  |ø|ø\\. |\n|\n|\r\n)";
        let jumble = proptest::string::string_regex(&format!("{piece}{{0,16}}")).unwrap();
        let config = ProptestConfig {
            rng_seed: RngSeed::Fixed(7),
            failure_persistence: None,
            cases: 1000,
            ..Default::default()
        };
        let checked = TestRunner::new(config).run(&jumble, |notes| {
            let kept = format!("{:?}", Labelled::of(&notes, &layout, &vocabulary)).to_lowercase();
            prop_assert_eq!(kept.matches('ø').count(), notes.matches('ø').count());
            Ok(())
        });
        checked.unwrap();
    }
}
