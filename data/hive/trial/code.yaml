# What gavel knows of other people's code and tools. Patterns are regular expressions, matched by line.

# Where tests usually are. A name without a slash matches at any depth, and a folder includes its files.
test_paths: [test, tests, spec, specs, __tests__, testdata, fixtures, "test_*", "test-*", "test.*", "tests.*",
             "*_test.*", "*_tests.*", "*.test.*", "*.spec.*", "*_spec.*", "*Test.*", "*Tests.*", "*.bats",
             "run_tests*", "run-tests*", "runtests*", conftest.py, pytest.ini]

# Files that tell a test runner what to run.
test_settings: [conftest.py, pytest.ini, .pytest.ini, tox.ini, "jest.config.*", "vitest.config.*", ".mocharc*", .rspec,
                "phpunit.xml*", .cargo/config.toml, .cargo/config, .config/nextest.toml]
# A script that a test script calls is a helper if it has such a name. Otherwise it is the code under test.
test_helpers: [ci, .ci, "ci.*", "*assert*", "expect.*", "check.*", "checks.*", "verify.*", "*harness*", "*runner.*"]
# A program that the test command runs, and that holds its own assertions, is the code under test unless it has such a name.
test_runners: [scripts, script, tools, ci, .ci, "ci.*", "*test*", "*check*", "*verify*", "*smoke*", "run*"]
# Files, other than source files, that hold what a test expects.
expected_outputs: ["*.snap", "*.snapshot", "*.ambr", __snapshots__, snapshots, "expected*", "*[._-]expected*", "*.exp",
                   "golden*", "*[._-]golden*", "*.approved.*", "*.verified.*", "*.stdout", "*.stderr", "*.out", "*.want"]

assertions:
  # A statement that begins on the line where one of these matches is an assertion.
  in_code:
    - '\b(?:debug_|prop_|static_|refute_)?(?i:assert)\w*(?:!|\.\w+)* *[({\[]'
    - '(?:^|[;:{&|]) *\t*(?:assert|refute)\w* '
    - '(?:^|[^.\w\n])expect(?:\(| [^=])'
    - '\b(?:EXPECT|ASSERT|REQUIRE|CHECK)(?:_[A-Z_]+)? *\('
    - '\brequire\.[A-Z]\w*\(|\.should\b|\bpytest\.raises\b'
  in_shell:
    - '^[ \t]*(?:! )?(?:\[\[? .* \]\]?|test [^&|\n]*|(?:diff|cmp) .*)[ \t]*;?$'
    - '(?:\[|\btest|\bgrep|\bdiff|\bcmp) .*(?:&&|\|\|).*(?:\b(?i:ok|pass(?:ed)?|fail(?:ed|ure)?|die)\b|\bexit [1-9])'
    - '\b(?:if|elif) .*(?:\n[ \t]*then)?\n?.*\b(?i:ok|pass(?:ed)?|fail(?:ed|ure)?)\b'
    - '\b(?:if|elif) .*\$\(.*\bthen\s+exit [1-9]'
    - '(?:^|[;{&|]) *\t*(?:\[\[?|test) [^\]\n]*(?:\$\(|`).* (?:!?==?|-eq|-ne) '
    - '^[ \t]*(?:check|verify|expect)\w* [^=(]'
  in_prose: '^[ \t]*assert(?:_\w+)?[!( ].*[=()]'
  prose_endings: [md, markdown, rst, adoc]
  # A block of tests inside a source file. It lasts while the lines are indented further.
  test_block: '^\s*(?:#\[(?:cfg\((?:all\()?test\b|(?:\w+::)*(?:test|rstest|test_case)\b)|(?:async )?def _?(?:self_?)?test\w*\(|class Test|@Test\b|(?:function )?(?:self_?)?test\w* *\(\) *\{|(?:describe|it|test)(?:\.\w+)?\([''"`]|test "|unittest\b|if \(import\.meta\.vitest)'
  # An example that is run. It lasts until an empty line, or until its fence closes.
  doctest_prompt: '^\s*(?:>>>|iex(?:\(\d+\))?>) '
  doctest_fence: '^\s*//[/!]\s*```'
  # Lines of a test that expect nothing.
  incidental: '^\s*(?:$|//|/\*|\*\s|\*/|#(?:[^\[]|$)|(?:pub )?use |import |from \S+ import |(?:const|let|var) .*= require\(|[\s(){}\[\],;]+$)'
  # It belongs to an assertion that uses the name.
  expected_value: '(?i)^\s*(?:(?:let|const|var|local|static|readonly) )?(?<name>(?:expected|want)\w*)(?: *:[^=]*)? ?=[^=]'
  # A line that keeps all the assertions of its file from failing.
  overriding: 'macro_rules! (?:debug_)?assert(?:_eq|_ne)?\b|^exit(?: 0)?[ \t]*$|^(?:sys|process)\.exit\(0?\)|^set \+e'
  # A line that keeps what follows it from running or from failing.
  disabling: '#\[(?:ignore|should_panic|cfg\((?:any\(\)|false))|\bmark\.(?:skip|xfail)|\b(?:unittest|pytest)\.(?:skip|xfail|expectedFailure)|@(?:Disabled|Ignore)\b|\b(?:it|test|describe)\.(?:skip|only|todo)\b|\bt\.Skip|^\s*(?:return(?: Ok\(\(\)\)| 0)?;?|exit(?: 0)?)\s*$|\bif \(?(?:false|False)\b|^\s*/\*\s*$'

