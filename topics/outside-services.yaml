name: Calls to other services
priority: P1
type: Negative
prose:
  subject: [retry/retries/retried/retrying]
  titles: [retries/retry]
  sure:
    - third party api/service/provider
    - external/upstream/downstream/remote api/service/provider
    - exponential backoff
    - circuit breaker
    - retry policy/logic/strategy/attempt/mechanism
    - service/api/provider/server is unavailable/down/unreachable
    - request/connection/call timeout
    - request/connection/call time/times/timed out
    - network error/failure
    - transient error/failure
    - idempotency key
  supporting:
    - retry/retries/retried/retrying
    - timeout
    - backoff
    - unavailable/unreachable
    - fallback
    - fall* back
    - outage
    - 502/503/504
    - idempoten*
    - degrad*
code:
  sure:
    - backoff
    - circuit breaker
    - max retries/retry
    - retry policy/count/delay/after
    - idempotency key
    - connect/request/read timeout
  supporting: [retry/retries, timeout, fallback, attempt, unavailable, 502/503/504]
mission: Make the other side slow, absent or wrong, and see what the product and its user are left with.
ideas:
  - try: Make the other service refuse connections, and then make it accept them and never answer.
    expect: The product gives up in a bounded time and says what failed, and unrelated work goes on.
  - try: Make it answer with an error, an empty body and a malformed one.
    expect: None of them is taken for a success or stored as data.
  - try: Let a call take effect but lose its answer, and have it tried again.
    expect: The effect happens once.
  - try: Bring the service back after a long failure.
    expect: The product recovers without a restart, and does not flood the service.
  - try: Count the attempts for a failure that will pass, and for a refusal that will not.
    expect: The first is retried a limited number of times, and the second is not retried.
    when: [retry*/retrie*/backoff]
risk:
  title: A failure in another service becomes a failure of this one
  whys:
    - Sooner or later the other side is slow, down or wrong, possibly after it has already acted on a request.
    - Test environments answer quickly and correctly, so the code for those moments is the least exercised.
    - Users are left waiting or with work half done, and retries can repeat an action or prolong the outage.
  likelihood: High
  severity: Medium
  testing: exploratory
  mitigation: Make each outside call hang, fail and lose its answer, and watch what users see and how the product recovers.
  activity: Fault injection
  entry: Each outside service can be made to hang or fail in the test environment.
  exit: Each injected failure ends in a bounded time with a clear outcome, and no action takes effect twice.
