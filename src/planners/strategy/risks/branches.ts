import type { Failure, FileFacts, Guard } from '../../../evidence/code/types.js';
import type { Repository } from '../evidence.js';
import type { Branch } from '../proof/branch.js';
import type { Unit } from '../reach/units.js';
import { type Declared, errorReader } from './errors.js';

const CALL_FAILED = /^(?:.*; )?(?:\w*[eE]rr(?:or)?\w* !==? (?:nil|null)|err(?:or)?)(?: &&.*)?$/;
const MAKES_ERROR = /^\(?(?:[\w$]+\.)*[A-Z]|Error|Err[A-Z]|fail|abort/;
/** These end a program or a loop, or mark a method for subclasses. They refuse nothing. */
const NO_REFUSAL =
  /(?:^|\.)(?:exit|Exit|SystemExit|Stop(?:Async)?Iteration|NotImplemented\w*|UnsupportedOperation\w*|AssertionError|KeyboardInterrupt|EOF\w*)$/;
const HAS_WORDS = /\p{L}{2}/u;
const REDIRECT = /^30[1237]$/;

type Written = Failure & Partial<Guard>;

/** Every way in which the product's code refuses, fails or leaves early. */
export function readBranches(repository: Pick<Repository, 'code' | 'reach' | 'linesOf'>): Branch[] {
  const { code, reach } = repository;
  const declaredBy = errorReader(repository);
  return [...code.files.values()]
    .filter(({ file }) => !reach.isTestCode(file))
    .flatMap((facts) =>
      failuresIn(facts).flatMap((failure) => {
        const unit = reach.units.at(facts.file, failure.line);
        return unit ? branchOf(failure, unit, declaredBy(facts.file, failure)) : [];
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

function branchOf(failure: Written, unit: Unit, { messages: declared, bases, ...own }: Declared): Branch {
  const { line, endLine = line, error, outcome, exit, exitLine, status = own.status, message = own.message } = failure;
  const redirects = REDIRECT.test(String(status)) || /redirect/i.test(error ?? '');
  const { condition = failure.condition, clause } = failure.opener ?? {};
  const branch = {
    ...{ file: unit.file, line, endLine, unit, error, declared, bases, condition, clause },
    exitLine: exitLine === line ? undefined : (exitLine ?? line),
    message: HAS_WORDS.test(message ?? '') ? message : undefined,
    status: redirects ? undefined : status,
    returns: outcome === 'return' || redirects ? (exit ?? error) : undefined,
  };
  return { ...branch, relays: relays(branch) };
}

function relays({ status, condition = '', message, error = '', returns }: Omit<Branch, 'relays'>): boolean {
  if (status !== undefined) return status === 500;
  return (returns === undefined && !message && !MAKES_ERROR.test(error)) || CALL_FAILED.test(condition);
}
