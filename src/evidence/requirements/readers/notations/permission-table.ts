import { oneLine, plain } from '../../../../core/text.js';
import { isPerson } from '../../../../language/people.js';
import type { TableRow } from '../../../documents/types.js';
import type { Grant } from '../../notations.js';
import { containing, exactly } from '../../vocabulary/patterns.js';
import { type Entry, type Mark, markReader } from './marks.js';

const ABOUT_ACCESS = containing('permissions?, roles?, rbac, access, authori[sz]ation, privileges?, rights, who can');
const ROLE_COLUMN = exactly(
  '(?:user |account )?roles?(?: name)?(?: ?[\\\\/] ?\\w+)?, actors?, user (?:type|class|group), persona, who',
);
const ROLES_COLUMN = exactly(
  '(?:(?:allowed|required|permitted|authori[sz]ed) )roles?(?:\\(s\\))?, roles?(?: allowed| required)?, who(?: can.*)?, allowed(?: for| to)?, access',
);
const ACTION_COLUMN = containing(
  'actions?, permissions?, operations?, capabilit(?:y|ies), features?, endpoints?, routes?, path, pages?, screens?, resources?',
);
const REMARK_COLUMN = containing(
  'notes?, comments$, description, remarks?, details, rationale, ^id$, ^#$, priority, ^status$, required, implemented, default, ^scope$, ^level$',
);
const OWN = /^(?:only )?(?:(?:their|his|her) )?(?:own(?:ed)?|self|if (?:owner|author)|owner only|mine)\b/i;
const LEVEL = /^(?:[CRUDW](?:[ ,/]{0,2}[CRUDW]){0,3}$|(?:read|view|write|edit|manage|assigned|limited)\b)/i;
const EVERYONE = exactly('all(?: roles| users)?, any(?:one)?, everyone, public, authenticated(?: users?)?');
const METHOD = /^(?:GET|POST|PUT|PATCH|DELETE)$/;
const SIGNED_OUT = containing(
  'anonymous, anon, unauthenticated, unregistered, (?:signed|logged)[- ]out, not (?:signed|logged)[- ]in, ^public(?: users?)?$',
);
const LONGEST_NAME = 4;

function isRoleName(name: string): boolean {
  const words =
    name
      .replace(/\([^()]*\)/g, '')
      .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
      .match(/\p{L}+/gu) ?? [];
  const head = words.at(-1) ?? '';
  return words.length <= LONGEST_NAME && (isPerson(head) || isPerson(head.replace(/s$/i, '')) || SIGNED_OUT.test(name));
}

