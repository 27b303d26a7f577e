import { plain } from '../../core/text.js';
import { isId } from './markers.js';
import type { Part } from './outline.js';
import { bareTitle } from './sections.js';
import { ID_LABEL, METADATA } from './vocabulary/headings.js';
import { PRIORITY_LABEL } from './vocabulary/priorities.js';

// A field is a labelled line about a requirement, such as "Status: Approved", and no part of its statement.

export function hasLabel({ label }: Part, pattern: RegExp): boolean {
  return pattern.test(bareTitle(label ?? ''));
}

export function isField(part: Part): boolean {
  return !part.id && [METADATA, ID_LABEL, PRIORITY_LABEL].some((pattern) => hasLabel(part, pattern));
}

/** The value of the one field of these that has the label. The list under a statement may hold its fields too. */
export function fieldValue(parts: Part[], pattern: RegExp): string | undefined {
  const [field, another] = parts
    .flatMap((part) => (part.kind === 'paragraph' && !part.id ? [part, ...part.children] : [part]))
    .filter((part) => !part.id && hasLabel(part, pattern));
  return field && !another ? plain(field.body.text) : undefined;
}

export function idField(parts: Part[]): string | undefined {
  const value = fieldValue(parts, ID_LABEL);
  return value && isId(value) ? value : undefined;
}
