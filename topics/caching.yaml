name: Caching
priority: P2
type: Functional
prose:
  subject: [cach*]
  titles: [cache/caching]
  sure:
    - cache invalidation/eviction/expir*
    - invalidat*/evict*/clear*/flush* cache
    - cache hit/miss/misses
    - cache key/entry/entries
    - stale data/cache/value/entry/entries/content
    - cached data/result/response/value/copy
    - is/are/be cached
    - cache control
    - caching layer/strategy
  supporting: [cach*, ttl, stale*, invalidat*, evict*, redis/memcached/cdn, etag, expir*, refresh*]
code:
  sure:
    - cache key/ttl/hit/miss/control/entry
    - invalidate/evict/clear cache
    - cache invalidat*/evict*
    - lru
    - memcached
    - etag
  supporting: [cach*, ttl, stale, invalidat*, evict*, expir*, redis, max age]
mission: Look for an answer that is out of date, or that was meant for someone else.
ideas:
  - try: Read something, change it by each route that can change it, and read it again.
    expect: The new value shows at once, or within the stated lifetime of the cache.
  - try: Make two requests that differ in only one thing that affects the answer, such as the user or a setting.
    expect: Neither gets the other's answer.
  - try: Make the source fail once, let it recover, and read again.
    expect: The failure is not served from the cache for longer than intended.
  - try: Empty or damage the cache, then make many requests at once.
    expect: The answers are still right, only slower.
risk:
  title: Stale or wrong data is served from the cache
  whys:
    - A cached copy has to be dropped on every route that changes its source, and keyed by everything that affects it.
    - Tests that start with an empty cache always get a fresh answer.
    - People act on data that is no longer true, and the fault vanishes when anyone tries to reproduce it.
  likelihood: Medium
  severity: Medium
  testing: exploratory
  mitigation: Change the source by every route while the cache is warm, and compare cached answers with fresh ones.
  activity: Warm cache session
  entry: The cache is on in the test environment, and can be inspected and emptied.
  exit: No answer is older than its stated lifetime, or belongs to a different request.
