import { ProofplanError } from '../../core/errors.js';
import { listed } from '../../core/text.js';
import { parseCaseId, sameName } from '../../store/cases/ids.js';

/** The one of `ids` that a user means. They may leave out the feature where only one has the id, and a case's `TC-`. */
export function onlyIdMeant(typed: string, ids: string[]): string | undefined {
  const text = typed.trim().replace(/^@/, '');
  if (ids.includes(text)) return text;
  const matches = [...new Set(ids)].filter((id) => {
    const name = parseCaseId(/^\d+$/.test(text) ? `TC-${text}` : text, parseCaseId(id)?.feature);
    return (name && sameName(name.id, id)) || id.endsWith(`/${text}`);
  });
  if (matches.length < 2) return matches[0];
  const message = `${text} could be ${listed(matches, 'or')}.`;
  throw new ProofplanError('BAD_CASE_NUMBER', message, 'Pass the whole id, such as login-TC-001.');
}
