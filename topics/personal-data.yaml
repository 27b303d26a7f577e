name: Personal data
priority: P1
type: Security
prose:
  subject: [privacy, consent*]
  titles: [privacy]
  sure:
    - personal data/information
    - personally identifiable
    - pii/phi
    - gdpr/ccpa/hipaa
    - data subject
    - right to erasure
    - user/explicit consent
    - withdraw*/revok* consent
    - medical/health/patient record/data
    - anonymi*/pseudonymi*
    - privacy policy/notice/setting
  supporting: [privacy, consent*, sensitive, retention, opt out/in, tracking, erasure, data protection, confidential*]
code:
  sure:
    - pii
    - gdpr/ccpa/hipaa
    - anonymi*/pseudonymi*
    - personal data
    - ssn/iban
    - passport number
    - date of birth
    - birthdate/birthday
    - patient
    - email/home/postal address
    - phone/card number
  supporting: [consent, email, phone, address, retention, redact*, privacy, salary]
mission: Follow one person's data, and look for where it goes or stays without need or consent.
ideas:
  - try: Enter a person with values that are easy to search for, use the feature, then search logs, analytics and calls to other services.
    expect: The values appear only where the design says that they go.
  - try: Have that person's data erased, then search again, including caches, indexes and exports.
    expect: Nothing remains beyond what the design says is kept.
  - try: Look at the person's data as another user, and as someone who is not signed in. Read the raw responses too.
    expect: No field arrives that the viewer is not meant to see.
  - try: Refuse consent, use the feature, then give consent and withdraw it.
    expect: Nothing that needs consent is collected before it is given or after it is withdrawn.
    when: [consent*, opt out/in]
risk:
  title: Personal data ends up where it should not be
  whys:
    - Data about people spreads to logs, analytics, exports and backups that nobody meant to hold it.
    - No feature fails when it does, so only a deliberate search finds the copies.
    - People are exposed, a request to erase their data cannot be honoured, and the organisation has to answer for both.
  likelihood: Medium
  severity: High
  testing: checklist
  mitigation: Follow one marked person through everything that stores or sends their data, before and after erasure.
  activity: Personal data trace
  entry: The personal fields, and the places that may hold them, are listed.
  exit: The marked person's data is found only in the listed places.
