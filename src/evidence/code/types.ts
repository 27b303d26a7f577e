/** The languages whose symbols are read. JSX and the scripts of Vue and Svelte files count as the first two. */
export type Language = 'typescript' | 'javascript' | 'python' | 'go' | 'java';

/** TypeScript and JavaScript are one dialect, since their code and tests call each other. */
export type Dialect = Exclude<Language, 'typescript'>;

/** Lines of one file, 1-based and inclusive. `file` is relative to the workspace, with `/`. */
export interface Span {
  file: string;
  line: number;
  endLine: number;
}

/**
 * A name as the code spells it, with local variables replaced by what they hold: after `s := store.New()`, the call
 * `s.Save(x)` is `store.New().Save()`. `Type{}` stands for any value of that type, `this` for the receiver,
 * `@name` for a pytest fixture, `#` for a string or list and `?` for a value of unknown origin. `module:name` is a
 * Python module that a string names, and `files:start` every script whose path starts so.
 */
export type Chain = string;

export type SymbolKind =
  /** A file's top-level statements. It is symbol 0 of every file, and spans the whole file. */
  | 'module'
  | 'function'
  | 'method'
  | 'component'
  /** Also a struct, an enum or a record. */
  | 'class'
  | 'interface'
  /** A top-level variable or constant. */
  | 'constant'
  | 'field';

/** Anonymous functions are not symbols: their code belongs to the symbol around them. The span includes decorators. */
export interface CodeSymbol extends Span {
  name: string;
  kind: SymbolKind;
  /** Index in the file's `symbols`. Only the module has none. */
  parent?: number;
  /** For a function inside an anonymous one, such as a `describe` callback: the lines in which its name means it. */
  block?: Omit<Span, 'file'>;
  /** The class, object or Go receiver type of a method or a field. */
  owner?: string;
  /** Visible outside its file or package, by the language's rule or convention. */
  exported: boolean;
  /** Cyclomatic: 1 and one more for each branch, leaving out those of nested symbols. */
  complexity: number;
  parameters?: string[];
  /** A Java method whose last parameter takes any number of arguments. */
  variadic?: true;
  /** Decorators and annotations as written, on one line and without the `@`. */
  decorators?: string[];
  /** What a class extends, implements or embeds. */
  bases?: Chain[];
  /** What a function returns, or a constant or field holds. */
  type?: Chain;
  /** What each field of a class holds. Only a field with an initial value is also a symbol. */
  fields?: Record<string, Chain>;
}

export interface Reference {
  target: Chain;
  line: number;
  /** Index of the symbol around it. */
  from: number;
  /** It is a call that runs when the file is loaded. */
  atLoad?: true;
  /** The function that it is an argument of, where that may be another package's. */
  passedTo?: Chain;
}

export interface Import {
  /** As written: `./cart`, `..models`, `net/http`, `java.util`. */
  module: string;
  /** What is taken from the module: a name, `default`, or `*` for all its names. Absent for the module itself. */
  name?: string;
  /** The name that the file knows it by. */
  local?: string;
  /** It loads nothing when the code runs. */
  typeOnly?: true;
  line: number;
  /** Index of the symbol around it. */
  from: number;
}

/** JavaScript's exports and Python's `__all__`. Elsewhere `CodeSymbol.exported` says it all. */
export interface Export {
  /** `default`, a name, or `*` for everything that `module` exports. */
  name: string;
  /** The name in this file or, with `module`, in that one. */
  local?: string;
  module?: string;
}

/** An error that is thrown, raised or returned, or an HTTP refusal. */
export interface Failure {
  line: number;
  /** Index of the symbol around it. */
  from: number;
  /** The class, constructor or responder: `ValueError`, `errors.New`, `response.Forbidden`. */
  error?: string;
  status?: number;
  message?: string;
  /** For a thrown error, what opens the block around it: a condition, or a `catch`, `else` or `case` as written. */
  opener?: { condition?: string; clause?: string };
}

/** An `if` whose body leaves the function. Its span ends with that body. */
export interface Guard extends Failure {
  endLine: number;
  /** As written, on one line. */
  condition: string;
  /** `throw` covers raising, panicking, aborting, and returning or handing on an error; `respond` sends an HTTP status. */
  outcome: 'throw' | 'respond' | 'return';
  /** The statement that leaves, as written, on one line. */
  exit: string;
  exitLine: number;
}

/** A named literal, or arithmetic on literals. */
interface Constant {
  name: string;
  /** As written: `5 * 60`, `'draft'`. */
  value: string;
  /** What a string says, with `${name}` for each part that is not known in this file. */
  text?: string;
  line: number;
}

export type EntryKind = 'route' | 'page' | 'component' | 'command' | 'flag' | 'job' | 'migration' | 'api';

/** Where a user or another system meets the code. The span is its registration or its handler. */
export interface EntryPoint extends Span {
  kind: EntryKind;
  /** What a user would call it: `POST /v1/feeds/{id}`, `/settings`, `db migrate`, `--force`, `createApp`. */
  name: string;
  framework: string;
  /** Routes: upper case, or `ANY`. */
  method?: string;
  /**
   * Routes and pages. In `Codebase.entryPoints` it has the prefixes of every router above it. `${name}` stands for a part
   * that only a run would give.
   */
  path?: string;
  /** Python routes: the name that URLs are made from. In a view set's, the class stands for the basename. */
  alias?: string;
  /** The help text of a command or flag, or the schedule of a job. */
  description?: string;
  /** The command that a flag belongs to. */
  command?: string;
  /** The router or command group that it is registered on, which a `Mount` may give a prefix. */
  router?: RouterName;
}

