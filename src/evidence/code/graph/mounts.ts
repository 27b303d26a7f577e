import { groupBy } from '../../../core/group-by.js';
import { lastName } from '../facts/values.js';
import type { Codebase, CodeSymbol, FileFacts, Mount, RouterName } from '../types.js';

type Place = { file: string; line: number };
/** A router is a symbol, or a variable inside one. */
type Router = { symbol: CodeSymbol; variable?: string };
type Attachment = Mount & Place & Router;

const PLACEHOLDER = /\$\{([\w$.]*)\}/g;
const MAX_PREFIXES = 8;
const MAX_DEPTH = 6;

/** Where the workspace's routers are attached, and what the constants in their paths say. */
export class Mounts {
  private readonly attachments: Map<CodeSymbol, Attachment[]>;

  constructor(
    private readonly files: Map<string, FileFacts>,
    private readonly resolve: Codebase['resolve'],
  ) {
    const all = [...files.values()].flatMap(({ file, mounts }) =>
      mounts.flatMap((mount) =>
        this.routersAt({ file, line: mount.line }, mount.router).map((child) => ({ ...mount, ...child, file })),
      ),
    );
    this.attachments = groupBy(all, ({ symbol }) => symbol);
  }

  /** The lines that attach the router which has this name at that place. */
  placesOf(place: Place, router: RouterName | undefined): string[] {
    return this.routersAt(place, router)
      .flatMap(({ symbol }) => this.attachments.get(symbol) ?? [])
      .flatMap(({ file, line, role }) => (role === 'own' ? [] : `${file}:${line}`));
  }

  /** For each way in which the router is attached, its prefixes from the outermost on. */
  prefixesOf(place: Place, router: RouterName | undefined, above: Attachment[] = []): string[][] {
    const found = this.routersAt(place, router).flatMap(({ symbol, variable }) => {
      const all = (this.attachments.get(symbol) ?? []).filter(
        (one) => !above.some(({ file, line }) => file === one.file && line === one.line),
      );
      const mountsOf = (wanted?: string) => all.filter((one) => one.variable === wanted && one.role !== 'own');
      const created = all.find((one) => one.variable === variable && one.role === 'own');
      const own = created ? [this.prefixOf(created)] : [];
      const mounts = mountsOf(variable).length > 0 ? mountsOf(variable) : mountsOf();
      if (mounts.length === 0 || above.length === MAX_DEPTH) return created ? [own] : [];
      return mounts.slice(0, MAX_PREFIXES).flatMap((mount) => {
        const inner = [this.prefixOf(mount), ...(mount.role === 'override' ? [] : own)];
        return this.prefixesOf(mount, mount.parent, [...above, mount]).map((outer) => [...outer, ...inner]);
      });
    });
    return found.length > 0 ? found.slice(0, MAX_PREFIXES) : [[]];
  }

  /** Puts the text of constants in the place of their names. Any other placeholder stays. */
  fill(path: string, place: Place, depth = 0): string {
    return path.replace(PLACEHOLDER, (whole, name: string) => {
      const constant = depth < MAX_DEPTH ? this.constantAt(place, name) : undefined;
      return constant?.text === undefined ? whole : this.fill(constant.text, constant, depth + 1);
    });
  }

  private prefixOf(mount: Attachment): string {
    const isPath = (name: string) => {
      const [root = '', member] = name.split('.');
      const isSetting = member && this.meaning(mount, name).length === 0 && this.meaning(mount, root).length > 0;
      return isSetting || name.startsWith('process.env.') || this.constantAt(mount, name);
    };
    const withoutMiddleware = () =>
      mount.prefix.replace(/\$\{([\w$.]*)\}$/, (whole, name: string) => (isPath(name) ? whole : ''));
    return this.fill(mount.role === 'optional' ? withoutMiddleware() : mount.prefix, mount);
  }

  /** `settings.PREFIX` is declared by itself, in the object `settings`, or in the class of that object. */
  private constantAt(place: Place, name: string): (Place & { text?: string }) | undefined {
    const [root] = [name, name.split('.')[0] ?? ''].flatMap((one) => this.meaning(place, one));
    const holders = root ? [root, ...(root.type ? this.meaning(root, root.type) : [])] : [];
    const [constant, another] = holders.flatMap(({ file, line, endLine }) =>
      (this.files.get(file)?.constants ?? [])
        .filter((one) => one.name === lastName(name) && line <= one.line && one.line <= endLine)
        .map((one) => ({ ...one, file })),
    );
    return another ? undefined : constant;
  }

  private routersAt(place: Place, name: RouterName | undefined): Router[] {
    const [chain, variable] = name?.split('#') ?? [];
    return chain ? this.meaning(place, chain).map((symbol) => ({ symbol, variable })) : [];
  }

  private meaning({ file, line }: Place, name: string): CodeSymbol[] {
    return this.resolve(file, line, name);
  }
}
