const NUMBERING =
  /^(?:(?:requirements document|requirement|user story|story|feature|use case|scenario|property|epic|rule)\b ?[\w.-]*? ?[:\-–—] ?|[\d.]+ )/i;
const PRIORITY_NOTE = / ?[(（][^()（）]{0,40}(?:P\d|mandatory|optional)[^()（）]{0,40}[)）]\W{0,6}(?:MVP)?$/i;
const PART_OF_DOCUMENT =
  /^(?:(?:non-?)?functional |user |system |software |specific |general |added |modified )?(?:requirements?(?: \d+| document| specification)?|acceptance (?:criteria|scenarios)|(?:success )?criteria|measurable outcomes|scenarios?|stories|user scenarios & testing|description|overview|introduction|details|features?|functionality|behaviou?r|specification|rule \d+)$/i;

/** The headings that name a part of the product rather than a part of the document, without their numbers. */
export function subjectsOf({ section }: { section: string[] }): string[] {
  return section
    .map((heading) => heading.replace(NUMBERING, '').replace(PRIORITY_NOTE, '').replace(/:$/, '').trim())
    .filter((name) => name && !PART_OF_DOCUMENT.test(name));
}
