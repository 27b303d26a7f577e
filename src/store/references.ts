import { basename } from 'node:path';
import { formatSource, type Source } from '../core/source.js';
import { addressOf, type LinkBase, linkTo } from './markup.js';

/** A label that needs no escape. */
const PLAIN_LABEL = /^[\w .:()-]+$/;

/** The reference links of one Markdown file. They keep its lines readable in an editor and a diff. */
export class References {
  private readonly targets = new Map<string, { label: string; target: string }>();

  /** Places in the `leading` document are named by their line or page alone. */
  constructor(
    protected readonly base: LinkBase,
    private readonly leading?: string,
  ) {}

  /** `[14]`, `[page 3]` or `[api.md:14]`. A place with no label of its own gets an inline link. */
  link(source: Source): string {
    const label = this.labelOf(source);
    const isPlain = PLAIN_LABEL.test(label) && !/^_|\W_|_\W/.test(label);
    return (isPlain && this.named(label, addressOf(source, this.base))) || linkTo(source, this.base);
  }

  /** `[label]`, for a label that needs no escape. Nothing if it leads elsewhere already. */
  named(label: string, target: string): string | undefined {
    const taken = this.targets.get(label.toLowerCase()) ?? { label, target };
    this.targets.set(label.toLowerCase(), taken);
    return taken.target === target ? `[${label}]` : undefined;
  }

  /** `lines [14], [52]`, in order and each place once. */
  cite(sources: Source[]): string {
    const links = [
      ...new Set(
        sources
          .toSorted((a, b) => (a.line ?? a.page ?? 0) - (b.line ?? b.page ?? 0))
          .map((source) => this.link(source)),
      ),
    ];
    const isLines = links.length > 0 && links.every((link) => /^\[\d+\]$/.test(link));
    return `${isLines ? (links.length > 1 ? 'lines ' : 'line ') : ''}${links.join(', ')}`;
  }

  /** The definitions of the links made so far, for the foot of the file. */
  definitions(): string {
    const { compare } = new Intl.Collator('en', { numeric: true });
    return [...this.targets.values()]
      .sort((a, b) => compare(a.label, b.label))
      .map(({ label, target }) => `[${label}]: ${target}`)
      .join('\n');
  }

  private labelOf(source: Source): string {
    const { file, line, page } = source;
    if (file === this.leading && line !== undefined) return String(line);
    if (file === this.leading && page !== undefined) return `page ${page}`;
    return formatSource({ ...source, file: basename(file) });
  }
}
