name: Import and export
priority: P1
type: Functional
prose:
  subject: [csv, spreadsheet/excel/xlsx]
  titles: [export/exporting, import/importing]
  sure:
    - csv/excel/xlsx/bulk/data import/export
    - import*/export* csv/excel/xlsx/spreadsheet/data
    - export*/download* to/as/in csv/excel/xlsx/json/pdf/xml
    - import* from csv/excel/xlsx/file/spreadsheet
    - import and/or export
    - import export
    - csv file
    - exported/imported file/data
  supporting: [import*, export*, csv, spreadsheet/excel/xlsx, column, row, delimiter, duplicate, download*]
code:
  sure: [csv, xlsx/spreadsheet/workbook, bulk/data import/export]
  supporting: [importer/exporter, delimiter, row, column, download, export/import file]
mission: Look for data that changes, goes missing or doubles on its way into or out of a file.
ideas:
  - try: Move text with commas, quotes, line breaks, leading zeros and non-Latin letters through a file.
    expect: Every value arrives whole, in its own field.
  - try: Move no records at all, and then far more than fit on one screen.
    expect: The number that arrives equals the number that was asked for.
  - try: Import a file with one bad entry in the middle.
    expect: The entry is named, and it is plain which of the others were taken.
    when: [import*]
  - try: Import the same file twice, the second time as a spreadsheet program saves it.
    expect: It is read the same way, and nothing is doubled without a warning.
    when: [import*]
  - try: Export a value that begins with `=`, and open the file in a spreadsheet program.
    expect: It shows as text, and is not run as a formula.
    when: [csv/excel/xlsx/spreadsheet]
risk:
  title: Data is silently changed or dropped on its way through a file
  whys:
    - Real files differ from samples in encoding, separators, size and untidy values.
    - A transfer that skips or mangles some records still reports success.
    - The damaged data is trusted and passed on, and is hard to tell from the good afterwards.
  likelihood: Medium
  severity: Medium
  testing: checklist
  mitigation: Move large and untidy data through each format, and compare counts and values at both ends.
  activity: File transfer checks
  entry: Sample files from real sources are available, including a large and a damaged one.
  exit: Counts and values match at both ends, and each refused record is reported.
