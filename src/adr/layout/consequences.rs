//! Puts what follows from a decision where the folder has it, with the folder's marks for good and bad or with none.

use super::content::Content;
use super::fill::{Filler, line};
use super::page::Role;
use super::phrases::Point;
use super::style::{Mark, Marks};
use crate::adr::vocabulary::Part;

const CONSEQUENCES: Role = Role::Main(Part::Consequences);
const DRAWBACKS: Role = Role::Main(Part::Drawbacks);
/// More points than this are a list, even in a folder that writes paragraphs.
const MOST_IN_A_PARAGRAPH: usize = 4;

impl Filler<'_> {
    pub(super) fn consequences(&mut self) {
        let content = self.content;
        let phrases = self.phrases;
        self.add_text(
            &[CONSEQUENCES, DRAWBACKS],
            Part::Consequences,
            &self.with_own_bullets(&content.consequences),
        );
        let is_sorted = [Role::Benefits, DRAWBACKS].into_iter().any(|role| self.has(role));
        let is_for_bad_only = !self.has(CONSEQUENCES) && (self.has(DRAWBACKS) || self.has(Role::Risks));
        match self.marks() {
            None if !is_sorted && !is_for_bad_only => self.unmarked_consequences(),
            marks => self.sorted_consequences(marks, is_for_bad_only),
        }
        let risks = match self.has(Role::Risks) {
            true => self.list("", &content.risks),
            false => self.labelled(&phrases.risk, &content.risks),
        };
        self.add(&[Role::Risks, DRAWBACKS], Part::Consequences, &risks);
        let question = if self.has(Role::Questions) { "" } else { &phrases.question };
        self.add(&[Role::Questions, CONSEQUENCES], Part::Decision, &self.list(question, &content.questions));
        let next_step = self.list(&phrases.next, std::slice::from_ref(&content.next_step));
        self.add(&[CONSEQUENCES], Part::Decision, &next_step);
    }

    /// Those of the folder's consequences, or else those that it has in front of an option's points.
    fn marks(&self) -> Option<Marks> {
        let own = self.style.effects.clone().filter(|marks| !matches!(marks.good, Mark::Heading(_)));
        own.or(self.item_marks()).filter(|_| !self.lacks_consequences())
    }

    fn sorted_consequences(&mut self, marks: Option<Marks>, is_for_bad_only: bool) {
        let content = &self.with_effects_sorted();
        let unmarked = || Mark::Prefix(String::new());
        let marks = marks.unwrap_or_else(|| Marks { good: unmarked(), bad: unmarked() });
        self.add_part(Part::Consequences, &self.sentences(&content.effects));
        if self.has(Role::Benefits) {
            let benefits = self.unless_weighed(Role::Benefits, &content.benefits);
            self.add(&[Role::Benefits], Part::Decision, &self.list("", &benefits));
        } else if is_for_bad_only {
            self.add_part(Part::Decision, &self.sentences(&content.other_benefits()));
        } else {
            let benefits = self.unless_weighed(CONSEQUENCES, &content.benefits);
            self.add_part(Part::Consequences, &self.weighed(&marks, &benefits, &[], 0));
        }
        if self.has(DRAWBACKS) || is_for_bad_only {
            let drawbacks = self.unless_weighed(DRAWBACKS, &content.drawbacks);
            self.add(&[DRAWBACKS, Role::Risks], Part::Consequences, &self.list("", &drawbacks));
        } else {
            let drawbacks = self.unless_weighed(CONSEQUENCES, &content.drawbacks);
            self.add_part(Part::Consequences, &self.weighed(&marks, &[], &drawbacks, 0));
        }
    }

    /// Without the points that stand under the chosen option, if the person has written the section for `role` or the
    /// folder's records may omit it.
    fn unless_weighed(&self, role: Role, points: &[String]) -> Vec<String> {
        let needs_none = |at: usize| {
            self.is_given(at)
                || self.layout.slot_of(&self.page.sections[at]).is_some_and(|slot| slot.is_dispensable)
        };
        let weighed = self.weighed_choice.filter(|_| self.page.position(role).is_some_and(needs_none));
        points.iter().filter(|point| weighed.is_none_or(|option| !option.has_point(point))).cloned().collect()
    }

    /// People's points as they wrote them. Only under the decision does a drawback need a label, to be taken for one.
    fn unmarked_consequences(&mut self) {
        let content = self.content;
        let is_under_decision = self.lacks_consequences();
        let label = if is_under_decision { self.phrases.downside.as_str() } else { "" };
        let mut points: Vec<String> = content.effects.iter().map(|effect| line(effect)).collect();
        // With no section to fill, what stands under the chosen option is not said again.
        let weighed = self.weighed_choice.filter(|_| is_under_decision);
        let is_new = |point: &&String| weighed.is_none_or(|option| !option.has_point(point));
        let benefits = if is_under_decision { content.other_benefits() } else { content.benefits.clone() };
        points.extend(benefits.iter().filter(is_new).map(|benefit| self.with_label("", benefit)));
        let first_drawback = points.len();
        points
            .extend(content.drawbacks.iter().filter(is_new).map(|drawback| self.with_label(label, drawback)));
        let are_sentences = points.iter().all(|point| self.is_sentence(&self.with_subject(point)));
        let can_be_prose = are_sentences || points.len() == 1;
        // Effects alone are sentences that the person typed, however many.
        let fits_paragraph = points.len() <= MOST_IN_A_PARAGRAPH || points.len() == content.effects.len();
        if is_under_decision && can_be_prose {
            self.add_part(Part::Consequences, &self.sentences(&points));
        } else if self.style.effects_are_prose && can_be_prose && fits_paragraph {
            let (gains, costs) = points.split_at(first_drawback);
            self.add_part(Part::Consequences, &self.sentences(gains));
            self.add_part(Part::Consequences, &self.sentences(costs));
        } else {
            self.add_part(Part::Consequences, &self.items(&points));
        }
    }

    /// The content with each effect that calls itself good or bad among those, if it can stand there.
    fn with_effects_sorted(&self) -> Content {
        let mut content = Content { effects: Vec::new(), ..self.content.clone() };
        for effect in &self.content.effects {
            let label = self.layout.phrasebook.label_of(effect);
            let list = match label.filter(|(role, point)| *point != Point::Whole || self.has(*role)) {
                Some((Role::Benefits, _)) => &mut content.benefits,
                Some((DRAWBACKS, _)) => &mut content.drawbacks,
                _ => &mut content.effects,
            };
            list.push(effect.clone());
        }
        content
    }

    fn sentences(&self, points: &[String]) -> String {
        let sentence = |point: &String| self.with_label("", &self.with_subject(point));
        self.paragraph(&points.iter().map(sentence).collect::<Vec<_>>())
    }

    fn labelled(&self, label: &str, points: &[String]) -> String {
        let points: Vec<String> = points.iter().map(|point| self.with_label(label, point)).collect();
        let is_prose = !self.has(DRAWBACKS) && (self.style.effects_are_prose || self.lacks_consequences());
        if is_prose { self.paragraph(&points) } else { self.items(&points) }
    }

    /// A point that says what it is, as "The downside is …" does, stays as it is.
    fn with_label(&self, label: &str, point: &str) -> String {
        if self.layout.phrasebook.label_of(point).is_some() { line(point) } else { self.after(label, point) }
    }
}
