import { posix } from 'node:path';
import { lineSpan } from '../../../evidence/code/impact/lead.js';
import { languageOf } from '../../../evidence/code/parser.js';
import type { Codebase, Span } from '../../../evidence/code/types.js';
import { type Hit, searchFiles } from '../../../evidence/git/search.js';
import { MARKUP_FILE } from '../syntax/markup.js';
import { kindByPath } from '../triage/kinds.js';
import { unique, without } from './identifiers.js';
import { isEnglishCatalogue, readCatalogue } from './labels.js';
import type { Site } from './types.js';

/** A word by which other files use something, and whether a line that has it means that thing. */
interface Handle {
  word: string;
  isMeant(hit: Hit): boolean;
}

/** What stands just before the name of a template that is written without its extension. */
const RENDERS = /(?:(?:render|template|include|extends|partial)\w*(?:\(|:| =|) ?(?:[\w.]+, )*["']|\{\{#?> ?)$/i;
const TEMPLATE_ROOT = /(?:^|\/)(?:templates?|views?|partials)$/;
const COMMENT = /^\s*(?:\/\/|\/?\*|#|<!--|\{#|\{\{!)/;
/** A layout includes a partial that includes another. */
const ROUNDS = 3;
const MAX_HANDLES = 8;
const MAX_SPANS = 60;
const MAX_LEAD = 200;

/** The lines of code that use each site by name: a template, a translation or a page's script. */
export async function mentionsOf({ workspace, paths }: Codebase, sites: Site[]): Promise<Map<Site, Span[]>> {
  const found = new Map(sites.map((site): [Site, Span[]] => [site, []]));
  let open = sites.map((site) => ({ site, handles: handlesOf(site, paths).slice(0, MAX_HANDLES), seen: [site.path] }));
  for (let round = 0; round < ROUNDS; round++) {
    const words = open.flatMap(({ handles }) => handles.map(({ word }) => word));
    const hits = (await searchFiles(workspace, words)).filter(
      ({ file, text }) => !kindByPath(file) && !COMMENT.test(text),
    );
    open = open.map(({ site, handles, seen }) => {
      const own = hits.filter(
        (hit) =>
          !seen.includes(hit.file) && handles.some(({ word, isMeant }) => hit.text.includes(word) && isMeant(hit)),
      );
      const inCode = own.filter(({ file }) => languageOf(file)).slice(0, MAX_SPANS);
      found.get(site)?.push(...inCode.map(({ file, line }) => lineSpan(file, line)));
      const templates = unique(
        own.map(({ file }) => file).filter((file) => !languageOf(file) && MARKUP_FILE.test(file)),
      );
      const next = templates.slice(0, MAX_SPANS).map((path) => templateHandle(path, paths));
      return { site, handles: next, seen: [...seen, ...templates] };
    });
  }
  return found;
}

function handlesOf({ file: { path, before = '', after = '' } }: Site, paths: string[]): Handle[] {
  if (languageOf(path)) {
    const name = posix.basename(path);
    return [{ word: name, isMeant: (hit) => /<script\b/.test(hit.text) && leadOf(hit, path, paths) !== undefined }];
  }
  if (!isEnglishCatalogue(path)) return MARKUP_FILE.test(path) ? [templateHandle(path, paths)] : [];
  return without([...readCatalogue(path, after)], [...readCatalogue(path, before)], String)
    .filter(([key]) => /[._]/.test(key))
    .flatMap(([key]) => [`"${key}"`, `'${key}'`].map((word) => ({ word, isMeant: () => true })));
}

function templateHandle(path: string, paths: string[]): Handle {
  const stem = path.replace(/\.[^/]*$/, '');
  const isMeant = (hit: Hit) => {
    if (leadOf(hit, path, paths) !== undefined) return true;
    const lead = leadOf(hit, stem, paths, path.slice(stem.length));
    // A quoted name with its folder, as a Java controller returns it, needs no call around it.
    const isViewName = hit.text.includes(`"${stem.split('/').slice(-2).join('/')}"`) && hit.file.endsWith('.java');
    return lead !== undefined && (RENDERS.test(lead) || isViewName);
  };
  return { word: posix.basename(stem), isMeant };
}

/** The text before a name of `path` on the line. The folders written there must be its own, and rule out its namesakes. */
function leadOf({ text }: Hit, path: string, paths: string[], extension = ''): string | undefined {
  const name = posix.basename(path);
  for (let at = text.indexOf(name); at !== -1; at = text.indexOf(name, at + 1)) {
    const before = text.slice(Math.max(at - MAX_LEAD, 0), at);
    const folders = before.slice(before.search(/[^\w/-][\w/-]*$/) + 1);
    const ending = `/${folders.replace(/^\//, '')}${name}`;
    if (/[\w./-]/.test(text[at + name.length] ?? '') || !`/${path}`.endsWith(ending)) continue;
    const isOnly = () => paths.filter((one) => `/${one}`.endsWith(ending + extension)).length === 1;
    if (TEMPLATE_ROOT.test(path.slice(0, -ending.length)) || isOnly())
      return before.slice(0, before.length - folders.length);
  }
  return undefined;
}
