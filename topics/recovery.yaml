name: Recovery from failure
priority: P1
type: Negative
prose:
  subject: [recover*, backup]
  titles: [backup, high availability]
  sure:
    - backup and/or restore/recovery
    - restor* from backup/snapshot
    - disaster recovery
    - failover
    - fail/fails over
    - point in time recovery/restore
    - rpo/rto
    - leader election
    - split brain
    - crash recovery
    - network partition
    - daily/nightly/automatic/automated/incremental backup
  supporting:
    - backup
    - restor*
    - replica/replication
    - snapshot
    - recover*
    - standby
    - high availability
    - quorum
    - crash*
    - data loss
    - data/write/record ... lost
    - outage
code:
  sure: [backup, failover, leader election, write ahead]
  supporting: [restore, snapshot, replica, recover*, checkpoint, standby, quorum]
mission: Break the product on purpose, and find out what really comes back and how soon.
ideas:
  - try: Stop the product abruptly while it is writing, and bring it back.
    expect: All that it had confirmed is there, or the loss is within what the design allows.
  - try: Recover by following the written steps alone, and time it.
    expect: The steps are enough, and the time is within any stated target.
  - try: Restore a backup that was taken during use onto an empty system. Then try a truncated one.
    expect: The first gives complete, consistent data. The second is refused before it replaces anything.
    when: [backup/snapshot/restor*]
  - try: Cut the active instance off without stopping it, and let it return after another has taken over.
    expect: Only one of them acts at a time, and they end with the same data.
    when: [failover/leader/replica*/standby/partition]
risk:
  title: Recovery fails on the day that it is needed
  whys:
    - The means of recovery run only after something else has gone wrong.
    - Until then nothing shows that they bring back too little, or that a step no longer works.
    - A routine failure becomes a long outage, or a permanent loss of data.
  likelihood: Low
  severity: High
  testing: checklist
  mitigation: Cause the failure while the product is in use, recover by the written steps, and measure the time taken and the data lost.
  activity: Recovery drill
  entry: The steps of recovery are written down, and there is an environment that may be broken.
  exit: One drill has brought back service and data, and its time and losses are recorded.
