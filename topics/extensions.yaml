name: Plugins and extensions
priority: P2
type: Compatibility
prose:
  subject: [plugin, addon, middleware]
  sure:
    - plugin api/system/mechanism/interface/architecture
    - plugin/extension/addon author/developer
    - third party plugin/extension/addon
    - extension point
  supporting: [hook, extension, third party, register*, install*, sandbox*]
mission: Plug in code that behaves badly, and find out how much it takes down with it.
ideas:
  - try: Add an extension that throws an error, one that never returns, and one that returns nonsense.
    expect: The failure is reported with the name of the extension, and nothing else is damaged.
  - try: Add two extensions that claim the same name or act on the same thing, in one order and then the other.
    expect: A stated rule decides between them, or the conflict is reported.
  - try: Remove an extension after it has been used.
    expect: The product still starts, and whatever relied on the extension says that it is missing.
risk:
  title: A faulty extension breaks the product that hosts it
  whys:
    - Code that is plugged in can fail, stall or clash with other such code, and the product's team does not write it.
    - Tests use one well-behaved example at a time.
    - People see the product itself fail, and cannot tell which extension to remove.
  likelihood: Medium
  severity: Medium
  testing: exploratory
  mitigation: Write extensions that fail, stall and conflict, and run them beside a sound one.
  activity: Trials with faulty extensions
  entry: What an extension may do is written down, and a working example exists.
  exit: Each faulty extension is named in an error, and its effect on the rest is recorded and accepted.
