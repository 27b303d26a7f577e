import { memoise } from '../../../core/memoise.js';
import { BUILT_IN } from '../facts/walker.js';
import type { Module } from '../modules/types.js';
import type { Chain, CodeSymbol, FileFacts, Link } from '../types.js';
import { Ambient } from './ambient.js';
import { Classes } from './classes.js';
import { type Binding, isModule, type Names } from './names.js';
import { isType, type Symbols } from './symbols.js';

/** `exact` rules out subclasses. `inherited` starts the search for a member above the class. */
type Instance = { of: CodeSymbol; exact?: boolean; inherited?: boolean };
type Value = Binding | Instance | typeof FOREIGN | typeof UNKNOWN;

/** Declared outside the workspace, so that its members are not ours. What it returns may be. */
const FOREIGN = { origin: 'foreign' };
const UNKNOWN = { origin: 'unknown' };
const COMPUTED = 'modules are loaded by a computed name';
const GLOBAL_OBJECT = /^(window|global(This)?)$/;
const MAX_VALUES = 50;
const STEP = /\(\)|\{\}|[^.(){}]+/g;

const isSymbol = (value: Value): value is CodeSymbol => 'kind' in value;
const isInstance = (value: Value): value is Instance => 'of' in value;

/** Follows a chain, step by step, from the names in scope to the symbols that it uses. */
export class Resolver {
  readonly classes: Classes;
  readonly ambient: Ambient;

  constructor(
    private readonly symbols: Symbols,
    private readonly names: Names,
  ) {
    this.ambient = new Ambient(symbols, names);
    this.classes = new Classes(symbols, (scope, name) =>
      this.follow(scope, `${name}{}`, []).flatMap((value) => (isInstance(value) ? value.of : [])),
    );
  }

  /** All that running the chain uses. */
  private links(scope: CodeSymbol, chain: Chain): Link[] {
    if (chain.startsWith('files:'))
      return [{ to: this.ambient.loadedByPath(chain.slice('files:'.length)), widened: COMPUTED }];
    const links: Link[] = [];
    for (const value of this.follow(scope, chain, links)) this.consume(value, links);
    return links;
  }

  /** `links` for the chains of one file. Most mean the same all through it, and are followed once. */
  linksIn({ symbols, language }: FileFacts): (scope: CodeSymbol, chain: Chain) => Link[] {
    const inner = new Set(symbols.filter(({ parent }) => parent).map(({ name }) => name));
    const within = memoise((scope: CodeSymbol) => memoise((chain: Chain) => this.links(scope, chain)));
    const anywhere = within(symbols[0] as CodeSymbol);
    return (scope, chain) => {
      const { root } = this.stepsOf(chain);
      const isLocal = root !== '?' && (language === 'java' || root === 'this' || root[0] === '@' || inner.has(root));
      return isLocal ? within(scope)(chain) : anywhere(chain);
    };
  }

  /** The public methods of the object that the chain gives, if `callee` is not the workspace's own. */
  handedOver(scope: CodeSymbol, chain: Chain, callee: Chain): Link[] {
    if (this.follow(scope, callee, [])[0] !== FOREIGN) return [];
    return this.follow(scope, chain, [])
      .flatMap((value) => this.contentsOf(value))
      .filter(isInstance)
      .map(({ of }) => ({
        to: this.classes.publicMethods(of),
        widened: `\`${callee}\` is handed a \`${of.name}\`, and may call its methods`,
      }));
  }

  private contentsOf(value: Value, depth = 0): Value[] {
    if (depth > 3 || !isSymbol(value) || !(value.kind === 'constant' || value.kind === 'field')) return [value];
    return this.typeOf(value).flatMap((one) => this.contentsOf(one, depth + 1));
  }

  /** What the chain's last name means. */
  meaning(scope: CodeSymbol, chain: Chain): CodeSymbol[] {
    return this.follow(scope, chain.replace(/(\(\)|\{\})+$/, ''), []).flatMap((value) => {
      if (!isModule(value)) return isSymbol(value) ? value : [];
      const main = this.names.exported(value, 'default').filter(isSymbol);
      return main.length > 0 ? main : value.files.flatMap((file) => this.symbols.files.get(file)?.symbols[0] ?? []);
    });
  }