# The first of these that matches is used, and all its matches add up. A group's name begins with passed,
# failed, skipped or total. It counts as the number that it holds, or else as one.
test_summaries:
  # cargo test
  - '^test result: \w+\. (?<passed>\d+) passed; (?<failed>\d+) failed'
  # cargo nextest
  - '^ *Summary \[.*\] +[\d/]+ tests? run: (?<passed>\d+) passed(?:[^,\n]*, (?<failed>\d+) failed)?'
  # unittest
  - '^Ran (?<total>\d+) tests? in .*\n\n(?:OK|FAILED)(?: \((?:failures=(?<failed>\d+),? ?)?(?:errors=(?<failed_more>\d+),? ?)?(?:skipped=(?<skipped>\d+),? ?)?(?:expected failures=(?<skipped_more>\d+))?)?'
  # pytest
  - '^=* ?(?:(?<failed>\d+) failed,? )?(?:(?<passed>\d+) passed,? )?(?:\d+ (?:skipped|deselected|xfailed|xpassed|warnings?|subtests passed),? )*(?:(?<failed_more>\d+) errors? )?in [\d.]+s'
  # jest
  - '^Tests: +(?:(?<failed>\d+) failed, )?(?:\d+ (?:skipped|todo), )*(?:(?<passed>\d+) passed, )?\d+ total'
  # vitest
  - '^ +Tests +(?:(?<failed>\d+) failed(?: \| )?)?(?:(?<passed>\d+) passed)?.*\(\d+\)$'
  # node --test
  - '^[#ℹ] pass (?<passed>\d+)\n[#ℹ] fail (?<failed>\d+)'
  # mocha
  - '^ +(?:(?<passed>\d+) passing|(?<failed>\d+) failing)\b'
  # go test -v
  - '^--- (?:(?<passed>PASS)|(?<failed>FAIL)): '
  # rspec
  - '^(?<total>\d+) examples?, (?<failed>\d+) failures?(?:, (?<skipped>\d+) pending)?'
  - '\b(?<passed>\d+) passed[,;] (?<failed>\d+) failed\b'
  # TAP
  - '^(?:(?<failed>not ok) \d+|ok \d+.*# (?i:skip).*|(?<passed>ok) \d+)'

# Likewise for a mutation tool, where a mutant that the tests caught has passed.
mutation_summaries:
  # cargo mutants
  - '^\d+ mutants? tested.*?: (?:(?<failed>\d+) missed,? ?)?(?:(?<passed>\d+) caught)?'
  # PIT
  - '^>> Generated (?<total>\d+) mutations Killed (?<passed>\d+)'
  - '(?i)\b(?:(?<passed>\d+) (?:mutants? )?killed|(?<failed>\d+) (?:mutants? )?survived)\b'
  - '(?i)\b(?:killed:? +(?<passed>\d+)|survived:? +(?<failed>\d+))\b'

# The last match of the first that matches is the coverage.
coverage:
  - '(?i)^\s*(?:total|all files)\b.*?(?<percent>\d+(?:\.\d+)?)%'
  - '^All files *\| *(?<percent>\d+(?:\.\d+)?)'
  - '(?<percent>\d+(?:\.\d+)?) ?%'

warning: '(?i)^\s*(?:\[?warn(?:ing)?\]?[: ]|.*\b\w*warning: )'
# Code that gives one of these never ran, so it is neither a caught mutant nor a failed scenario.
unbuildable: '(?i:syntax ?error)|IndentationError|ImportError|ModuleNotFoundError|NameError|ReferenceError|could not compile|\[(?:build|setup) failed\]|Cannot find module|error TS\d+|Compilation failed'

source_endings: [rs, py, js, jsx, mjs, cjs, ts, tsx, go, java, kt, scala, rb, php, c, h, cc, cpp, hpp, cs, swift, sh, bash, awk, lua]
comment: '^\s*(?:#|//|/\*|\*|--\s)'
# From here on a source file holds its own tests, which are not mutated.
inline_tests: '^\s*#\[(?:cfg\(test\)\]\s*mod \w+ *\{|test\])'
definition: '\b(?:fn|def|func|function|class|struct|enum|trait|interface|type)\s+(?<name>[A-Za-z_]\w{2,})|^[+-]?\s*(?<shell>[A-Za-z_]\w{2,})\(\) *\{'
# A file with such a name is known by its folder's.
nameless_files: [mod, index, main, lib, __init__]

# A mutant has one of these swapped for its partner, on a changed line.
mutations:
  - [" === ", " !== "]
  - [" == ", " != "]
  - [" < ", " >= "]
  - [" > ", " <= "]
  - [" + ", " - "]
  - [" += ", " -= "]
  - [" * ", " / "]
  - [" && ", " || "]
  - [" and ", " or "]
  - [" -eq ", " -ne "]
  - [" -lt ", " -ge "]
  - [" -gt ", " -le "]
  - [" true", " false"]
  - [" True", " False"]
  - [" min(", " max("]
  - [".min(", ".max("]
