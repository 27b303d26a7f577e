import type { Chain, CodeSymbol, FileFacts, Import } from '../types.js';
import { type Syntax, TOO_DEEP } from './syntax.js';
import { isLiteral, isString, lastName, operatorOf, pathOf } from './values.js';

/** Reads one type of node, and says what its value is. Children are visited only if the visitor does so. */
// biome-ignore lint/suspicious/noConfusingVoidType: statements have no value
export type Visitor = (node: Syntax, walk: Walker) => Chain | undefined | void;
export type Visitors = Record<string, Visitor>;

/** A call, a construction, a decorator or an annotation, in any language. */
export interface Call {
  node: Syntax;
  callee: Chain;
  /** The last name of the callee, as written. */
  name: string;
  receiver?: Syntax;
  args: Syntax[];
  /** What a decorator or an annotation stands on. */
  decorates?: CodeSymbol;
}

type Declaration = Pick<CodeSymbol, 'name' | 'kind'> & Partial<CodeSymbol>;
type Scope = { names: Map<string, { chain: Chain; value?: Syntax }>; isFunction: boolean };

const BRANCH =
  /^(if|for|for_in|enhanced_for|while|do)_statement$|^(elif|catch|except|case|if|for_in)_clause$|^(ternary|conditional)_expression$|^(switch|expression|type|communication)_case$|^switch_label$|^boolean_operator$/;
const EXIT_OR_IF = /^(if|throw|raise|return)_statement$|^(elif|catch|except)_clause$/;
const SHORT_CIRCUITS = new Set(['&&', '||', '??']);
/** A string, a list or the like, whose methods are the language's own. */
export const BUILT_IN = '#';
const MAX_CHAIN = 160;

/** One pass over a file. A language's visitors tell it what is declared, bound, imported and used. */
export class Walker {
  readonly calls: Call[] = [];
  readonly strings: Syntax[] = [];
  /** Each `if`, `catch`, `throw` and `return`. */
  readonly flow: Syntax[] = [];
  /** The node that declares each symbol but the module. */
  readonly nodes = new Map<CodeSymbol, Syntax>();
  /** Somewhere in the file, a method is chosen by a name that a variable holds. */
  picksByName = false;
  hasJsx = false;
  private from = 0;
  private readonly scopes: Scope[] = [{ names: new Map(), isFunction: false }];
  private readonly seen = new Set<string>();
  private readonly readers = new Map<string, Visitor>();
  private returns: Chain[] = [];

  constructor(
    readonly facts: FileFacts,
    private readonly visitors: Visitors,
  ) {}

  get symbol(): CodeSymbol {
    return this.facts.symbols[this.from] as CodeSymbol;
  }

  /** The code runs when the file is loaded. */
  get atLoad(): boolean {
    return !this.scopes.some((scope) => scope.isFunction);
  }

  get enclosingClass(): CodeSymbol | undefined {
    let symbol: CodeSymbol | undefined = this.symbol;
    while (symbol && symbol.kind !== 'class') symbol = this.facts.symbols[symbol.parent ?? -1];
    return symbol;
  }

  /** Visits the head of a longer chain, which is recorded with it. */
  read(node: Syntax | undefined): Chain {
    if (!node) return '?';
    node.from = this.from;
    const chain = this.readerOf(node.type)(node, this) || '?';
    node.chain = chain.length > MAX_CHAIN ? this.cut(chain, node) : chain;
    return node.chain;
  }

  /** Visits a whole expression or statement. */
  use(node: Syntax | undefined): Chain {
    const chain = this.read(node);
    if (node && !(node.type === 'identifier' && chain !== node.text && this.isOwnLocal(node.text)))
      this.refer(chain, node);
    return chain;
  }

  useAll(nodes: Syntax[]): undefined {
    for (const node of nodes) this.use(node);
  }

  refer(target: Chain, node: Pick<Syntax, 'line'>): void {
    if (target[0] === '?' && !target.includes('.')) return;
    if (target === 'this' || (target[0] === BUILT_IN && !target.includes(').'))) return;
    const { line } = node;
    const key = `${this.from} ${line} ${target}`;
    if (this.seen.has(key)) return;
    this.seen.add(key);
    const atLoad = this.from !== 0 && target.includes('()') && this.atLoad;
    this.facts.references.push({ target, line, from: this.from, ...(atLoad && { atLoad }) });
  }

  call(node: Syntax, callee: Chain, parts: { name?: string; receiver?: Syntax; args: Syntax[] }): Chain {
    this.calls.push({ node, callee, ...parts, name: parts.name ?? lastName(callee) });
    this.useAll(parts.args);
    return `${callee}()`;
  }

  /** Visits a decorator or annotation of the current symbol. It is a call of that symbol even without brackets. */
  decorate(node: Syntax, written = node.text): void {
    const first = this.calls.length;
    const chain = this.use(node);
    const call = this.calls.slice(first).find((one) => one.node === node);
    if (call) call.decorates = this.symbol;
    else {
      const receiver = node.field('object');
      this.calls.push({ node, callee: chain, name: lastName(chain), receiver, args: [], decorates: this.symbol });
      this.refer(`${chain}()`, node);
    }
    this.symbol.decorators = [...(this.symbol.decorators ?? []), written.slice(0, 300).replace(/\s+/g, ' ')];
  }

