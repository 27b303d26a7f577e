import { permissionEntries } from '../evidence/requirements/readers/notations/permission-table.js';
import { tablesOf } from './notations.js';
import type { Permission, Spec } from './types.js';

export function readPermissions(spec: Spec): Permission[] {
  return tablesOf(spec, permissionEntries)
    .flat()
    .map((grant) => ({ kind: 'permission', ...grant }));
}
