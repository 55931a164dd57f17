# What gavel knows of other people's code and tools. Patterns are regular expressions, matched by line.

# Where tests usually are. A name without a slash matches at any depth, and a folder includes its files.
test_paths: [test, tests, spec, specs, __tests__, testdata, fixtures, "test_*", "test-*", "test.*", "tests.*",
             "*_test.*", "*_tests.*", "*.test.*", "*.spec.*", "*_spec.*", "*Test.*", "*Tests.*", "*.bats",
             "run_tests*", "run-tests*", "runtests*", conftest.py, pytest.ini]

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
