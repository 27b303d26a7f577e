name: Settings and their sources
priority: P2
type: Functional
prose:
  subject: [precedence, environment/env variable/var]
  titles: [precedence]
  sure:
    - take/takes precedence
    - order of precedence
    - overrid*/overwrit* config*/setting
    - config*/setting is/are overridden/overwritten/merged
    - invalid/malformed/missing config*/setting
    - config*/setting reload*/validation
    - hot reload* config*/setting
    - global/user/project level config*/setting
  supporting:
    - environment/env variable/var
    - config*/setting file
    - command line
    - default value
    - overrid*/overwrit*
    - precedence
    - restart*
    - unset
    - config*/setting
code:
  sure: [load/parse/merge/reload config/settings, getenv, lookup env]
  supporting: [environ/env, override, default, config/settings, dotenv]
mission: Look for a setting that is ignored, misread or beaten by the wrong source.
ideas:
  - try: Give one setting different values in each place where it can be set, then remove them one at a time.
    expect: The value in force follows the stated order, down to the default.
  - try: Set it to an empty value, to `0` or `false`, to the wrong type, and under a misspelt name.
    expect: Zero and false count as values, and a bad value is reported with its place.
  - try: Change the setting while the product runs, then restart it.
    expect: It takes effect when the design says, and what is shown as set is what is in force.
  - try: Start with the settings of the previous release, which lack the new one.
    expect: The product starts, and behaves as the default says.
risk:
  title: The product runs with a setting that nobody intended
  whys:
    - A value that can come from several places, or be left out, has many combinations and only one right result for each.
    - Tests set it in one way, and a value that is ignored or overridden raises no error.
    - People rely on a setting that is not in force, and lose hours finding out why.
  likelihood: Medium
  severity: Medium
  testing: checklist
  mitigation: Set each new setting in every place that can hold it, alone and in conflict, with good and bad values.
  activity: Settings matrix
  entry: The sources of each setting, their order and its default are written down.
  exit: The value in force is the expected one for each combination of sources.
