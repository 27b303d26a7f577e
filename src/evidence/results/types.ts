export type Outcome = 'pass' | 'fail' | 'flaky' | 'skipped';

/** One test in one project or configuration, after all its retries. */
export interface TestResult {
  /** Its suites' titles and its own, joined by ` > `. */
  name: string;
  /** What the report calls it, its class and its suites, where it keeps them apart. */
  title?: string;
  className?: string;
  suites?: string[];
  /** The report that it comes from, relative to the workspace. */
  report: string;
  /** Relative to the workspace where the report allows that, else as the report gives it. */
  file?: string;
  line?: number;
  /** The Playwright project or the browser. */
  project?: string;
  outcome: Outcome;
  /** Why it failed, failed at first, or was skipped. */
  message?: string;
  /** The ids that it names in full, such as `login-TC-001`, known or not. `caseMatcher` also finds looser spellings. */
  caseIds: string[];
  /** The titles, tags, annotations and properties in which an id may stand. */
  labels: string[];
  /** What it printed. */
  output?: string;
  /** A failure that belongs to no test, such as a file that did not load. Tests may be missing from the report. */
  outsideTest?: true;
}

/** A result as a format reads it. `file` is as the report gives it. */
export type ReportedTest = Omit<TestResult, 'report' | 'caseIds'>;

export type Verdict = Pick<TestResult, 'outcome' | 'message'>;

/** A report's text, parsed as far as its syntax goes. */
export type ReportContent =
  | { syntax: 'xml'; root: XmlElement }
  | { syntax: 'json'; value: unknown }
  | { syntax: 'json-lines'; values: unknown[] };

export interface XmlElement {
  name: string;
  attributes: Record<string, string | undefined>;
  children: XmlElement[];
  text: string;
  comments: string[];
}

export interface ResultFormat {
  name: string;
  /** Returns nothing for a report of another format. Throws a `ZodError` for a damaged one of its own. */
  read(content: ReportContent): ReportedTest[] | undefined;
  /** When the run began, as a report of this format writes it. */
  startOf?(content: ReportContent): unknown;
}
