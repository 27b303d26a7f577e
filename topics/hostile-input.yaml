name: Hostile input
priority: P0
type: Security
prose:
  subject: [attack*, malicious*, saniti*]
  titles: [sanitization/sanitisation, threat model, attack*]
  sure:
    - sql/command/script/code/html/header injection
    - xss
    - cross site scripting
    - ssrf
    - path/directory traversal
    - denial of service
    - dos attack/vector
    - untrusted input/content/data/code/source
    - saniti* ... input/html/content
    - unsafe html
    - input saniti*
    - attacker
    - malicious user/actor/input/client/server/content
    - attack vector/surface
    - content security policy
  supporting:
    - malicious*
    - saniti*
    - escap*
    - inject*
    - untrusted
    - attack
    - exploit*
    - spoof*
    - abus*
    - csrf
    - tamper*
    - parameteri*
code:
  sure: [sanitize/sanitise/sanitizer, xss, escape html, dompurify, dangerously set inner, ssrf, path traversal]
  supporting: [escape*, inner html, unsafe, untrusted, allowlist/whitelist]
mission: Act as someone who means harm, and look for input that the product obeys when it should only handle it.
ideas:
  - try: Try each attack that the team has thought of, and then small variations of it in letter case, encoding and position.
    expect: Each fails, and leaves nothing changed.
  - try: Put markup, quotes, `../` and shell characters into each value that comes from outside, and follow it to wherever it is shown or used.
    expect: It is refused or stays plain text everywhere.
  - try: Send the largest, the most deeply nested and the most frequent input that you can.
    expect: It is refused or bounded, and other users are still served.
  - try: Where the product fetches or redirects to an address that it is given, give it an internal one and one that redirects there.
    expect: Neither is followed unless the design allows it.
    when: [url/ssrf/redirect*/webhook]
risk:
  title: An attacker turns the feature against its users
  whys:
    - Someone who means harm sends what no honest user would, and needs only one path that trusts it.
    - Tests of the intended use say nothing about whether the defence holds.
    - One gap can expose data or take the service down, and forces an emergency release.
  likelihood: Low
  severity: High
  testing: exploratory
  mitigation: Try each attack that the design describes, with its near variants, on every path that takes outside input.
  activity: Misuse session
  entry: The inputs that come from outside are listed, and there is an environment that may be attacked.
  exit: Each attack that the design names has been tried, and none succeeds.