/** A chain that leads to a router or to the function that fills it; `name#variable` for one local to a function. */
export type RouterName = string;

/** A router, or a function that fills one, attached under a prefix. */
export interface Mount {
  router: RouterName;
  /** The router that it is attached to. */
  parent?: RouterName;
  prefix: string;
  /**
   * `own` is the prefix that the router was created with, and `override` takes its place, as in Flask. `optional` is an
   * argument that may be a middleware as well.
   */
  role?: 'own' | 'override' | 'optional';
  line: number;
}

/** Another name for a path, which is relative to the file that declares it. A `*` in both stands for any rest. */
export interface Alias {
  from: string;
  to: string;
}

/** What one file says, as plain JSON: a pure function of its path and text. */
export interface FileFacts {
  file: string;
  language: Language;
  /** Go's package name, Java's package. */
  package?: string;
  /** The parser skipped something that it could not read. The other facts still hold. */
  hasSyntaxErrors: boolean;
  /** In order of their start, so that a parent comes before its children. */
  symbols: CodeSymbol[];
  references: Reference[];
  imports: Import[];
  exports: Export[];
  /** The condition of every `if`, as written. */
  conditions: { line: number; condition: string }[];
  guards: Guard[];
  /** Every error thrown, guarded or not. */
  throws: Failure[];
  /** The lines at which an error is caught: `catch`, `except`, `.catch()`, `suppress()` and Go's `recover()`. */
  catches: number[];
  constants: Constant[];
  /** Strings that look like a URL path or a file name, which tie a test to a route or to its data. */
  literals: {
    text: string;
    line: number;
    /** The sum that it is a part of, with `{name}` for what only a run would give. */
    joined?: string;
  }[];
  /** The names of the routes that it makes URLs for. */
  routeNames: { text: string; line: number }[];
  /** As this file declares them, without the prefixes that other files add. */
  entryPoints: EntryPoint[];
  mounts: Mount[];
  /** Java: how many arguments the calls of a name pass, by `<index of the calling symbol> <name>`. -1 is for `A::name`. */
  argumentCounts?: Record<string, number[]>;
  /** Only in the config file of a bundler or test runner. */
  aliases?: Alias[];
}

/** The symbols that one part of a chain may mean. Long lists are shared, and are told apart by identity. */
export interface Link {
  to: CodeSymbol[];
  /** Why the link is possible rather than certain. */
  widened?: string;
  /** They are methods, and the class of the receiver decides which one runs. A test may put a fake in its place. */
  dispatched?: true;
}

/** At `line`, the code of `from` uses any of `to`. */
export interface Edge extends Link {
  from: CodeSymbol;
  line: number;
}

/** One link of a path: at `file:line`, inside `symbol`, the code uses the next link. */
export interface Step {
  file: string;
  line: number;
  /** `Cart.total`, or the file's name for its top-level code. */
  symbol: string;
  /** Why the link is possible rather than certain. */
  widened?: string;
}

/** A line from which a span can be reached. */
export interface Use {
  /** The symbol around that line. */
  symbol: CodeSymbol;
  line: number;
  /** Links followed. 0 is the symbol at the span that was asked about. */
  depth: number;
  /** Some link is a guess. A certain path is preferred to a shorter guessed one. */
  widened: boolean;
  /** From the user to what is used. */
  path(): Step[];
}

export interface ReachOptions {
  maxDepth?: number;
  /** Follow no guessed link. */
  certain?: boolean;
}

export interface EntryReach {
  entry: EntryPoint;
  depth: number;
  widened: boolean;
  /** From the entry point down to the span. */
  path: Step[];
}

export interface NotAnalysed {
  file: string;
  reason: 'language' | 'generated' | 'too large' | 'unreadable';
}

/** A workspace's code. Links are resolved on the first query that needs them. */
export interface Codebase {
  workspace: string;
  /** Every file that git does not ignore and that is not vendored, code or not, sorted. */
  paths: string[];
  files: Map<string, FileFacts>;
  /** Source files that are not among `files`. Nothing is known about them, which is not to say that they are untested. */
  notAnalysed: NotAnalysed[];
  /** The innermost symbol, which is the module where no other holds the line. */
  symbolAt(file: string, line: number): CodeSymbol | undefined;
  /** The symbols that a name, used at that place, certainly means. Empty for what lies outside the workspace. */
  resolve(file: string, line: number, name: Chain): CodeSymbol[];
  /** The workspace's files that an import of `module` in `file` loads. */
  resolveImport(file: string, module: string): string[];
  /** The lines from which the spans can be reached, certain ones first, then nearest first. */
  usesOf(spans: Span[], options?: ReachOptions): Use[];
  /**
   * Whether each group of files can reach any of the spans. Stricter than `usesOf`: a guessed method counts only where
   * the group also reaches its class.
   */
  canReach(groups: string[][], spans: Span[]): boolean[];
  /** What a file's code uses directly, for a planner that makes many searches of its own. */
  linksIn(file: string): Edge[];
  /** Outside test files, with full paths, and with the public API of each library. */
  entryPoints(): EntryPoint[];
}
