//! Each KPI, against a history that is small enough to work out on paper.

use serde_json::{Value, json};

use super::fields;
use super::history::{Past, failed, passed, remember};
use crate::sandbox::{Sandbox, assert_has};

/// The window that ends on 31 March starts on 2 March, and its week on 25 March.
fn march() -> Sandbox {
    let took = |seconds| Past { seconds, ..passed() };
    let quality = |past| Past { template: "quality", sop: 1, ..past };
    let rerun = |of, past| Past { rerun_of: Some(of), seconds: 9000, warnings: 1, ..past };
    let conditional = Past { outcome: "partial", verdict: Some("CONDITIONAL_PASS"), ..took(40) };
    let history = [
        // r1 to r6, in the window before.
        took(100).on("02-10"),
        took(110).on("02-10"),
        took(120).on("02-11"),
        took(130).on("02-11"),
        took(140).on("02-12"),
        Past { interventions: 5, ..failed("design") }.on("03-01"),
        // r7 to r9.
        Past { interventions: 1, ..failed("timeout") }.on("03-02"),
        took(10).on("03-24"),
        Past { overridden: Some(1), ..took(20) }.on("03-24"),
        // r10 to r13, in the week. The second passed after it was sent back, and the last was cancelled.
        Past { warnings: 2, ..failed("implementation") }.on("03-25"),
        Past { verdict: Some("FAIL"), ..took(500) }.on("03-25"),
        took(30).on("03-25"),
        Past { outcome: "cancelled", verdict: None, ..took(1) }.on("03-25"),
        // Three reruns of r8, three of r9, and only two of r12.
        rerun(8, passed()).on("03-26"),
        rerun(8, failed("design")).on("03-26"),
        rerun(8, passed()).on("03-26"),
        rerun(9, passed()).on("03-26"),
        rerun(9, passed()).on("03-26"),
        rerun(9, passed()).on("03-26"),
        rerun(12, passed()).on("03-26"),
        rerun(12, failed("design")).on("03-26"),
        // On the day.
        quality(Past { colonies: "api\nui", ..took(50) }).on("03-31"),
        quality(Past { colonies: "api", ..took(60) }).on("03-31"),
        quality(took(70)).on("03-31"),
        quality(conditional).on("03-31"),
        quality(failed("implementation")).on("03-31"),
        // After it.
        failed("environment").on("04-01"),
    ];
    let sandbox = Sandbox::new();
    remember(&sandbox, history);
    sandbox
}

fn figures(sandbox: &Sandbox, more: &[&str]) -> Value {
    sandbox.json(&[&["kpi", "--as-of", "2026-03-31"], more].concat())
}

#[track_caller]
fn assert_reads(reading: &Value, value: f64, episodes: usize) {
    assert!(
        reading["value"].as_f64().is_some_and(|read| (read - value).abs() < 1e-9),
        "{value} is not {reading}"
    );
    assert_eq!(reading["episodes"], episodes);
}

#[test]
fn correctness_is_the_first_pass_rate_by_day_week_and_window() {
    let kpi = figures(&march(), &[]);
    assert_reads(&kpi["correctness_day"], 4.0 / 5.0, 5);
    assert_reads(&kpi["correctness_week"], 5.0 / 8.0, 8);
    assert_reads(&kpi["correctness"], 7.0 / 11.0, 11);
    assert_eq!(
        fields(&kpi, &["/episodes", "/correctness/on_target", "/periods/13"]),
        json!([20, false, "2026-03-31"])
    );
    assert_reads(&kpi["correctness"]["trend"][13], 0.8, 5);
    assert_eq!(kpi["correctness"]["trend"][7], json!({ "value": null, "episodes": 3 }));
}

#[test]
fn repeatability_is_the_deviation_over_three_reruns() {
    // 1, 0 and 1 deviate by √2 / 3, and 1, 1 and 1 not at all.
    assert_reads(&figures(&march(), &[])["repeatability"], (2_f64.sqrt() / 3.0 + 0.0) / 2.0, 6);
}

#[test]
fn lead_time_is_the_median_and_is_held_to_the_window_before() {
    // 10, 20, 30, 40, 50, 60, 70 and 500 seconds, after 100 to 140.
    let lead_time = &figures(&march(), &[])["lead_time"];
    assert_reads(lead_time, 45.0, 8);
    assert_eq!(fields(lead_time, &["/target", "/on_target"]), json!([120.0, true]));
}

#[test]
fn incidents_are_counted_apart_and_include_overrides() {
    let kpi = figures(&march(), &[]);
    assert_eq!(kpi["incidents"], json!({ "warnings": 2, "interventions": 1, "overrides": 1 }));
    assert_reads(&kpi["incident_rate"], 4.0 / 12.0, 12);
}

