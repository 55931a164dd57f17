//! Cuts a Japanese phrase into its alternatives, such as 「キューは、AかBか」.

use serde::Deserialize;

use crate::desk::Pattern;

#[derive(Deserialize)]
pub struct Japanese {
    which: Pattern,
    closing: Pattern,
    or: Pattern,
    not_particle: Pattern,
    choosing: Pattern,
    clause: Pattern,
}

impl Japanese {
    /// The alternatives in one segment of a phrase.
    pub fn names(&self, segment: &str) -> Option<Vec<String>> {
        let which = self.which.find(segment);
        let closing = which.or_else(|| self.closing.find(segment));
        let listed = &segment[..closing.map_or(segment.len(), |tail| tail.start())];

        let is_particle =
            |at: usize| !self.not_particle.find_iter(listed).any(|word| word.range().contains(&at));
        let particles = listed.match_indices(|c| c == 'か' || c == 'と' && which.is_some());
        let mut cuts: Vec<_> =
            particles.filter(|&(at, _)| is_particle(at)).map(|(at, c)| at..at + c.len()).collect();
        let has_conjunction = self.or.is_match(listed);
        cuts.extend(self.or.find_iter(listed).map(|word| word.range()));
        if cuts.is_empty() && which.is_none() {
            return None;
        }
        cuts.extend(listed.match_indices(['、', '，', ',']).map(|(at, comma)| at..at + comma.len()));
        cuts.sort_by_key(|cut| cut.start);
        let mut names = Vec::new();
        let mut start = 0;
        for cut in cuts.into_iter().chain(std::iter::once(listed.len()..listed.len())) {
            names.extend(listed.get(start..cut.start).map(str::trim).filter(|name| !name.is_empty()));
            start = start.max(cut.end);
        }
        // 「キューは、AかBか」 opens with its topic.
        names.retain(|name| !name.ends_with(['は', 'を', 'に', 'て', 'で', 'が', 'ら']));
        let (&first, &last) = (names.first()?, names.last()?);
        let is_deed = first.ends_with(is_hiragana);
        // 「動くか確認する」 asks whether, not which.
        if is_deed && closing.is_none() && !has_conjunction || self.clause.is_match(last) {
            return None;
        }

        if !is_deed && let Some(particle) = last.find(['を', 'に', 'で', 'へ']).filter(|&at| at > 0) {
            *names.last_mut()? = &last[..particle];
        }
        if names.iter().all(|name| self.choosing.is_match(name) || !name.ends_with(is_hiragana)) {
            for name in &mut names {
                *name = self.choosing.find(name).map_or(*name, |verb| &name[..verb.start()]);
            }
        }
        names[0] = without_topic(names[0], names.last()?);
        Some(names.into_iter().map(str::to_owned).collect())
    }
}

/// 「セッションをRedisに置く」 beside 「DBに置く」 loses 「セッションを」.
fn without_topic<'a>(first: &'a str, last: &str) -> &'a str {
    const PARTICLES: [char; 6] = ['は', 'を', 'に', 'で', 'て', '\u{3000}'];
    let shape = |name: &str| name.matches(['を', 'に', 'で']).map(str::to_owned).collect::<Vec<_>>();
    let rests =
        first.match_indices(PARTICLES).map(|(at, particle)| (particle, &first[at + particle.len()..]));
    let mut rests = rests.filter(|(_, rest)| rest.starts_with(|c| !is_hiragana(c)));
    let fits = |&(particle, rest): &(&str, &str)| {
        particle == "は" || shape(rest) == shape(last) && shape(first) != shape(last)
    };
    rests.rfind(fits).map_or(first, |(_, rest)| rest)
}

fn is_hiragana(c: char) -> bool {
    ('ぁ'..='ゖ').contains(&c)
}
