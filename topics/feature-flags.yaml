name: Feature flags and staged rollout
priority: P2
type: Compatibility
prose:
  subject: [rollout]
  sure:
    - feature flag/gate/toggle
    - kill switch
    - gradual/staged/phased/percentage/progressive rollout
    - canary release/deployment/rollout
    - behind flag
    - dark launch
  supporting: [enabl*, disabl*, rollout, roll* out, rollback, roll* back, canary, cohort, turn* off, off by default]
code:
  sure: [feature flag/gate/toggle, kill switch, launchdarkly/unleash, is feature enabled]
  supporting: [rollout, enabled, disabled, variant, cohort, experiment]
mission: Move the switch both ways while the feature is in use, and look for what is left in between.
ideas:
  - try: With the switch off, use the product as before, and try to reach the feature directly.
    expect: Nothing differs from the previous release, and the feature cannot be reached.
  - try: Switch it on, use the feature, switch it off, and then on again.
    expect: What was made while it was on breaks nothing while it is off, and is usable again afterwards.
  - try: Have it on for one user or component and off for another, and let them work on the same data.
    expect: Both keep working.
  - try: Start with the setting missing or unreadable.
    expect: The stated default applies.
risk:
  title: Switching the feature off does not undo it
  whys:
    - What is made while the feature is on is still there when it is switched off, and not every part switches at the same moment.
    - Tests tend to run with the switch fixed on or off, and skip the change between the two.
    - The switch is first thrown during an incident, when a rollback that fails makes the outage longer.
  likelihood: Medium
  severity: Medium
  testing: checklist
  mitigation: Run the main flows with the switch off, on, and off again, keeping the data from each stage.
  activity: Switch rehearsal
  entry: Testers can change the switch in the test environment.
  exit: The main flows pass with the switch off, on, and off again after use.
