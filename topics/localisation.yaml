name: Languages and locales
priority: P2
type: Usability
prose:
  subject: [locale, translation]
  titles: [translations]
  sure:
    - localization/localisation/localized/localised
    - internationali*
    - i18n/l10n
    - right to left
    - rtl
    - multilingual
    - multi language
    - translat* string/text/file/key
    - language selector/switcher/preference/setting
  supporting:
    - locale
    - translat*
    - language
    - english
    - french/german/spanish/arabic/chinese/japanese
    - plural*
    - date/number format
code:
  sure: [i 18 n, l 10 n, gettext/ngettext, locale, rtl, pluraliz*/pluralis*]
  supporting: [translat*, language/lang, plural, intl]
mission: Use the product in its least convenient language, and look for what cannot be read or entered.
ideas:
  - try: Go through the main flows, with their errors, in the language that has the longest words.
    expect: No text is cut off, left untranslated or shown as a key.
  - try: Enter and read back dates and numbers in a locale that writes `1.234,5` and puts the day first.
    expect: Each keeps its value.
  - try: Show counts of 0, 1, 2 and 21, and a text that has no translation.
    expect: The plurals are right, and the missing text falls back to a readable one.
  - try: Use a right-to-left language, with numbers and Latin names inside the text.
    expect: The layout is mirrored, and the text reads in the right order.
    when: [rtl/arabic/hebrew, right to left]
risk:
  title: The product is unreadable or wrong in another language
  whys:
    - Text length, word order, plurals and the way that numbers are written all change with the locale.
    - The team works in one language, and does not see the others in daily use.
    - A whole group of users meets broken screens, or has dates and amounts misread.
  likelihood: Medium
  severity: Low
  testing: exploratory
  mitigation: Go through the main flows in the supported locales that differ most from the team's own.
  activity: Locale session
  entry: The supported locales are listed, and their translations are in the build.
  exit: The main flows can be completed in each supported locale, with no missing or cut text.
