name: Simultaneous changes
priority: P1
type: Negative
prose:
  subject: [concurren*]
  titles: [concurrency, locking]
  sure:
    - race condition
    - concurrent*/simultaneous* edit*/updat*/writ*/modif*/access/chang*/booking
    - optimistic/pessimistic lock*/concurrency
    - last write/writer wins
    - deadlock
    - double book*
    - lost update
    - distributed/file/row/advisory lock
    - write/edit/version conflict
    - thread safe*
    - mutex
    - overbook*/oversell*
  supporting:
    - concurren*
    - simultaneous*
    - at same time
    - lock/locking/locked
    - atomic*
    - conflict*
    - transaction
    - race
    - contention
code:
  sure:
    - mutex/rwmutex
    - semaphore
    - synchronized
    - for update
    - optimistic lock*
    - deadlock
    - compare and swap/set
    - acquire/advisory lock
  supporting: [lock, unlock, atomic*, transaction, concurren*, conflict, rollback, race]
mission: Do two things to the same data at the same moment, and look for a result that neither order would give.
ideas:
  - try: Read the same thing from two places, change it differently in each, and save both.
    expect: Both changes survive, or the conflict is settled by the stated rule.
  - try: Send the same request many times at once, where only one can rightly succeed.
    expect: Exactly one succeeds, and the rest get a clear answer.
  - try: Remove something while another operation is in the middle of changing it.
    expect: It ends either whole or gone, and never in part.
  - try: Stop a process while it holds a lock.
    expect: The others can go on within a bounded time.
    when: [lock*/mutex]
risk:
  title: Simultaneous changes overwrite each other or corrupt the data
  whys:
    - Between reading a value and writing it back, something else can change it.
    - Tests that do one thing at a time never open that gap, while real load opens it every day.
    - Work is lost or a rule is broken with no error, and the fault can hardly be reproduced from a report.
  likelihood: Medium
  severity: High
  testing: exploratory
  mitigation: Run conflicting operations against the same data many times in parallel, and check the data afterwards.
  activity: Race session
  entry: A script can send conflicting operations at the same moment.
  exit: Repeated parallel runs lose no change and leave nothing stuck.
