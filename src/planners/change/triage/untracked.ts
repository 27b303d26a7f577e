import { grammarOf } from '../../../evidence/code/parser.js';
import { isOtherLanguage } from '../../../evidence/code/paths.js';
import type { ChangedFile } from '../../../evidence/git/types.js';

const TEMPLATE =
  /\.(?:x?html?|jinja2?|j2|njk|twig|liquid|hbs|handlebars|mustache|erb|haml|slim|pug|ejs|h?eex|gohtml|tmpl|templ|jsp|ftl|cshtml|razor|xaml)$/i;
const STYLE_SHEET = /\.(?:s?css|sass|less|styl|pcss)$/i;
const SCHEMA = /\.(?:prisma|proto|graphql|gql)$/i;
/** SQL elsewhere may be a dump of a database. */
const MIGRATION =
  /(?:^|\/)(?:migrations?|migrate|changelogs?|changesets?|drizzle)\/(?:.*\/)?[^/]+\.(?:sql|cql|xml|ya?ml)$|(?:^|\/)(?:[VU]\d[\d._]*|R)__[^/]*\.sql$|\.(?:up|down)\.sql$/i;

/** Notes, data and settings that nobody has added to git were not meant to be shared, so they are only named. */
export function isWithheld({ path, untracked, digests, after }: ChangedFile): boolean {
  // A file that was only moved holds nothing new.
  if (!untracked || digests.before === digests.after) return false;
  const isCode = grammarOf(path) !== undefined || isOtherLanguage(path) || after?.startsWith('#!/');
  return !isCode && ![TEMPLATE, STYLE_SHEET, SCHEMA, MIGRATION].some((kind) => kind.test(path));
}
