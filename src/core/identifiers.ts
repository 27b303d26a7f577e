/** Between `parse` and `Feed`, and between `URL` and `Parser`. The `s` of `IDs` starts no word. */
const HUMP = /(?<=[\p{Ll}\p{N}])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})(?!.s(?!\p{Ll}))/gu;

/** Puts a space wherever letter case starts a new word, and changes nothing else: `parseFeedURL` gives `parse Feed URL`. */
export function spaceHumps(text: string): string {
  return text.replace(HUMP, ' ');
}

/** `parseFeedURL2` and `PARSE_FEED_URL_2` both give `parse`, `feed`, `url`, `2`. */
export function identifierWords(identifier: string): string[] {
  return (
    spaceHumps(identifier)
      .toLowerCase()
      .match(/\p{L}+|\d+/gu) ?? []
  );
}