  private follow(scope: CodeSymbol, chain: Chain, links: Link[]): Value[] {
    const { root, steps } = this.stepsOf(chain);
    let values = root.startsWith('module:') ? this.byPath(scope, root, steps, links) : this.root(scope, root, links);
    for (const step of steps) {
      if (values.length === 1) values = this.step(scope, values[0] as Value, step, links);
      else values = [...new Set(values.flatMap((value) => this.step(scope, value, step, links)))].slice(0, MAX_VALUES);
    }
    return values;
  }

  private readonly stepsOf = memoise((chain: Chain) => {
    const steps: string[] = chain.match(STEP) ?? [];
    return { root: steps.shift() ?? '?', steps };
  });

  private step(scope: CodeSymbol, value: Value, step: string, links: Link[]): Value[] {
    if (step === '()') return this.called(value, links);
    return step === '{}' ? this.instancesOf(scope, value) : this.member(scope, value, step, links);
  }

  private byPath(scope: CodeSymbol, root: string, steps: string[], links: Link[]): Value[] {
    const path = [root.slice('module:'.length), ...steps].join('.');
    if (!path.includes('*')) return [this.names.moduleOf(scope.file, root.slice('module:'.length)) ?? FOREIGN];
    links.push({
      to: this.ambient.loadedByName(path.replace(/\*.*/, '*')),
      widened: COMPUTED,
    });
    return [];
  }

  private root(scope: CodeSymbol, name: string, links: Link[]): Value[] {
    if (name === '?') return [UNKNOWN];
    if (name === BUILT_IN) return [FOREIGN];
    if (name === 'this') {
      const owner = scope.kind === 'class' ? scope : this.symbols.ownerOf(scope);
      return owner ? [{ of: owner }] : [UNKNOWN];
    }
    if (name.startsWith('@')) {
      const fixtures = this.ambient.fixtures(scope, name.slice(1));
      return fixtures.length > 0 ? fixtures.flatMap((fixture) => this.called(fixture, links)) : [UNKNOWN];
    }
    const facts = this.symbols.factsOf(scope);
    const found = this.local(scope, name, links) ?? this.names.global(facts, name);
    if (found.length > 0) return found;
    const ambient = this.ambient.autoImported(facts, name);
    if (ambient.length > 0) return ambient;
    // Python binds names in more ways than are read, and a script may keep its own values on the global object.
    const isOurs = facts.language === 'python' ? !this.names.isImported(facts, name) : GLOBAL_OBJECT.test(name);
    return [isOurs ? UNKNOWN : FOREIGN];
  }

  private local(scope: CodeSymbol, name: string, links: Link[]): Value[] | undefined {
    const { language } = this.symbols.factsOf(scope);
    for (let outer = scope; outer.parent !== undefined; outer = this.symbols.parentOf(outer) as CodeSymbol) {
      const declared = this.symbols.namesIn(outer).get(name);
      if (declared) return declared;
      if (!isType(outer)) continue;
      const inClassBody =
        language === 'python' &&
        (scope === outer || (scope.kind === 'field' && this.symbols.parentOf(scope) === outer));
      if (inClassBody && scope.name !== name && this.symbols.membersOf(outer).has(name))
        return this.symbols.membersOf(outer).get(name);
      if (language === 'java' && this.classes.member(this.classes.lineage(outer), name))
        return this.member(scope, { of: outer }, name, links);
    }
    return undefined;
  }

  private consume(value: Value, links: Link[]): void {
    if (isSymbol(value)) links.push({ to: [value] });
    else if (isModule(value)) links.push(...this.wholeModule(value));
  }

  private readonly wholeModule = memoise((module: Module): Link[] => {
    const exported = (name: string) => this.names.exported(module, name).filter(isSymbol);
    const others = this.names.exportedNames(module).filter((name) => name !== 'default');
    return [{ to: exported('default') }, { to: others.flatMap(exported), widened: 'the module is used as a whole' }];
  });

  /** What a symbol returns or holds. */
  private readonly typeOf = memoise(
    (symbol: CodeSymbol): Value[] => (symbol.type ? this.held(symbol, symbol.type) : [UNKNOWN]),
    [UNKNOWN],
  );

  private held(scope: CodeSymbol, chain: Chain): Value[] {
    const values = this.follow(scope, chain, []).filter((value) => value !== scope);
    return values.length > 0 ? values : [UNKNOWN];
  }

  private readonly fieldOf = memoise((owner: CodeSymbol) =>
    memoise((chain: Chain): Value[] => this.held(owner, chain), [UNKNOWN]),
  );

