// A case's path, type and category, from its technique, its requirement's kind and the author's headings.

import type { CaseType } from '../../../core/case-type.js';
import type { Requirement } from '../../../evidence/requirements/types.js';
import type { CaseIdea, Category } from '../../../techniques/case.js';

const HEADED_TYPES: CaseType[] = ['Accessibility', 'Performance', 'Compatibility', 'Usability', 'Security'];
const REFUSAL =
  /\b(?:reject|refus|den(?:y|ie))(?:e?s|e?d|e)?\b|\b(?:returns?|status(?: code)?|HTTP|responds? with) (?:an? )?`?[45]\d\d\b/i;

/** A technique that only restates its requirement cannot tell a fault from the usual way. */
export function pathOf({ path, purpose, expectedResult }: CaseIdea, { kind }: Requirement): CaseIdea['path'] {
  if (path !== 'main' || !/^(?:stated|decision:)/.test(purpose)) return path;
  if (kind === 'error-handling' || REFUSAL.test(expectedResult[0] ?? '')) return 'error';
  return kind === 'edge-case' ? 'edge' : 'main';
}

export function typeOf({ type, path, boundary }: CaseIdea, { kind, section, name = '' }: Requirement): CaseType {
  if (type) return type;
  if (boundary) return 'Boundary';
  const headings = [...section.slice(1), name].map((heading) => heading.toLowerCase()).reverse();
  const named = headings.map((heading) => HEADED_TYPES.filter((each) => heading.includes(each.toLowerCase())));
  const [headed, another] = named.find(({ length }) => length > 0) ?? [];
  if (headed && !another) return headed;
  if (kind === 'security') return 'Security';
  return path === 'error' ? 'Negative' : 'Functional';
}

/** A spec describes the product from outside, so a case is end-to-end unless it tests an interface. */
export function categoryOf({ category }: CaseIdea, { kind }: Requirement): Category {
  return category ?? (kind === 'interface' ? 'Integration' : 'E2E');
}
