name: Accessibility
priority: P2
type: Accessibility
prose:
  subject: [accessibility]
  titles: [accessibility]
  sure:
    - screen reader
    - wcag
    - aria
    - a11y
    - assistive technolog*
    - keyboard navigation/navigable/accessible/only
    - color/colour contrast
    - contrast ratio
    - focus indicator/trap/order/management/ring
    - alt text
    - voiceover/talkback/nvda
    - colorblind*/colourblind*
  supporting: [accessibility, keyboard, focus*, contrast, announc*, tab order/key, zoom]
code:
  sure: [aria, a 11 y, tabindex, tab index, focus trap, screen reader, sr only, accessibility label]
  supporting: [focus, role, alt, keydown, key down]
mission: Use the feature without a mouse and without sight, and look for where that becomes impossible.
ideas:
  - try: Complete the main flow with the keyboard alone.
    expect: Every control can be reached and left, in a sensible order, and the focus is always visible.
  - try: Complete it with a screen reader, and cause an error on the way.
    expect: Each control has a name, and errors and changes are announced.
  - try: Enlarge the text to 200%, and view the screen in greyscale.
    expect: Nothing is cut off, and nothing is told by colour alone.
  - try: Open and close each dialog or menu from the keyboard.
    expect: The focus moves into it, and returns to where it was.
    when: [dialog/modal/menu/popup/dropdown]
risk:
  title: Some people cannot use the feature at all
  whys:
    - One control that has no name, or that the keyboard cannot reach, blocks the whole flow.
    - Testers who use a mouse and see the screen pass it without noticing, and automatic scans find only some such faults.
    - People who rely on assistive technology are shut out, and the product breaks a commitment that may be a legal one.
  likelihood: Medium
  severity: Medium
  testing: exploratory
  mitigation: Complete the main flows with the keyboard alone and with a screen reader, besides any automatic scan.
  activity: Keyboard and screen reader session
  entry: A screen reader is set up on a supported platform.
  exit: Each main flow has been completed by keyboard alone and with a screen reader.
