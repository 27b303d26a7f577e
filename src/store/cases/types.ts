// Every string here is text, not Markdown: code spans keep their backticks, and escaping happens on the way to a file.

/** The statuses that proofplan writes. It reads and keeps any other. */
export const STATUSES = ['pending', 'exploring', 'scripted'] as const;

export type Status = (typeof STATUSES)[number];

/** Opens a precondition that tells where a requirement stands, and asks for no set-up. */
export const CONTEXT_LABEL = 'Context: ';

/** A `**Name:** value` line. */
export interface Field {
  name: string;
  value: string;
}

/** A label or heading with a list under it. */
export interface Section {
  name: string;
  items: string[];
}

export interface NewStep {
  text: string;
  /** `n/a` for a step that uses no UI element. Default: `n/a` for pure navigation, else the placeholder. */
  selector?: string | null;
}

export interface Step extends NewStep {
  number: number;
  /** `null` until one is known. Pure navigation reads as `n/a`. */
  selector: string | null;
  /** The Expected Result cell, where the steps are a table. */
  expected?: string;
}

export interface CaseContent {
  title: string;
  scenario: string;
  status: string;
  priority: string;
  type: string;
  /** Further field lines, written after Type in this order. */
  fields?: Field[];
  preconditions: string[];
  steps: NewStep[];
  expectedResult: string[];
  testData: string[];
  /** Further list sections, written after Test Data in this order. */
  sections?: Section[];
  /** Each with its `@`. */
  tags: string[];
}

/** `id` is `<feature>-TC-<number>`, with three digits at least. */
export interface CaseName {
  id: string;
  feature: string;
  number: number;
}

/** An absent field reads as `''`. The status is in lower case, and `pending` if absent. */
export interface ParsedCase extends CaseContent {
  /** As the heading has it, which may be a bare `TC-001` or nothing. */
  writtenId?: string;
  /** Every field but Scenario, Feature, Status, Priority, Type and Tags. */
  fields: Field[];
  steps: Step[];
  /** Every section but Preconditions, Steps, Expected Result and Test Data. */
  sections: Section[];
  /** The 1-based line of `title` and of each field and section, by lower-case name, such as `traces to`. */
  lines: Map<string, number>;
}

/** The name comes from the file's name, never from its content. */
export interface CaseFile extends CaseName {
  /** Starts with the plans folder as it was passed. */
  path: string;
}

export interface StoredCase extends CaseFile {
  text: string;
  content: ParsedCase;
  /** The whole id that the heading claims. It differs from `id` in a file that was copied or renamed. */
  headingId: string;
}

export interface MalformedCase extends CaseFile {
  reason: string;
  line?: number;
}

/** Both lists are ordered by feature, then number. Two files may share an id. */
export interface Scan {
  cases: StoredCase[];
  malformed: MalformedCase[];
}

/** What `createTC` writes a case from. It needs steps, and a `title` or a `scenario_name`. */
export interface Scenario {
  title?: string;
  /** The whole Scenario line, in place of `scenario_letter` and `scenario_name`. */
  scenario?: string;
  scenario_letter?: string;
  scenario_name?: string;
  priority?: string;
  type?: string;
  preconditions?: string[];
  steps: (string | NewStep)[];
  expected_result?: string[];
  test_data?: (string | Record<string, unknown>)[];
  tags?: string[];
}

export interface CaseReference {
  feature: string;
  /** The whole id, such as `login-TC-001`. */
  tc_number: string;
  file_path: string;
}

export interface CaseUpdate extends CaseReference {
  /** `false` if the file already held the value. */
  changed: boolean;
}

/** A case as `readTC` returns it: plain text, without the backticks of code spans. */
export interface TestCase extends CaseReference {
  title: string;
  scenario: string;
  status: string;
  priority: string;
  type: string;
  preconditions: string[];
  steps: Step[];
  expected_result: string[];
  test_data: string[];
  tags: string[];
  /** The other field lines, by name. */
  fields: Record<string, string>;
  /** The other sections, by name. */
  sections: Record<string, string[]>;
}

export type CasesByFeature = Record<string, { tc_number: string; status: string; file_path: string }[]>;