  private called(value: Value, links: Link[]): Value[] {
    if (isModule(value))
      return this.names
        .exported(value, 'default')
        .filter(isSymbol)
        .flatMap((one) => this.called(one, links));
    if (isInstance(value)) links.push({ to: [value.of] });
    if (!isSymbol(value)) return [UNKNOWN];
    links.push({ to: [value] });
    if (value.kind === 'class') return [{ of: value, exact: true }];
    return value.kind === 'function' || value.kind === 'method' ? this.typeOf(value) : [UNKNOWN];
  }

  private instancesOf(scope: CodeSymbol, value: Value): Value[] {
    if (isSymbol(value) && isType(value)) return [{ of: value }];
    // In TypeScript, a type that is not found may be an alias of one of ours.
    const { language } = this.symbols.factsOf(scope);
    return [value === FOREIGN && language !== 'typescript' ? FOREIGN : UNKNOWN];
  }

  private member(scope: CodeSymbol, value: Value, name: string, links: Link[]): Value[] {
    if (value === FOREIGN) return [FOREIGN];
    if (isModule(value)) return this.moduleMember(scope, value, name, links);
    if (isInstance(value)) return this.instanceMember(scope, value, name, links);
    if (isSymbol(value)) return this.symbolMember(scope, value, name, links);
    const to = this.classes.byName(this.symbols.factsOf(scope).language, name);
    if (to) links.push({ to, widened: `the receiver of \`${name}\` has no known type`, dispatched: true });
    return [UNKNOWN];
  }

  private moduleMember(scope: CodeSymbol, module: Module, name: string, links: Link[]): Value[] {
    const found = this.names.exported(module, name);
    if (found.length > 0) return found;
    if (name === 'then' || name.includes('*')) this.consume(module, links);
    const main = this.names.exported(module, 'default').filter(isSymbol);
    return main.length > 0 ? main.flatMap((one) => this.member(scope, one, name, links)) : [UNKNOWN];
  }

  private symbolMember(scope: CodeSymbol, symbol: CodeSymbol, name: string, links: Link[]): Value[] {
    const own = this.classes.member(this.classes.lineage(symbol), name);
    // A Python class method is handed the class, and may create it.
    const isEnum = symbol.bases?.some((base) => /Enum$|Flag$/.test(base));
    if (!own?.symbols.length || isEnum || own.symbols[0]?.decorators?.includes('classmethod'))
      links.push({ to: [symbol] });
    if (own?.symbols.length) return own.symbols;
    if (isType(symbol)) return own?.held ? this.fieldOf(own.owner)(own.held) : [UNKNOWN];
    const isValue =
      symbol.kind === 'constant' || symbol.kind === 'field' || /property$/.test(symbol.decorators?.[0] ?? '');
    const held = isValue ? this.typeOf(symbol) : [UNKNOWN];
    return held.flatMap((one) =>
      this.member(scope, isSymbol(one) && one.kind === symbol.kind ? UNKNOWN : one, name, links),
    );
  }

  private instanceMember(scope: CodeSymbol, { of, exact, inherited }: Instance, name: string, links: Link[]): Value[] {
    if (name === 'super') return [{ of, exact: true, inherited: true }];
    const lineage = this.classes.lineage(of).slice(inherited ? 1 : 0);
    if (name.includes('*')) {
      const members = [...lineage, ...this.classes.subtypes(of)].flatMap((type) => this.symbols.allMembersOf(type));
      const to = members.filter((one) => one.name.startsWith(name.slice(0, name.indexOf('*'))));
      links.push({ to, widened: 'a method is chosen by a computed name', dispatched: true });
      return [UNKNOWN];
    }
    const found = this.classes.member(lineage, name);
    // Nothing overrides a nested type. It may be a base class, and the subclasses cannot be known before their bases.
    if (found?.symbols.length && found.symbols.every(isType)) return found.symbols;
    const overrides = exact ? [] : this.classes.overrides(of, name);
    const isOnlyOne = of.kind === 'interface' && overrides.length === 1;
    if (overrides.length > 0)
      links.push({
        to: overrides,
        dispatched: true,
        widened: isOnlyOne ? undefined : `\`${of.name}.${name}\` has other implementations`,
      });
    const isStructural = of.file.endsWith('.py') && of.bases?.some((base) => base.endsWith('Protocol'));
    if (!found || isStructural) return inherited ? [FOREIGN] : this.member(scope, UNKNOWN, name, links);
    if (found.held === undefined || found.symbols.some(({ kind }) => kind === 'method')) return found.symbols;
    links.push({ to: found.symbols });
    return this.fieldOf(found.owner)(found.held);
  }
}
