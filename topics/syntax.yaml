name: Syntax and parsing
priority: P2
type: Boundary
prose:
  subject: [grammar, parser]
  sure:
    - ebnf/abnf/bnf
    - new syntax
    - lexer/tokenizer/tokeniser/lexical
    - operator precedence
    - reserved word/keyword
    - escape sequence
  supporting: [syntax, pars*, whitespace, delimiter, literal, ambigu*, escap*, nested]
mission: Write text at the edges of the syntax, and look for any that is read in a way that its writer did not mean.
ideas:
  - try: Put each form next to and inside the others, at the very start and end of the input, and with unusual spacing.
    expect: Each is read in the one way that the rules give.
  - try: Cut a valid input short at each point, and leave a bracket or a quote open.
    expect: It is refused with its position, or handled by a stated rule, and nothing crashes or hangs.
  - try: Use the special characters as plain text, and use letters outside ASCII.
    expect: There is a way to write each, and it comes through unchanged.
risk:
  title: Text is read in a way that its writer did not mean
  whys:
    - Each rule of a syntax meets all the others, and text that was written with no thought of it.
    - Examples show one form at a time, and a wrong reading is still a valid one, so it raises no error.
    - People get a wrong result from input that looks right, and a later correction changes what their text means.
  likelihood: Medium
  severity: Medium
  testing: checklist
  mitigation: Run a body of real text, and inputs that combine and break each form, and compare each reading with the rules.
  activity: Syntax cases
  entry: The rules of the syntax are written down, with valid and invalid examples.
  exit: Each input is read as the rules say, and each invalid one is handled without a crash.
