import type { Failure, FileFacts, Guard } from '../../../evidence/code/types.js';
import type { Repository } from '../evidence.js';
import type { Unit } from '../reach/units.js';
import { errorReader } from './errors.js';
import { originOf } from './origin.js';
import type { Branch } from './types.js';

const CALL_FAILED = /^(?:.*; )?(?:\w*[eE]rr(?:or)?\w* !==? (?:nil|null)|err(?:or)?)(?: &&.*)?$/;
/** The answer of another service, as opposed to the product's own. */
const ANSWER_FAILED = /\b\w*(?:[rR]esp(?:onse)?|\bres|result)\.(?:[sS]tatus(?:Code|_code)?|[oO]k)\b/;
const CATCH = /^(?:catch|except)\b/;
/** Such errors come from bad input, where others come from the machine. */
const BAD_INPUT =
  /Value|KeyError|Parse|Syntax|Format|Validation|Decode|Invalid|Expired|DoesNotExist|NotFound|JWT|Signature/;
const BLAMES_INPUT = /Validation|BadRequest|BadParameter|Invalid/;
const MAKES_ERROR = /^\(?(?:[\w$]+\.)*[A-Z]|Error|Err[A-Z]|fail|abort/;
/** These end a program or a loop, or mark a method for subclasses. They refuse nothing. */
const NO_REFUSAL =
  /(?:^|\.)(?:exit|Exit|SystemExit|Stop(?:Async)?Iteration|NotImplemented\w*|UnsupportedOperation\w*|AssertionError|KeyboardInterrupt|EOF\w*)$/;
const HAS_WORDS = /\p{L}{2}/u;
const REDIRECT = /^30[1237]$/;

type Written = Failure &
  Partial<Guard> & {
    /** What gets past the last guard before it. */
    otherwise?: string;
  };

/** Every way in which the product's code refuses, fails or leaves early. */
export function readBranches(repository: Pick<Repository, 'code' | 'reach' | 'linesOf'>): Branch[] {
  const { code, reach, linesOf } = repository;
  const declaredBy = errorReader(repository);
  return [...code.files.values()]
    .filter(({ file }) => !reach.isTestCode(file))
    .flatMap((facts) =>
      failuresIn(facts).flatMap((failure) => {
        const unit = reach.units.at(facts.file, failure.line);
        if (!unit) return [];
        const { status, message, messages } = declaredBy(facts.file, failure);
        const passed =
          failure.condition === undefined &&
          facts.guards.findLast((one) => one.from === failure.from && one.endLine < failure.line);
        return branchOf(
          {
            ...failure,
            otherwise: passed ? opposite(passed.condition) : undefined,
            status: failure.status ?? status,
            message: failure.message ?? message,
          },
          unit,
          linesOf(facts.file),
          messages,
        );
      }),
    );
}

function failuresIn({ guards, throws }: FileFacts): Written[] {
  const exits = new Set(
    guards.flatMap(({ line, endLine }) => throws.findLast((one) => line <= one.line && one.line <= endLine) ?? []),
  );
  return [...guards, ...throws.filter((one) => !exits.has(one))]
    .filter(
      ({ error = '', status = 400 }) => !NO_REFUSAL.test(error) && (status >= 400 || REDIRECT.test(String(status))),
    )
    .sort((a, b) => a.line - b.line);
}

function branchOf(failure: Written, unit: Unit, lines: string[], declared: string[]): Branch {
  const { line, endLine = line, error, outcome, exit } = failure;
  const message = HAS_WORDS.test(failure.message ?? '') ? failure.message : undefined;
  const redirects = REDIRECT.test(String(failure.status)) || /redirect/i.test(error ?? '');
  const { condition = failure.condition, clause } = failure.opener ?? {};
  const branch = {
    ...{ file: unit.file, line, endLine, unit, error, message, declared, clause },
    condition: condition ?? (clause ? undefined : failure.otherwise),
    status: redirects ? undefined : failure.status,
    origin: condition && originOf(condition, line, unit, lines),
    returns: outcome === 'return' || redirects ? (exit ?? error) : undefined,
  };
  return { ...branch, relays: relays(branch), provedBy: [], maybeBy: [] };
}

function relays({
  status,
  condition = '',
  clause = '',
  message,
  error = '',
  returns,
}: Omit<Branch, 'relays' | 'provedBy' | 'maybeBy'>): boolean {
  if (status !== undefined) return status === 500;
  if (BLAMES_INPUT.test(error)) return false;
  if (returns === undefined && !message && !MAKES_ERROR.test(error)) return true;
  return (
    CALL_FAILED.test(condition) || ANSWER_FAILED.test(condition) || (CATCH.test(clause) && !BAD_INPUT.test(clause))
  );
}

/** Go's `v, ok := m[k]; ok` keeps its first half. */
function opposite(condition: string): string {
  return /; \w+$/.test(condition) ? condition.replace(/\w+$/, '!$&') : `not (${condition})`;
}
