name: Speed under load
priority: P2
type: Performance
prose:
  subject: [latency, throughput, scalab*]
  titles: [performance, scalability]
  sure:
    - concurrent/simultaneous user/connection/session
    - request/transaction/queries/message/event/operation per second
    - rps/qps/tps
    - p95/p99/p90
    - 95th/99th percentile
    - peak/heavy/high load/traffic
    - load/stress test*
    - under load
    - response time
    - memory usage/consumption/footprint/budget
    - frame rate
  supporting:
    - latency
    - throughput
    - ms/millisecond
    - scalab*/scale/scaling
    - performance
    - cpu
    - bottleneck
    - benchmark*
    - million
    - fps
mission: Raise the load and the amount of data, and find where the product slows down or gives way.
ideas:
  - try: Measure at the expected peak, with as much data as production will hold.
    expect: The stated targets hold for the slowest requests as well as for the average.
  - try: Go on raising the load until something gives way, then lower it.
    expect: Work is delayed or refused without being corrupted, and the product recovers by itself.
  - try: Hold a steady load for some hours.
    expect: Memory use and response times level off.
  - try: Measure straight after a restart, and with the largest single input that is allowed.
    expect: Both stay within the targets, or the exception is known and accepted.
risk:
  title: The product slows down or gives way at real scale
  whys:
    - Time and memory grow with data and traffic, often faster than in proportion.
    - Test environments are small and quiet, so everything looks fast there.
    - The limit is found at the busiest moment, by the most users, and the cure may be a redesign.
  likelihood: Medium
  severity: Medium
  testing: perfMem
  mitigation: Measure time and memory at the expected peak with data of production size, and compare with a baseline from before the change.
  activity: Load measurement
  entry: An environment with data of production size is available, and a baseline is recorded.
  exit: The measurements at the expected peak are recorded, and meet each stated target.
