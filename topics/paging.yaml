name: Paging and sorting
priority: P2
type: Boundary
prose:
  subject: [paging]
  titles: [paging, sorting]
  sure:
    - paginat*
    - page size
    - result/item/row/record/entries per page
    - next/previous page
    - infinite scroll/scrolling
    - load more
    - page/continuation token
    - sort* by
    - sort order
    - limit and/or offset
  supporting:
    - cursor
    - offset
    - sort*
    - ascending/descending
    - newest/oldest/recent first
    - total count
    - page number
    - paging
code:
  sure: [paginat*, page size/token/number, per page, next page/cursor, has more]
  supporting: [cursor, offset, limit, page, order/sort by, total count]
mission: Look for items that are skipped, repeated or out of order in a long list.
ideas:
  - try: List no items, exactly one page of them, and one more than a page.
    expect: Each item appears once, and no empty page follows the last.
    when: [pag*/scroll*/offset/cursor, load more]
  - try: Add and remove items between fetching one page and the next.
    expect: No item that was there throughout is skipped or repeated, unless the design accepts that.
    when: [pag*/scroll*/offset/cursor, load more]
  - try: List many items that have the same value in the field that orders them, several times over.
    expect: They come in the same order each time, and each comes once.
  - try: Ask for a page beyond the last, and for a page size of zero, a negative one and a huge one.
    expect: Each gives an empty page, a bounded page or a clear refusal.
    when: [pag*/offset/cursor]
  - try: Order values that include empty ones, mixed letter case, and the numbers 2 and 10.
    expect: The whole list is in the order that a reader would expect, and not only the part in view.
risk:
  title: Items are skipped or repeated in long lists
  whys:
    - Order and page boundaries shift when values tie, or when the data changes between two requests.
    - Test data that is short and never changes does not show it.
    - People and programs that read the whole list miss items, or handle them twice, without knowing.
  likelihood: Medium
  severity: Low
  testing: checklist
  mitigation: Read a long list with tied values from end to end while it changes, and compare it with the stored data.
  activity: Long list checks
  entry: Test data fills at least three pages, and has tied values.
  exit: Reading a list to its end gives every item once, in order.