  /** Declares a symbol that spans `node`, and runs `body` inside it. */
  declare(node: Syntax, declaration: Declaration, body?: (symbol: CodeSymbol) => void): CodeSymbol {
    const { file, symbols } = this.facts;
    const outer = this.from;
    const span = { file, line: node.line, endLine: node.endLine };
    const symbol: CodeSymbol = { ...span, parent: outer, exported: false, complexity: 1, ...declaration };
    if (!symbol.owner && this.scopes.length > 1) this.bind(symbol.name, symbol.name);
    this.from = symbols.push(symbol) - 1;
    this.nodes.set(symbol, node);
    body?.(symbol);
    this.from = outer;
    return symbol;
  }

  block(body: () => void, isFunction = false): undefined {
    this.scopes.push({ names: new Map(), isFunction });
    body();
    this.scopes.pop();
  }

  /** Runs a function's body, and gives what it returns if that is always the same. */
  function(body: () => void): Chain | undefined {
    const outer = this.returns;
    this.returns = [];
    this.block(body, true);
    const [first, ...others] = this.returns;
    this.returns = outer;
    return first?.[0] !== '?' && others.every((chain) => chain === first) ? first : undefined;
  }

  returned(chain: Chain): undefined {
    this.returns.push(chain);
  }

  bind(name: string, chain: Chain, value?: Syntax): void {
    this.scopes.at(-1)?.names.set(name, { chain, value });
  }

  /** Gives a local a new value, and says whether it was one. With two different values, it holds an unknown one. */
  assign(name: string, chain: Chain, value?: Syntax): boolean {
    const local = this.scopes.findLast((scope, depth) => depth > 0 && scope.names.has(name))?.names.get(name);
    if (!local) return false;
    // Later uses of the name no longer lead to the function that was declared by it.
    if (local.chain === name && value) this.refer(name, value);
    if (local.chain !== chain && !local.chain.endsWith('{}')) local.chain = '?';
    local.value = local.value && isString(local.value) ? undefined : (local.value ?? value);
    return true;
  }

  lookUp(node: Syntax): Chain {
    const name = node.text;
    const local = this.scopes.findLast((scope) => scope.names.has(name))?.names.get(name);
    node.value = local?.value;
    return local?.chain ?? name;
  }

  /** Notes the value of a constant or field, and what later uses of its name stand for. */
  constant(name: Syntax, value: Syntax | undefined): void {
    if (!value || !isLiteral(value)) return;
    const text = value.end - value.start < MAX_CHAIN ? pathOf(value) : undefined;
    this.facts.constants.push({ name: name.text, value: value.excerpt(), text, line: name.line });
  }

  field(name: string, chain: Chain | undefined): void {
    const owner = this.enclosingClass;
    if (!owner || name === '__proto__') return;
    owner.fields ??= {};
    const earlier = Object.hasOwn(owner.fields, name) ? owner.fields[name] : undefined;
    if (!earlier?.endsWith('{}')) owner.fields[name] = earlier && earlier !== chain ? '?' : (chain ?? '?');
  }

  import(node: Syntax, what: Omit<Import, 'line' | 'from'>): void {
    this.facts.imports.push({ ...what, line: node.line, from: this.from });
  }

  private cut(chain: Chain, node: Syntax): Chain {
    this.refer(chain, node);
    return '?';
  }

  private isOwnLocal(name: string): boolean {
    return this.scopes.findLast((scope) => scope.isFunction || scope.names.has(name))?.names.has(name) ?? false;
  }

  private readerOf(type: string): Visitor {
    const known = this.readers.get(type);
    if (known) return known;
    const visit: Visitor = type === TOO_DEEP ? words : (this.visitors[type] ?? ((node) => this.useAll(node.children)));
    const [isBranch, isFlow] = [BRANCH.test(type), EXIT_OR_IF.test(type)];
    const reader: Visitor = (node) => {
      if (isBranch || (type === 'binary_expression' && SHORT_CIRCUITS.has(operatorOf(node)))) this.symbol.complexity++;
      if (isFlow) this.flow.push(node);
      else if (isString(node)) this.strings.push(node);
      return visit(node, this);
    };
    this.readers.set(type, reader);
    return reader;
  }
}

/** The same visitor for several types of node. */
export function each(types: string, visitor: Visitor): Visitors {
  return Object.fromEntries(types.split(' ').map((type) => [type, visitor]));
}

const words: Visitor = (node, walk) => {
  for (const { 0: word, index } of node.text.matchAll(/\.?[A-Za-z_$][\w$]*/g))
    walk.refer(word[0] === '.' ? `?${word}` : word, { line: node.lineAt(index) });
};

export const builtIn: Visitor = (node, walk) => walk.useAll(node.children) ?? BUILT_IN;
export const skip: Visitor = () => undefined;
export const scoped: Visitor = (node, walk) => walk.block(() => walk.useAll(node.children));

/** For brackets, `await` and the like, which have the value of what they hold. */
export const transparent: Visitor = (node, walk) => walk.read(node.children[0]);
