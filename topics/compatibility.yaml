name: Upgrades and older versions
priority: P1
type: Compatibility
prose:
  subject: [compatib*/incompatib*, deprecat*]
  titles: [compatibility, migration path/strategy/guide, upgrade downgrade, downgrade, deprecation]
  sure:
    - backward/backwards compatib*/incompatib*
    - breaking change
    - version skew
    - older/old/legacy/existing client
    - mixed version
    - rolling upgrade
    - break* existing
    - deprecation period/warning/notice
    - upgrade path
    - forward/forwards compatib*
  supporting:
    - older/previous/earlier/old version/release
    - upgrad*
    - downgrad*
    - deprecat*
    - compatib*/incompatib*
    - existing user/code/config*/behavio*
    - rollback
    - major version
  except:
    - not break/breaks existing
    - not introduce any breaking change
    - not be any breaking change
    - without breaking existing/change
    - no breaking change
    - not breaking change
    - no backward/backwards compatib*/incompatib*
code:
  sure: [backward/backwards compat*, api/protocol/schema/format version, min/minimum version]
  supporting: [deprecat*, legacy, compat*, upgrade, downgrade]
mission: Put old and new side by side, and look for something that worked before and no longer does.
ideas:
  - try: Take data, settings and calls that were made for the previous release, and use them unchanged with the new one.
    expect: They behave as before, or fail with a message that says what to change.
  - try: Use the new feature, and then let the previous release meet what it produced.
    expect: The previous release ignores or refuses it cleanly, and damages nothing.
  - try: Run old and new together, in both directions, as they will be during an upgrade.
    expect: Each supported pair works, and an unsupported one says so.
    when: [client/server/node/skew/rolling/mixed]
  - try: Use each thing that is being retired.
    expect: It works for as long as was promised, and its warning names the replacement.
    when: [deprecat*]
risk:
  title: What works today breaks on upgrade
  whys:
    - Existing callers, settings and data were made for the old behaviour, and they do not all change at the same moment.
    - Tests of the new version start from a clean state, with everything up to date.
    - People who never asked for the change find their work broken by it, and may not be able to go back.
  likelihood: Medium
  severity: High
  testing: checklist
  mitigation: Run what was made for the previous release against the new one, and try an upgrade and a rollback with it in place.
  activity: Upgrade checks
  entry: The previous release can be installed, and the supported versions are listed.
  exit: What was made for each supported version still works, or breaks only as announced.
