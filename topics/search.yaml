name: Search and filters
priority: P2
type: Functional
prose:
  subject: [search*]
  titles: [search/searching, filtering/filters]
  sure:
    - search result
    - search box/bar/field/input/dialog
    - search term/query/queries/string/text/keyword
    - full text search
    - search*/filter* by
    - search index
    - fuzzy search/match*
    - autocomplete/typeahead
    - filter criteria/option/panel
    - apply*/clear*/active filter
  supporting:
    - search*
    - filter*
    - query/queries
    - keyword
    - match/matches/matching
    - case sensitive/insensitive
    - relevance/ranking
    - no result
    - highlight*
code:
  sure:
    - search query/term/result/index/text/input/bar/box
    - full text
    - fuzzy
    - elasticsearch/opensearch/meilisearch
    - typeahead
  supporting: [search*, filter*, query, keyword, ilike/icontains, highlight*]
mission: Look for something that is there and is not found, or that is found and should not be.
ideas:
  - try: Search for text with quotes, `%`, `_`, `*` and a backslash in it, and for accented and non-Latin words.
    expect: Each finds what holds it, or follows a stated syntax, and none gives an error.
  - try: After a search with results, search for something that is not there, then clear the search.
    expect: No earlier result lingers, and clearing brings back the starting view.
  - try: Add, change and remove something that matches, and search again each time.
    expect: The results follow the change, at once or within a stated delay.
  - try: Start a slow search, and replace it with another before it answers.
    expect: The results shown belong to the last search.
  - try: Combine two filters, then take them off one at a time.
    expect: The results and any count fit the filters that are shown as on.
    when: [filter*]
risk:
  title: People miss what is there, because a search does not find it
  whys:
    - Matching depends on letter case, accents, special characters and how fresh the searched data is.
    - A result that is missing looks exactly like a thing that does not exist.
    - People act on an incomplete answer, or create again what they could not find.
  likelihood: Medium
  severity: Medium
  testing: exploratory
  mitigation: Search a known set of data with awkward terms, before and after changing it, and compare with the expected results.
  activity: Search session
  entry: A set of data with known answers is loaded, including accented and non-Latin text.
  exit: Every prepared search returns exactly its expected results.
