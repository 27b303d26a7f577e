name: Deliveries by others
about: project
priority: P1
type: Functional
prose:
  sure:
    - another/separate/external/partner team
    - team will/must deliver/provide/ship/build
    - team ... deliver/delivers/ships
    - team has/have not
    - delivered/provided/owned/built by team/vendor/supplier
    - not yet delivered/ready/available/released/merged
    - arriv*/land/lands/landing/deliver*/com*/running late
    - late delivery
    - behind schedule
    - day/week before launch/release/freeze
    - owned/built/delivered/provided/supplied by another/other/external/third
    - may/might/could slip
    - team is/are delivering/building/providing
    - expected/due/ready/delivered ... late
    - not be ready/available until
    - depend* on ... team/vendor/supplier
  supporting:
    - team
    - vendor/supplier/contractor
    - deliver*
    - depend*
    - late
    - delay*/slip*
    - deadline/due/eta
    - week/sprint/quarter/month
    - march/april/june/july/august/september/october/november/december/january/february
    - q1/q2/q3/q4
    - waiting
    - blocked
    - freeze
    - expected
mission: Find out what cannot be tested until the delivery arrives, and what changes when it does.
ideas:
  - try: Run the feature against a stand-in, then repeat the same checks on the first real delivery.
    expect: The results are the same, or each difference is raised with the supplier.
  - try: Run the release without the delivery.
    expect: The rest of the product works, and the missing part is hidden or explained.
risk:
  title: A late delivery leaves too little time to test
  whys:
    - Work that rests on someone else's delivery cannot be tested for real until that arrives.
    - If it slips, the release date rarely moves with it, so the time is taken from testing the two parts together.
    - Faults at the join are then found by users, or the release is held at the last moment.
  likelihood: High
  severity: Medium
  testing: checklist
  mitigation: Test against a stand-in for the agreed interface first, and keep time to repeat those checks on the real delivery.
  activity: Integration on delivery
  entry: The delivery has an owner, a date and an agreed interface.
  exit: The checks that ran against the stand-in have passed against the real delivery.