#[test]
fn recurrence_is_repeats_over_first_failures_in_thirty_days() {
    let sandbox = march();
    // One timeout and two of implementation. A day later the timeout has left, and an environment failure has come.
    assert_reads(&figures(&sandbox, &[])["recurrence_rate"], 1.0 / 2.0, 3);
    // A day earlier the design failure is still in, and nothing has come twice.
    assert_reads(&sandbox.json(&["kpi", "--as-of", "2026-03-30"])["recurrence_rate"], 0.0, 3);
}

#[test]
fn more_repeats_than_first_failures_read_as_a_multiple() {
    let sandbox = Sandbox::new();
    let pasts = [passed(), passed(), failed("design"), failed("design"), failed("design")];
    remember(&sandbox, pasts.map(Past::just_now));
    assert_reads(&sandbox.json(&["kpi"])["recurrence_rate"], 2.0 / 1.0, 3);
    assert_has(&sandbox.ok(&["kpi"]), "Recurrence Rate  2×");
}

#[test]
fn figures_break_down_by_template_colony_and_sop_version() {
    let sandbox = march();
    let by = |what| figures(&sandbox, &["--by", what, "--weekly"])["groups"].clone();
    let (versions, colonies) = (by("sop"), by("colony"));
    assert_eq!(fields(&versions, &["/0/name", "/0/as_of", "/1/name"]), json!(["0", "2026-03-26", "1"]));
    // The last 30 days of version 0 reach back to 25 February.
    assert_reads(&versions[0]["correctness"], 3.0 / 7.0, 7);
    assert_reads(&versions[1]["correctness"]["trend"][13], 0.8, 5);
    assert_eq!(
        fields(&colonies, &["/0/name", "/0/episodes", "/1/name", "/1/episodes"]),
        json!(["api", 2, "ui", 1])
    );
    assert_eq!(
        fields(&by("template"), &["/0/name", "/1/name", "/1/episodes"]),
        json!(["balanced", "quality", 5])
    );
}

#[test]
fn another_version_of_the_formulas_recomputes_the_same_episodes() {
    let sandbox = march();
    let own = "{conditional_passes: false, count_overrides: false, window_days: 7}";
    sandbox.write(
        ".gavel/config.yaml",
        format!("learning:\n  formulas: strict\n  own_formulas:\n    strict: {own}\n"),
    );
    let strict = figures(&sandbox, &[]);
    assert_eq!(strict["formulas"]["version"], "strict");
    assert_reads(&strict["correctness"], 4.0 / 8.0, 8);
    assert_reads(&strict["incident_rate"], 2.0 / 9.0, 9);
    assert_reads(&figures(&sandbox, &["--formulas", "1"])["correctness"], 7.0 / 11.0, 11);
    assert_has(&sandbox.fails(&["kpi", "--formulas", "2"]), "There are: 1, strict.");
}

#[test]
fn too_little_data_is_never_a_percentage_and_reading_creates_nothing() {
    let sandbox = Sandbox::new();
    for command in ["kpi", "episodes", "sop", "formations", "hives"] {
        sandbox.ok(&[command]);
    }
    sandbox.ok(&["scout", "Cap the retries"]);
    assert!(!sandbox.root.join(".git/gavel").exists() && sandbox.git(&["status", "--porcelain"]).is_empty());

    remember(&sandbox, [passed(), passed(), failed("design"), failed("design")]);
    let (kpi, plain) = (sandbox.json(&["kpi"]), sandbox.ok(&["kpi"]));
    for name in ["correctness", "repeatability", "lead_time", "incident_rate", "recurrence_rate"] {
        assert_eq!(fields(&kpi[name], &["/value", "/on_target"]), json!([null, null]), "{name}");
    }
    assert_has(&plain, "4 episodes in the 30 days");
    assert_has(&plain, "Correctness      too little data  > 85%");
    assert_has(&plain, "Accepted through gavel");
}

#[test]
fn the_sentinel_raises_a_sharp_decline_and_not_a_single_failure() {
    let sandbox = Sandbox::new();
    remember(&sandbox, [passed(); 9].into_iter().chain([failed("design").just_now()]));
    assert_eq!(sandbox.json(&["kpi", "--check"])["declines"], json!([]));
    remember(&sandbox, [failed("timeout").just_now()]);
    let raised = "Sentinel: Correctness is 60% over the last 5 trials, and was 100% over the 6 before.";
    assert_has(&sandbox.fails(&["kpi", "--check"]), raised);
    assert_eq!(sandbox.json(&["hives"])[0]["waiting"]["declines"], 1);
}
