import { posix } from 'node:path';
import { groupsOf } from '../../../core/group-by.js';
import type { EntryPoint } from '../../../evidence/code/types.js';
import type { Focus, Repository } from '../evidence.js';
import { isEntry, type Unit, withoutStrings } from '../reach/units.js';
import { areaNamed, type Sign, spelled } from './classify.js';
import type { Risk } from './types.js';

export type ResultSign = Sign & Pick<Risk, 'statement'>;

const ARITHMETIC = /[\w)] [*/%+-]=? [\w(]|\.(?:multiply|subtract|divide|setScale|toFixed)\(|\bround\(/;
const DECIDES = /^(?:can|may|has|is|check|verify|validate|require|ensure|authori[sz]e|authenticate)\b/;
const DELETES =
  /\bDELETE\s+FROM\b|\bDROP\s+TABLE\b|\bTRUNCATE\b|\.(?:delete(?:Many|One|ById|All\w*)|findByIdAnd(?:Delete|Remove))\(|\.destroy\(\{|\b(?:db\.session|db|prisma\.\w+|\w*[rR]epo\w*|objects\.\w+\(.*\))\.(?:delete|remove)\(|\b(?:shutil\.rmtree|os\.RemoveAll)\(/;
const DESTRUCTIVE_MIGRATION =
  /\bDROP\s+(?:TABLE|COLUMN)\b|\bDELETE\s+FROM\b|^\W*UPDATE\s+\S+\s+SET\b|\bALTER\s+COLUMN\s+\S+\s+(?:SET\s+DATA\s+)?TYPE\b|\bRENAME\s+COLUMN\b|\b(?:drop_?(?:table|column)s?|RemoveField|DeleteModel|RunPython)\s*\(/i;
const UNDOES_MIGRATION = /\b(?:down|downgrade)\s*(?:\(|=|:)|\+goose Down|migrate:down/i;
const NUMBERED = /\/V?\d+[_.-][^/]*(?:\/[^/]+)?$/;
const STILL_TO_RUN = 3;
const RUNNABLE = new Set(['function', 'method', 'component']);

/** The units in scope that matter for what they do when nothing is refused: they delete, migrate, or work out money or rights. */
export function resultSigns(repository: Repository, focus: Focus, isChange: boolean): Map<Unit, ResultSign> {
  const { code, reach, linesOf } = repository;
  const signs = new Map<Unit, ResultSign>();
  const files = new Set(focus.files);
  const migrations = reach.entries.filter(({ kind, file }) => kind === 'migration' && focus.includes(file));
  const migrating = new Set(migrations.map(({ file }) => file));
  const symbols = focus.files
    .flatMap((file) => code.files.get(file)?.symbols ?? [])
    .filter(({ kind }) => RUNNABLE.has(kind));
  const routes = reach.units.routes.filter(
    (route) => files.has(route.file) && route.endLine > route.line && !reach.units.handlerOf(route),
  );
  const calleeAt = (file: string, line: number) =>
    reach.units
      .usesIn({ file, line, endLine: line })
      .flatMap(({ to, guessed }) => (guessed ? [] : to))
      .find(
        ({ kind, name }) =>
          RUNNABLE.has(kind) && DELETES.exec(linesOf(file)[line - 1] ?? '')?.[0].includes(`.${name}(`),
      );
  for (const unit of [...symbols, ...routes].filter((one) => !migrating.has(one.file) && focus.covers(one))) {
    const sign =
      signOfResult(unit, linesOf(unit.file)) ?? (isChange ? { area: 'change' as const, direct: true } : undefined);
    if (!sign) continue;
    // Wrappers around one call are one risk, which is that of the function they call.
    const callee =
      sign.area === 'deletion' && !isChange && sign.statement ? calleeAt(unit.file, sign.statement.line) : undefined;
    if (!callee || !files.has(callee.file)) signs.set(unit, sign);
    else if (!signs.has(callee)) signs.set(callee, { ...sign, statement: undefined });
  }
  for (const migration of isChange ? migrations : latest(migrations)) {
    const lines = linesOf(migration.file);
    const undo = lines.findIndex((line) => UNDOES_MIGRATION.test(line));
    const isLive = (line: number) =>
      (undo === -1 || line <= undo) && focus.covers({ file: migration.file, line, endLine: line });
    const at = lines.findLastIndex((line, index) => isLive(index + 1) && DESTRUCTIVE_MIGRATION.test(line));
    if (at !== -1 && !/[._]down\./.test(migration.file))
      signs.set(migration, { area: 'migration', direct: true, statement: statementAt(lines, at) });
  }
  return signs;
}

function signOfResult(unit: Unit, lines: string[]): ResultSign | undefined {
  const find = (pattern: RegExp, read = (line: string) => line) => {
    const at = lines
      .slice(unit.line - 1, unit.endLine)
      .findIndex((line) => pattern.test(read(line)) && !/^\s*(?:\/\/|#|\/?\*)/.test(line));
    return at === -1 ? undefined : statementAt(lines, unit.line - 1 + at);
  };
  const deletes = find(DELETES);
  if (deletes) return { area: 'deletion', direct: true, statement: deletes };
  if (isEntry(unit) || unit.kind === 'component') return undefined;
  const area = areaNamed(unit.name);
  const computes =
    (area ?? areaNamed(`${posix.parse(unit.file).name} ${unit.name}`)) === 'money' && find(ARITHMETIC, withoutStrings);
  if (computes) return { area: 'money', direct: !!area && unit.complexity > 1, statement: computes };
  const decides = area?.startsWith('auth') && DECIDES.test(spelled(unit.name)) && unit.complexity > 1;
  return area && decides ? { area, direct: false } : undefined;
}

function statementAt(lines: string[], index: number) {
  const line = (lines[index] ?? '').trim();
  const sql = /\b(?:DELETE|DROP|TRUNCATE|UPDATE|ALTER) [^"`]*/.exec(line)?.[0];
  return { text: (sql ?? line).replace(/^return |;$/g, ''), line: index + 1 };
}

/** Earlier migrations have run wherever they will. Names that are hashes do not tell which is the latest. */
function latest(migrations: EntryPoint[]): EntryPoint[] {
  return groupsOf(migrations, ({ file }) => file.replace(/(migrat[^/]*|versions)\/.*/i, '$1')).flatMap((folder) =>
    folder.length <= STILL_TO_RUN
      ? folder
      : folder
          .filter(({ file }) => NUMBERED.test(file))
          .sort((a, b) => a.file.localeCompare(b.file, 'en', { numeric: true }))
          .slice(-STILL_TO_RUN),
  );
}