function label(cell = ''): string {
  return oneLine(cell).replace(/^[^\p{L}\p{N}`/]+/u, '');
}

function grantOf(role: string, action: string, { verdict, note }: Mark): Grant[] {
  if (verdict === 'silent' || !role || !action) return [];
  const scope = note.replace(/^[^\p{L}\p{N}]+(?=\p{L})/u, '');
  const limited = OWN.test(scope) ? 'own' : 'limited';
  const access =
    verdict === 'no' || verdict === 'blank'
      ? 'denied'
      : verdict === 'words' || /\p{L}/u.test(scope)
        ? limited
        : 'allowed';
  return [{ role: plain(role), action, access, note: scope, written: verdict !== 'blank' }];
}

/** The cell that names the action: an endpoint with its method, the column so titled, or the last before the marks. */
function actionOf({ header, cells }: TableRow, before: number): string {
  const leading = cells.slice(0, before).map(label);
  const method = leading.find((cell) => METHOD.test(plain(cell)));
  const path = leading.find((cell) => plain(cell).startsWith('/'));
  if (method && path) return `\`${plain(`${method} ${path}`)}\``;
  const named = leading.filter((cell, at) => cell && (leading.length === 1 || !REMARK_COLUMN.test(header[at] ?? '')));
  return named.join(': ');
}

function matrixGrants(rows: TableRow[], header: string[], aboutAccess: boolean): Grant[][] | undefined {
  const markOf = markReader(rows.flatMap(({ cells }) => cells.slice(1)));
  const isSign = (cell = ''): boolean =>
    ['yes', 'no'].includes(markOf(cell).verdict) || OWN.test(label(cell)) || (aboutAccess && LEVEL.test(label(cell)));
  const isMarked = (at: number): boolean => {
    const filled = rows
      .map(({ cells }) => cells[at])
      .filter((cell) => !['blank', 'silent'].includes(markOf(cell).verdict));
    return filled.filter(isSign).length * 2 >= filled.length;
  };
  const titled = header.flatMap((title, at) => (at > 0 && title && !REMARK_COLUMN.test(title) ? [at] : []));
  const marked = titled.filter(isMarked);
  const filledIn = rows.some(({ cells }) =>
    marked.some((at) => markOf(cells[at]).verdict === 'yes' || LEVEL.test(label(cells[at]))),
  );
  if (!filledIn) return undefined;
  const roles = titled.filter((at) => isRoleName(header[at] ?? '') && (marked.includes(at) || marked.length > 1));
  const needed = aboutAccess ? 1 : Math.max(2, marked.length / 2);
  const [first = 0, last = 0] = [marked[0], marked.at(-1)];
  const columns = titled.filter((at) => roles.includes(at) || (at >= first && at <= last));
  const names = rows.map(({ cells }) => label(cells[0]));
  const rolesDown = ROLE_COLUMN.test(plain(header[0] ?? '')) || (aboutAccess && names.every(isRoleName));
  if (columns.length > 1 && roles.length >= needed && !(rolesDown && roles.length < columns.length)) {
    return rows.map((row) => {
      const isGroupTitle = row.cells.slice(1).every((cell) => cell === '' || cell === row.cells[0]);
      const action = actionOf(row, columns[0] ?? 1);
      return isGroupTitle ? [] : columns.flatMap((at) => grantOf(label(header[at]), action, markOf(row.cells[at])));
    });
  }
  if (!rolesDown || marked.length < 2 || !(aboutAccess || names.some(isRoleName))) return undefined;
  return rows.map(({ cells }) =>
    marked.flatMap((at) => grantOf(label(cells[0]), label(header[at]), markOf(cells[at]))),
  );
}

/** An action in each row, beside the roles that may take it. Roles that only other rows name are denied by omission. */
function listGrants(rows: TableRow[], header: string[]): Grant[][] | undefined {
  const column = header.findIndex((title, at) => at > 0 && ROLES_COLUMN.test(plain(title)));
  if (column === -1 || !header.slice(0, column).some((title) => ACTION_COLUMN.test(title))) return undefined;
  const lists = rows.map(({ cells }) =>
    plain(cells[column] ?? '')
      .replace(/ only$/i, '')
      .split(/, ?(?:and |or )?| ?\/ ?| and | or /),
  );
  const isNamed = (name: string): boolean => isRoleName(name) && !EVERYONE.test(name) && !/[(+]/.test(name);
  const roles = [
    ...new Map(
      lists
        .flat()
        .filter(isNamed)
        .map((role) => [role.toLowerCase(), role]),
    ).values(),
  ];
  if (roles.length < 2 || roles.length > 20 || !lists.flat().every((name) => isNamed(name) || EVERYONE.test(name)))
    return undefined;
  return rows.map((row, at) => {
    const listed = (role: string): boolean =>
      lists[at]?.some((name) => EVERYONE.test(name) || name.toLowerCase() === role.toLowerCase()) ?? false;
    return roles.flatMap((role) =>
      grantOf(role, actionOf(row, column), { verdict: listed(role) ? 'yes' : 'blank', note: '' }),
    );
  });
}

function describe(grants: Grant[]): string {
  const oneAction = grants.every(({ action }) => action === grants[0]?.action);
  const cells = grants.map(
    ({ role, action, access, note }) =>
      `${oneAction ? role : action} (${access === 'own' || access === 'limited' ? note : access})`,
  );
  return `${oneAction ? grants[0]?.action : grants[0]?.role}: ${cells.join(', ')}`;
}

/** The grants of each row, whether roles run across the table or down it. Empty for a table of anything else. */
export function permissionEntries(rows: TableRow[]): Entry[] {
  const { header = [], section = [] } = rows[0] ?? {};
  const aboutAccess = ABOUT_ACCESS.test([...section.slice(-2), header[0]].join(' '));
  const grants = matrixGrants(rows, header, aboutAccess) ?? (aboutAccess ? listGrants(rows, header) : undefined);
  return rows.flatMap((row, at) => {
    const facts = grants?.[at] ?? [];
    return facts.length > 0 ? [{ row, grants: facts, text: describe(facts) }] : [];
  });
}
