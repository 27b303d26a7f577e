name: Rate limits and quotas
priority: P2
type: Boundary
prose:
  subject: [throttl*, quota]
  titles: [throttling, quota]
  sure:
    - rate limit*
    - ratelimit*
    - too many requests
    - token/leaky bucket
    - retry after
    - quota exceeded/limit
    - exceed* quota
    - usage/daily/monthly quota
    - request/call per minute/hour/day
  supporting: [throttl*, 429, quota, burst, window, exceed*, per user/ip/client/tenant/key]
code:
  sure: [rate limit*, ratelimit*, too many requests, token bucket, quota]
  supporting: [throttl*, 429, burst, window, retry after, remaining]
mission: Look for a way past the limit, and for an honest caller who is stopped by it.
ideas:
  - try: Use up the allowance exactly, make one more request, and try again when it is renewed.
    expect: Only the extra request is held back, and the caller can tell why.
  - try: Use up one caller's allowance, then act as another caller.
    expect: The second is served, unless the limit is meant to be shared.
  - try: Send a burst in parallel, across several instances if there are any.
    expect: No more get through than the limit allows.
  - try: While limited, change what a caller controls, such as a forwarding header or the letter case of a name.
    expect: The limit still holds.
risk:
  title: A limit stops honest use, or fails to stop abuse
  whys:
    - A limit depends on who is counted, over what time, and on a count that parallel requests share.
    - Ordinary tests stay far below it, so its edge is first reached in production.
    - Legitimate work is then refused at the busiest moment, or one caller uses up what was meant for all.
  likelihood: Medium
  severity: Medium
  testing: checklist
  mitigation: Drive traffic up to and past each limit, in parallel and from two callers, and watch the recovery.
  activity: Limit checks
  entry: Each limit is written down, and is switched on in the test environment.
  exit: Each limit holds at its stated value, and service resumes when it should.
