import type { Passage } from '../../core/source.js';
import type { Operation } from '../../evidence/documents/openapi/types.js';
import type { Constraint } from '../../evidence/requirements/readers/formal/constraints.js';
import type { Measure } from '../../language/units.js';
import type { FactBase } from '../base.js';

export interface Bound {
  /** As the author writes it. */
  value: number;
  /** The value itself lies outside. */
  exclusive?: boolean;
}

export interface Range {
  min?: Bound;
  max?: Bound;
  /** The distance from one value to the next. */
  step: number;
  /** As written: `characters`, `MB`, `$`, `failed attempts`. Empty for a bare number. */
  unit: string;
  /** Absent for a count and for a bare number. */
  measure?: Measure | 'age';
}

/** The author's words on each side of the place where a value goes. */
export interface Slot {
  /**
   * `subject` names what takes the value ("a username"). The others hold the value in their midst: a `thing` ("orders
   * of … "), an `action` ("attach … to a note"), or a `situation` ("the queue holds …"). `wait` is time that passes.
   */
  form: 'subject' | 'thing' | 'action' | 'situation' | 'wait';
  before: string;
  after: string;
  /** Who performs an action. */
  actor?: string;
}

interface Ruled extends FactBase {
  /** The author's clauses that say when the rule holds. */
  given: string[];
}

/** A number that bounds something which a tester can set. */
export interface Limit extends Ruled, Range {
  kind: 'limit';
  slot: Slot;
  /** Its words may be in any language, so none of them is changed or joined to another. */
  verbatim?: boolean;
  /** It counts events in a period of time, which the slot names. */
  rate?: boolean;
  /** A limit `accepts` its range and nothing else, or `switches` some behaviour on. */
  effect: 'accepts' | 'switches';
  /** What the author says happens on one side. For a limit that accepts, it is the refusal. */
  outcome?: { side: 'inside' | 'outside'; text: string };
}

/** The values that something may take. */
export interface Choice extends Ruled {
  kind: 'choice';
  subject: string;
  values: string[];
}

/** A field that must be given. */
export interface RequiredField extends Ruled {
  kind: 'required';
  field: string;
}

/** "At least one of". */
export interface AnyOf extends Ruled {
  kind: 'any-of';
  /** The words after "of". */
  among: string;
  /** What one of them must be: "enabled". */
  state?: string;
}

/** A figure that the product must reach. It is measured, and is never an input. */
export interface Target extends FactBase {
  kind: 'target';
  metric: 'latency' | 'throughput' | 'capacity' | 'availability';
  /** The author's words for the bound: "within 300 ms". */
  threshold: string;
  /** The figure alone: "800 requests per second". */
  figure: string;
  /** The words before the threshold, which say what is measured. */
  activity: string;
}

export interface EndpointAnswer extends Passage {
  /** Set where the answer is a requirement of its own. */
  requirementId?: string;
  status?: number;
  /** What the author writes beside the status. */
  meaning?: string;
  /** The example, on one line. */
  body?: string;
}

/** An operation that a document shows in a heading, a code block or a table. */
export interface Endpoint extends FactBase {
  kind: 'endpoint';
  /** `POST /orders/{id}`. */
  route: string;
  summary?: string;
  /** The lines that say who may call it. */
  access: string[];
  /** The example of a request's body, on one line. */
  body?: string;
  /** The author's lines on its parameters and fields. */
  inputs: string[];
  success?: EndpointAnswer;
  failures: EndpointAnswer[];
}

/** An operation of an OpenAPI description, with the requirement that each of its parts is. */
export interface ApiOperation extends FactBase {
  kind: 'operation';
  operation: Operation;
  /** The tag or path that groups it with others. */
  part: string;
  /** By status. */
  responseIds: Record<string, string>;
  securityId?: string;
  constraints: (Constraint & { requirementId: string })[];
}

export type ValueFact = Limit | Choice | RequiredField | AnyOf | Target | Endpoint | ApiOperation;
