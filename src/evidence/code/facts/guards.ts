import type { Failure, FileFacts, Guard } from '../types.js';
import { type BranchSyntax, branchAt, openerOf, statementsOf } from './branches.js';
import { isErrorClass } from './errors.js';
import { statusNamed } from './statuses.js';
import type { Syntax } from './syntax.js';
import { isString, stringOf } from './values.js';
import type { Call, Walker } from './walker.js';

const ABORTS = /^(panic|abort|exit|Exit|Fatal\w*|fail|throw)$/;
const MAKES_GO_ERROR = /(^|\.)(errors\.(New|Wrap\w*)|Errorf|New\w*Error\w*|\w+Error)$/;
const GO_ERROR_VALUE = /^(?:\w+\.)?(?:err|[Ee]rr[A-Z]\w*|\w+Err)$/;
const LOGS = /(^|\.)(s?log|logger|logging|console)\b/i;
const TAKES_STATUS = /status|code|error|exception|abort|throw|respon|reply|redirect|json|header|fail|send/i;
const NESTED_CODE = /function|lambda|func_literal|^(if|for|while|try|switch)_statement$/;

/** The conditions, guards and thrown errors of a walked file. */
export function readGuards(walk: Walker): Pick<FileFacts, 'conditions' | 'guards' | 'throws' | 'catches'> {
  const calls = new Map(walk.calls.map((call) => [call.node, call]));
  const isGo = walk.facts.language === 'go';
  const conditions: FileFacts['conditions'] = [];
  const guards: Guard[] = [];
  const throws: Failure[] = [];
  for (const node of walk.flow) {
    const branch = branchAt(node);
    if (branch && !branch.isTernary) {
      conditions.push({ line: node.line, condition: branch.condition });
      guards.push(...guardOf(node, branch, calls, isGo));
    } else if (node.type.endsWith('_clause')) continue;
    else if (isThrow(node) || (isGo ? makesError(node, calls) : returnsNewError(node, calls)))
      throws.push({ ...failureOf(node, [node], calls), ...openerOf(node) });
  }
  const catches = [
    ...walk.flow.filter(({ type }) => type.endsWith('_clause') && type !== 'elif_clause'),
    ...walk.calls.flatMap(({ name, node }) => (/^(?:catch|recover|suppress)$/.test(name) ? node : [])),
  ];
  return { conditions, guards, throws, catches: catches.map(({ line }) => line) };
}

type Calls = Map<Syntax, Call>;

function guardOf(node: Syntax, { body, condition }: BranchSyntax, calls: Calls, isGo: boolean): Guard[] {
  const statements = statementsOf(body);
  const last = statements.at(-1);

  // What a nested branch answers is that branch's guard.
  if (!last || NESTED_CODE.test(last.type)) return [];
  const aborts = ABORTS.test(calls.get(last.children[0] ?? last)?.name ?? '');
  const returns = last.type === 'return_statement';
  // A bare `return` says nothing itself: the statement before it does.
  const before = returns && last.children.length === 0 ? statements.at(-2) : undefined;
  const telling = before && !isLogging(before, calls) && !NESTED_CODE.test(before.type) ? before : last;
  const failure = failureOf(node, [telling], calls);
  // A method that is named like a status may be a setter, unless the function ends with it.
  const responds = failure.status && !statusNamed(calls.get(last.children[0] ?? last)?.name ?? '', false);
  if (!returns && !aborts && !isThrow(last) && !responds) return [];
  const fails = aborts || isThrow(last) || (isGo ? returnsError(last, calls) : handsOnError(failure));
  const outcome = fails ? 'throw' : failure.status ? 'respond' : 'return';
  const said = outcome === 'return' ? { ...failure, error: undefined } : failure;
  return [{ ...said, endLine: body.endLine, condition, outcome, exit: telling.excerpt(), exitLine: telling.line }];
}

function isThrow({ type }: Syntax): boolean {
  return type === 'throw_statement' || type === 'raise_statement';
}

function returnsError(statement: Syntax, calls: Calls): boolean {
  return statement.type === 'return_statement' && (makesError(statement, calls) || passesError(statement));
}

function handsOnError({ status, error = '' }: Failure): boolean {
  return !status && isErrorClass(error);
}

function returnsNewError(statement: Syntax, calls: Calls): boolean {
  const [value] = statement.type === 'return_statement' ? statement.children : [];
  const made = [value, ...((value && calls.get(value)?.args) ?? [])];
  return made.some((node) => node?.type === 'new_expression' && isErrorClass(calls.get(node)?.name ?? ''));
}

function isLogging(statement: Syntax, calls: Calls): boolean {
  return LOGS.test(calls.get(statement.children[0] ?? statement)?.callee ?? '');
}

function makesError(statement: Syntax, calls: Calls): boolean {
  const value = statement.children[0]?.children.at(-1);
  if (!value) return false;
  const callee = calls.get(value.field('operand') ?? value)?.callee;
  return callee ? MAKES_GO_ERROR.test(callee) : /\b[Ee]rr[A-Z]/.test(value.text) && passesError(statement);
}

function passesError(statement: Syntax): boolean {
  return GO_ERROR_VALUE.test(statement.children[0]?.children.at(-1)?.text ?? '');
}

function failureOf(place: Syntax, statements: Syntax[], calls: Calls): Failure {
  const nodes = statements.flatMap((statement) => statement.descendants(({ type }) => NESTED_CODE.test(type)));
  const made = nodes.flatMap((node) => calls.get(node) ?? []);
  const strings = nodes.filter((node) => isString(node) && node.role !== 'key');
  const sentence = strings.find(({ text }) => text.includes(' ')) ?? strings[0];
  const whole = sentence?.parent && /^(binary|concatenated)_/.test(sentence.parent.type) ? sentence.parent : sentence;
  const message = stringOf(whole ?? made[0]?.args[0], (part) => `{${part.excerpt(40)}}`);
  // In `done(new TokenError())` the error is what is handed on.
  const call = made.find(({ node, name }) => node.type === 'new_expression' && isErrorClass(name)) ?? made[0];
  const thrown = nodes[1]?.type === 'expression_list' ? nodes[1].children.at(-1) : nodes[1];
  const owner = call?.receiver && call.receiver.children.length === 0 ? `${call.receiver.text}.` : '';
  return {
    line: place.line,
    from: place.from,
    error: call ? owner + call.name : thrown?.excerpt(80),
    status: statusOf(nodes, made),
    message: message?.slice(0, 300),
  };
}

function statusOf(nodes: Syntax[], made: Call[]): number | undefined {
  const isResponse = made.some(({ callee }) => TAKES_STATUS.test(callee));
  for (const node of nodes) {
    if (node.children.length > 0 || isString(node.parent ?? node)) continue;
    const { text, parent } = node;
    const endsTuple = parent?.type === 'expression_list' && parent.children[1] === node;
    if (/^[2-5]\d\d$/.test(text) && (isResponse || endsTuple || /^status/i.test(parent?.text ?? '')))
      return Number(text);
    const status = statusNamed(
      text,
      /\b(res|resp|response|json|html|http\w*|status\w*|ResponseEntity)\./i.test(parent?.excerpt(60) ?? ''),
    );
    if (status) return status;
  }
  return undefined;
}
