import { oneLine } from '../../../core/text.js';
import type { Branch } from './types.js';

const OPENS =
  /\{\{-?\s*(?:else )?#?if\s+(.+?)\s*-?\}\}|\{%-?\s*(?:el)?if\s+(.+?)\s*-?%\}|\{(?:#|:else )if\s+(.+?)\}|<%-?\s*if\s+(.+?)\s*-?%>/g;
const ATTRIBUTE = /(?:v-(?:else-)?if|v-show|\*ngIf|th:if)="([^"]+)"/g;
const CLOSES =
  /\{\{-?\s*(?:end|else|\/if)\b|\{%-?\s*(?:endif|else|elif)\b|\{(?:\/if|:else)|<%-?\s*(?:end|else|elsif)\b/;
const MAX_BODY_LINES = 40;

/** The conditions of a template. A body is taken to end at a closing tag on its line, or where the indentation returns. */
export function templateBranches(lines: string[]): Branch[] {
  return lines.flatMap((text, at) =>
    [...text.matchAll(OPENS), ...text.matchAll(ATTRIBUTE)].map((found): Branch => {
      const [tag, ...groups] = found;
      const isTag = /^[{<]/.test(tag);
      const rest = text.slice(found.index + tag.length);
      const closer = rest.search(CLOSES);
      const below = lines.slice(at + 1, at + 1 + MAX_BODY_LINES);
      const ends = (line: string) => {
        const deeper = line.search(/\S/) - text.search(/\S/);
        return line.trim() !== '' && (deeper < 0 || (deeper === 0 && (!isTag || CLOSES.test(line))));
      };
      const length = closer === -1 ? below.findIndex(ends) : 0;
      const inner = length === -1 ? below : below.slice(0, length);
      const condition = groups.find(Boolean) ?? '';
      return {
        form: 'markup',
        condition,
        clauses: [{ text: condition }],
        joint: 'and',
        negated: false,
        body: oneLine(closer === -1 ? [isTag ? rest : text, ...inner].join(' ') : rest.slice(0, closer)),
        within: [],
        line: at + 1,
        endLine: at + 1,
        bodyEndLine: at + 1 + inner.length,
      };
    }),
  );
}
