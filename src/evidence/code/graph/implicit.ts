import { posix } from 'node:path';
import { once } from '../../../core/memoise.js';
import { HTTP_METHOD } from '../frameworks/routers.js';
import { isFixture } from '../languages/python-declarations.js';
import { buildFolderOf, exampleFolderOf, isTestPath } from '../paths.js';
import type { CodeSymbol, FileFacts, Link } from '../types.js';
import type { Resolver } from './resolver.js';
import { isType, type Symbols } from './symbols.js';

const CONSTRUCTOR = /^(constructor|__init__|__new__|__post_init__)$/;
const VIEW = /(View|ViewSet|Resource|RequestHandler|Endpoint)\b/;
const LIFECYCLE = /^((async)?set_?up|(async)?tear_?down)/i;
/** Methods that a language or its standard library calls. */
const PROTOCOL =
  /^(__\w+__|\[.*|to(String|JSON)|valueOf|then|equals|hashCode|compareTo|clone|close|(read|write)Object|String|Error|Unwrap|Is|As|ServeHTTP|RoundTrip|(Un)?[Mm]arshal\w+|Scan|Value|Len|Less|Swap|Read|Write|WriteHeader|Close|Token|read(1|lines?|able|into)?|write|writable|seek(able)?|flush|isatty|fileno)$/;
/** Decorators and annotations that do not hand what they decorate to a framework. */
const PLAIN_DECORATOR =
  /^click\.|^(?:\w+\.)*(\w*property|[gs]etter|deleter|(static|class|abstract)method|wraps|\w*cache\w*|\w*contextmanager|overload|override|final|dataclass|total_ordering|fixture|mark\.\w+|patch\S*|skip\w*|deprecated|Override|Deprecated|SuppressWarnings|SafeVarargs|Nullable|No[nt]Null|Transactional|VisibleForTesting)\b/;
const TEST_ANNOTATION = /^(\w*Test|TestFactory|TestTemplate)\b/;
export const ON_IMPORT = 'it runs when the file is loaded';

/** Uses that no line of the code spells out: constructors, callbacks from frameworks, start-up code. */
export class ImplicitUses {
  constructor(
    private readonly symbols: Symbols,
    private readonly resolver: Resolver,
  ) {}

  /** Each link has the line, in the symbol's own file, that stands for it. */
  of(symbol: CodeSymbol): (Link & { line: number })[] {
    if (isType(symbol)) return this.ofType(symbol).map((link) => ({ ...link, line: symbol.line }));
    const inner = this.symbols.childrenOf(symbol).flatMap((child) => {
      if (child.owner === symbol.name) return { to: [child], line: child.line };
      if (child.name === 'init' && child.file.endsWith('.go')) return { to: [child], line: child.line };
      if (!isRegistered(child)) return [];
      return { to: [child], line: child.line, widened: `\`@${child.decorators?.[0]?.split('(')[0]}\` registers it` };
    });
    if (symbol.kind === 'module') return [...inner, ...this.ofModule(this.symbols.factsOf(symbol))];
    const loose = this.symbols.looseMembersOf(symbol);
    if (loose.length === 0 || symbol.owner) return inner;
    const to = loose.filter(({ name }) => PROTOCOL.test(name) || !this.mentioned().has(name));
    return [...inner, { to, line: symbol.line, widened: unseenCaller(symbol.name) }];
  }

  /** Creating an instance while a file loads runs its constructors. The rest is for the users of that instance. */
  onLoad(link: Link): Link {
    const [type] = link.to;
    if (type?.kind !== 'class') return link;
    const members = this.resolver.classes.lineage(type).flatMap((one) => this.symbols.allMembersOf(one));
    return { ...link, to: members.filter(({ name }) => CONSTRUCTOR.test(name)) };
  }

  /** A bundle may hold any script of the folder that it was built in. */
  behindBuild(file: string): Link {
    const folder = buildFolderOf(file, (path) => this.symbols.files.has(path));
    const to = folder === undefined ? [] : this.resolver.ambient.loadedByPath(folder);
    return { to, widened: `${file} may be built from it` };
  }

  private ofModule(facts: FileFacts): (Link & { line: number })[] {
    const modules = (files: FileFacts[]) => files.flatMap(({ symbols }) => symbols.slice(0, 1));
    if (facts.language === 'go') return [{ to: this.packageModules(facts), line: 1, widened: ON_IMPORT }];
    if (facts.language !== 'python') {
      // No call of unknown receiver is taken to mean what a test or an example adds to an object.
      const isLocal = isTestPath(facts.file) || exampleFolderOf(facts.file);
      const added = isLocal ? facts.symbols.filter(({ parent, owner }) => parent === 0 && owner) : [];
      return added.map((method) => ({ to: [method], line: method.line, widened: unseenCaller(method.owner) }));
    }
    const folder = posix.dirname(facts.file.replace(/\/__init__\.py$/, ''));
    const above = this.symbols.files.get(posix.join(folder, '__init__.py'));
    const conftests = this.resolver.ambient.conftestsAbove(facts.file);
    const hooks = facts.symbols.filter(
      ({ parent, name }) => parent === 0 && /^(pytest_|(setup|teardown)_?[mf])/i.test(name),
    );
    return [
      { to: modules(above ? [above] : []), line: 1, widened: ON_IMPORT },
      { to: modules(conftests), line: 1, widened: 'pytest loads conftest.py for the tests below it' },
      ...hooks.map((hook) => ({ to: [hook], line: hook.line })),
    ];
  }

  private readonly sharedModules = new Map<FileFacts[], CodeSymbol[]>();

  private packageModules(facts: FileFacts): CodeSymbol[] {
    const files = this.symbols.packageOf(facts);
    const modules =
      this.sharedModules.get(files) ??
      files.flatMap(({ file, symbols }) => (file.endsWith('_test.go') ? [] : symbols.slice(0, 1)));
    this.sharedModules.set(files, modules);
    return modules;
  }

  private ofType(type: CodeSymbol): Link[] {
    const { classes } = this.resolver;
    const members = (one: CodeSymbol) => this.symbols.allMembersOf(one);
    const own = members(type).filter((member) => !isTest(member));
    const inheritedTests = classes.lineage(type).slice(1).flatMap(members).filter(isTest);
    const holdsTests = inheritedTests.length > 0 || own.length < members(type).length;
    const isForeign = classes.hasForeignBase(type);
    const isView = VIEW.test([type.name, ...(type.bases ?? [])].join(' '));
    const always = ({ name, kind }: CodeSymbol) =>
      (isView && HTTP_METHOD.test(name)) ||
      kind === 'field' ||
      CONSTRUCTOR.test(name) ||
      (holdsTests && LIFECYCLE.test(name));
    const possibly = (member: CodeSymbol) => {
      if (isRegistered(member) || PROTOCOL.test(member.name)) return true;
      if (holdsTests || isFixture(member)) return false;
      if (classes.isLocal(type) || !this.mentioned().has(member.name)) return true;
      return isForeign && (!type.file.endsWith('.java') || member.decorators?.includes('Override'));
    };
    return [
      { to: [...own.filter(always), ...inheritedTests] },
      {
        to: own.filter((one) => !always(one) && possibly(one)),
        widened: unseenCaller(type.name),
      },
    ];
  }

  /** A method that no code names is called by a template, by reflection or not at all. */
  private readonly mentioned = once(() => {
    const chains = new Set<string>();
    for (const { references } of this.symbols.files.values()) for (const { target } of references) chains.add(target);
    return new Set([...chains].flatMap((chain) => chain.split(/[.(){}]+/)));
  });
}

function unseenCaller(name: string | undefined): string {
  return `code that is not seen may call the methods of \`${name}\``;
}

function isTest({ name, kind, file, decorators = [] }: CodeSymbol): boolean {
  if (kind !== 'method') return false;
  return decorators.some((one) => TEST_ANNOTATION.test(one)) || (name.startsWith('test') && /test/i.test(file));
}

function isRegistered(symbol: CodeSymbol): boolean {
  if (isFixture(symbol)) return /autouse\s*=\s*True/.test(symbol.decorators?.join() ?? '');
  return !/^test/i.test(symbol.name) && (symbol.decorators?.some((one) => !PLAIN_DECORATOR.test(one)) ?? false);
}
