import { groupBy } from '../../../core/group-by.js';
import { memoise, once } from '../../../core/memoise.js';
import { lastName } from '../facts/values.js';
import { dialectOf } from '../parser.js';
import { exampleFolderOf, isTestPath } from '../paths.js';
import type { Chain, CodeSymbol, Language } from '../types.js';
import { isType, type Symbols } from './symbols.js';

/** Base classes from outside the workspace that call none of a subclass's ordinary methods. */
const INERT_BASES =
  /^(object|ABC|Generic|Protocol|NamedTuple|TypedDict|\w*Enum|\w*(Error|Exception|TestCase)|Serializable|\w*Mutex)$/;

/** Inheritance, and the methods that a call may land on. */
export class Classes {
  constructor(
    private readonly symbols: Symbols,
    private readonly resolveType: (scope: CodeSymbol, name: Chain) => CodeSymbol[],
  ) {}

  /** The type, then all that it inherits from, nearest first. */
  readonly lineage = memoise((type: CodeSymbol): CodeSymbol[] => {
    const line = new Set([type]);
    for (const one of line) for (const base of this.basesOf(one).flat()) line.add(base);
    return [...line];
  }, []);

  /** Code outside the workspace may call methods that the type has. */
  hasForeignBase(type: CodeSymbol): boolean {
    return this.lineage(type).some((one) =>
      one.bases?.some((base, at) => this.basesOf(one)[at]?.length === 0 && !INERT_BASES.test(lastName(base))),
    );
  }

  /** The first of the types that has the member, with its symbols and the chain that a field holds. */
  member(types: CodeSymbol[], name: string): { owner: CodeSymbol; symbols: CodeSymbol[]; held?: Chain } | undefined {
    const owner = types.find((one) => this.symbols.membersOf(one).has(name) || Object.hasOwn(one.fields ?? {}, name));
    if (!owner) return undefined;
    const held = Object.hasOwn(owner.fields ?? {}, name) ? owner.fields?.[name] : undefined;
    // A Java overload may stand in any class of the line.
    const holders = owner.file.endsWith('.java') ? types : [owner];
    return { owner, held, symbols: holders.flatMap((one) => this.symbols.membersOf(one).get(name) ?? []) };
  }

  /** What subclasses and implementations put in the member's place. */
  overrides(type: CodeSymbol, name: string): CodeSymbol[] {
    return this.overridesOf(type)(name);
  }

  readonly publicMethods = memoise((type: CodeSymbol): CodeSymbol[] =>
    this.lineage(type)
      .flatMap((one) => this.symbols.allMembersOf(one))
      .filter(({ kind, exported }) => kind === 'method' && exported),
  );

  /** Every method or property of that name that a value of unknown type could have. */
  byName(language: Language, name: string): CodeSymbol[] | undefined {
    return this.methods(dialectOf(language)).get(name);
  }

  /** Its methods are reached only through the code that creates it, so that they need no widening. */
  isLocal(owner: CodeSymbol): boolean {
    return isTestPath(owner.file) || exampleFolderOf(owner.file) !== undefined || (owner.parent !== 0 && !owner.owner);
  }

  private readonly basesOf = memoise((type: CodeSymbol) => {
    const scope = this.symbols.parentOf(type) ?? type;
    return (type.bases ?? []).map((base) => this.resolveType(scope, base).filter((one) => one !== type));
  }, []);

  private readonly overridesOf = memoise((type: CodeSymbol) =>
    memoise((name: string) => {
      const own = this.member(this.lineage(type), name)?.symbols ?? [];
      const found = this.subtypes(type).flatMap((subtype) => this.member(this.lineage(subtype), name)?.symbols ?? []);
      return [...new Set(found)].filter((one) => !own.includes(one));
    }, []),
  );

  readonly subtypes = memoise((type: CodeSymbol) => {
    if (type.kind !== 'interface' || !type.file.endsWith('.go')) return this.descendants().get(type) ?? [];
    const [first = '', ...others] = this.memberNames(type);
    const candidates = (this.goTypes().get(first) ?? []).map((pair) => pair.type);
    return candidates.filter((one) => others.every((name) => this.member(this.lineage(one), name)));
  }, []);

  private readonly types = once(() =>
    [...this.symbols.files.values()].flatMap(({ symbols }) => symbols.filter(isType)),
  );

  private readonly descendants = once(() => {
    const found = new Map<CodeSymbol, CodeSymbol[]>();
    for (const type of this.types().filter((one) => !this.isLocal(one)))
      for (const base of this.lineage(type).slice(1)) found.get(base)?.push(type) ?? found.set(base, [type]);
    return found;
  });

  private readonly methods = memoise((language: Language) => {
    const files = [...this.symbols.files.values()].filter(
      (facts) => dialectOf(facts.language) === language && !isTestPath(facts.file),
    );
    return groupBy(
      files.flatMap(({ symbols }) => symbols.filter((symbol) => symbol.owner && !isType(symbol))),
      (symbol) => {
        const parent = this.symbols.parentOf(symbol) as CodeSymbol;
        const isLoose = parent.kind === 'module' && symbol.owner !== parent.name && !exampleFolderOf(symbol.file);
        return isLoose || (isType(parent) && !this.isLocal(parent)) ? symbol.name : undefined;
      },
    );
  });

  /** Go's types by the names of the methods that they have or embed. */
  private readonly goTypes = once(() => {
    const types = this.types().filter((one) => one.kind === 'class' && one.file.endsWith('.go') && !this.isLocal(one));
    const pairs = types.flatMap((type) => this.memberNames(type).map((name) => ({ name, type })));
    return groupBy(pairs, ({ name }) => name);
  });

  private memberNames(type: CodeSymbol): string[] {
    return [...new Set(this.lineage(type).flatMap((one) => [...this.symbols.membersOf(one).keys()]))];
  }
}
