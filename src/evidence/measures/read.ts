import { posix } from 'node:path';
import { ZodError } from 'zod';
import { ProofplanError } from '../../core/errors.js';
import { memoise } from '../../core/memoise.js';
import { readText } from '../../core/read-text.js';
import { maskSecrets } from '../../core/secrets.js';
import { isVendored } from '../code/paths.js';
import { below, folderOf, type Project, within } from '../project/project.js';
import type { ReportFile } from '../results/files.js';
import { cobertura, coveragePy, goProfile, jacoco, lcov } from './coverage.js';
import { pit, stryker } from './mutation.js';
import type { Measures } from './types.js';

const FORMATS = [lcov, goProfile, cobertura, jacoco, coveragePy, stryker, pit];

/** What a coverage or mutation report says of the workspace's files. Gives nothing for any other file. */
export function readMeasures({ path, report }: ReportFile, project: Project): Measures | undefined {
  const measures = parse(path);
  if (!measures) return undefined;
  const locate = locator(report, project);
  const located = <Item extends { file: string }>(items: Item[] = []) =>
    items.flatMap((item) => {
      const file = locate(item.file);
      return file ? { ...item, file } : [];
    });
  const sources = located([...(measures.sources ?? [])].map(([file, text]) => ({ file, text })));
  return {
    ...measures,
    coverage: located(measures.coverage),
    mutants: located(measures.mutants).map((one) => ({
      ...one,
      replacement: one.replacement && maskSecrets(one.replacement, one.file),
    })),
    sources: new Map(sources.map(({ file, text }) => [file, maskSecrets(text.replace(/\r\n?/g, '\n'), file)])),
  };
}

function parse(path: string): Measures | undefined {
  const text = readText(path).trim();
  try {
    return FORMATS.find(({ mark }) => mark.test(text))?.read(text);
  } catch (error) {
    if (!(error instanceof SyntaxError || error instanceof ZodError)) throw error;
    const [issue] = error instanceof ZodError ? error.issues : [];
    throw new ProofplanError(
      'BAD_RESULTS',
      `The report ${path} is cut short or damaged: ${issue ? `${issue.path.join('.')}: ${issue.message}` : error.message}`,
      'Let the run finish, and pass the file that it writes.',
    );
  }
}

/**
 * A report gives a path from where its tool ran, on another machine, or by package. It is the workspace's file that ends
 * with that path or that the path ends with: the longest, then the one nearest to the report.
 */
function locator(report: string, project: Project): (written: string) => string | undefined {
  const modules = project.named('go.mod').map((file) => ({
    name: /^module[ \t]+"?([^\s"]+)/m.exec(project.text(file) ?? '')?.[1] ?? file,
    folder: folderOf(file),
  }));
  const nearness = (file: string) => report.split('/').findIndex((part, at) => part !== file.split('/')[at]);
  return memoise((written) => {
    const given = posix.normalize(written.replaceAll('\\', '/')).replace(/^(?:\.\.\/)+/, '');
    const inModule = modules.flatMap(({ name, folder }) => within(folder, below(name, given) ?? '') || []);
    const known = inModule.find((file) => project.has(file));
    if (known || isVendored(given)) return known;
    const merit = (file: string) =>
      1000 * Math.min(file.length, given.length) + 2 * nearness(file) + Number(file === given);
    const [best, rival] = project
      .named(posix.basename(given))
      .filter((file) => `/${file}`.endsWith(`/${given}`) || given.endsWith(`/${file}`))
      .sort((a, b) => merit(b) - merit(a));
    return best && rival && merit(best) === merit(rival) ? undefined : best;
  });
}
