const MODULE_LINE = /^(?:import (?:[\w*{]|['"])|export (?:const|let|var|function|async|class|default|[{*]))/;
const COMPONENT_OPENS = /^\s*<\/?[A-Z][\w.]*(?:[\s/>]|$)/;
const CODE_SPAN_OR_COMMENT = /`[^`]*`|\{\s?\/\*/;
const COMMENT_END = /\*\/\s?\}/;

/** Takes the lines of an MDX file that stand outside fenced code, in order, and gives each without its JavaScript. */
export function mdxFilter(): (line: string) => string {
  let inside: 'module' | 'comment' | 'tag' | undefined;
  let afterBlank = true;

  function withoutComments(line: string): string {
    let [kept, rest] = ['', line];
    for (;;) {
      if (inside === 'comment') {
        const end = COMMENT_END.exec(rest);
        if (!end) return kept;
        [inside, rest] = [undefined, rest.slice(end.index + end[0].length)];
      }
      const found = CODE_SPAN_OR_COMMENT.exec(rest);
      if (!found) return kept + rest;
      const after = found.index + found[0].length;
      if (found[0].startsWith('{')) inside = 'comment';
      [kept, rest] = [kept + rest.slice(0, inside ? found.index : after), rest.slice(after)];
    }
  }

  return (line) => {
    const blank = line.trim() === '';
    if (blank && inside !== 'comment') inside = undefined;
    if (!inside && afterBlank && MODULE_LINE.test(line)) inside = 'module';
    if (!inside && COMPONENT_OPENS.test(line)) inside = 'tag';
    afterBlank = blank;
    if (inside === 'module') return '';
    if (inside !== 'tag') return withoutComments(line);
    const end = line.search(/(?<!=)>/);
    if (end === -1) return '';
    inside = undefined;
    return withoutComments(line.slice(end + 1).replace(/<\/[A-Z][\w.]*>/g, ''));
  };
}
