const OPENER = /^\s*(---|\+\+\+)[ \t]*\r?\n/;
const FIRST_FIELD = /^(?:#.*\r?\n)*[\w"'-]+ *[:=]/;
const CLOSERS = { '---': /^(?:---|\.\.\.)[ \t]*$/m, '+++': /^\+\+\+[ \t]*$/m };

/** The block between two fences at the top of a Markdown file. Offsets are those of the file's text. */
export interface FrontMatter {
  /** Unparsed, with its last line break. */
  fields: string;
  fieldsStart: number;
  /** Where the closing fence ends. Undefined if there is none, and `fields` is then the rest of the file. */
  end?: number;
  /** A field follows the fence at once. Otherwise the fence may be a rule above a document's first paragraph. */
  startsWithField: boolean;
}

export function frontMatterOf(text: string): FrontMatter | undefined {
  const opener = OPENER.exec(text);
  if (!opener) return undefined;
  const fieldsStart = opener[0].length;
  const rest = text.slice(fieldsStart);
  const closer = CLOSERS[opener[1] as keyof typeof CLOSERS].exec(rest);
  return {
    fields: rest.slice(0, closer?.index),
    fieldsStart,
    end: closer ? fieldsStart + closer.index + closer[0].length : undefined,
    startsWithField: FIRST_FIELD.test(rest),
  };
}
