name: Package versions and dependencies
priority: P1
type: Compatibility
prose:
  subject: [semver, package version, transitive*]
  sure:
    - lockfile
    - dependency/version resolution
    - transitive/peer dependency/dependencies
    - version range/constraint/specifier
  supporting: [package, dependency/dependencies, install*, resolv*, registry, prerelease, pinned, latest]
mission: Look for two installs of the same project that end with different packages, or with the wrong ones.
ideas:
  - try: Install one project from nothing, and again over an older install with a warm cache. Compare the results.
    expect: Both have the same packages at the same versions.
  - try: Have two packages need versions of a third that cannot both be met, one of them through a further package.
    expect: A stated rule decides, or the error names both and the path to each.
  - try: Offer a prerelease, a withdrawn version, and versions just inside and just outside the range that is asked for.
    expect: Only a version that the request allows is chosen.
risk:
  title: A project gets other packages than it asked for
  whys:
    - What is chosen depends on the whole graph of dependencies, and on what was installed or recorded before.
    - Test projects are shallow and start clean, and a wrong choice still installs without an error.
    - The fault shows later, in someone's build or in production, far from its cause.
  likelihood: Medium
  severity: Medium
  testing: checklist
  mitigation: Resolve real projects with deep and conflicting dependencies before and after the change, and compare the versions chosen.
  activity: Comparison of resolved versions
  entry: A set of real projects is at hand, with the versions that each gets today.
  exit: Each difference in the versions chosen is one that the design intends.
