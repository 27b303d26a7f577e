name: Lost connections and sync
priority: P1
type: Negative
prose:
  subject: [offline]
  titles: [offline, sync/synchronization/synchronisation]
  sure:
    - offline mode/first/support/use/access/edit*/change/queue
    - work*/while/when/goes/is offline
    - back online
    - sync* conflict
    - conflict resolution
    - sync* across/between device
    - connection/connectivity is lost/restored
    - lose/loses/lost connection/connectivity
    - background sync
    - crdt
    - websocket connection/reconnect*/disconnect*
    - automatic*/auto reconnect*
    - client/player/participant reconnect*/disconnect*
  supporting:
    - offline
    - sync/synced/syncing/synchroni*
    - reconnect*
    - online
    - connectivity
    - local storage/copy/change
    - device
    - disconnect*
    - websocket
    - real time
code:
  sure: [offline, sync conflict/queue, last sync*, pending sync, crdt]
  supporting: [sync, reconnect*, online, conflict, disconnect*]
mission: Lose the connection at awkward moments, and look for work that vanishes or copies that disagree.
ideas:
  - try: Cut the connection in the middle of an action, and restore it a minute later.
    expect: The action takes effect once, or the user is told that it did not.
  - try: Change things elsewhere while one client is cut off, then let it reconnect.
    expect: It catches up, and until then does not pass old data off as current.
  - try: Make changes while offline, close and reopen the product, and then reconnect.
    expect: No change that was shown as saved is lost.
    when: [offline]
  - try: Edit an item on one device and delete it on another while they are apart, then let both sync.
    expect: Both end with the same data, by the stated rule.
    when: [sync*/conflict]
risk:
  title: Work is lost, or copies disagree, after the connection drops
  whys:
    - While the two sides are apart, each can change without the other knowing.
    - On a steady test network they are never apart for long, so catching up is hardly tried.
    - People lose work that they saw saved, or go on from different versions of it.
  likelihood: High
  severity: Medium
  testing: exploratory
  mitigation: Cut and restore the connection during changes on two clients, and compare their data once they have settled.
  activity: Lost connection session
  entry: Two clients are available, and their connections can be cut at will.
  exit: After each reconnection all copies agree, and no saved change is missing.
