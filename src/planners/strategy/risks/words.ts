// Each pattern is tried on names split into lower-case words, so `isAdmin` reads "is admin".

const any = (list: string) =>
  new RegExp(
    `\\b(?:${list
      .trim()
      .split(/\s*,\s*/)
      .join('|')})\\b`,
  );

/** Says whose a record is. The other areas are known by the topics of the catalogue. */
export const OWNED = any('owner, owned, owns, ownership, belongs?, tenant id, not your, yours');

/** An amount is money only beside another sign of it. */
export const AMOUNT = any('amount, total, cost');
export const DESTROYS =
  /^(?:(?:handle|do|bulk|soft|hard|batch) )?(?:delete|remove|destroy|purge|drop|wipe|erase|truncate|flush)\b/;
export const STORES =
  /\bDELETE\s+FROM\b|\bDROP\s+TABLE\b|\bTRUNCATE\b|\.(?:delete(?:Many|One|ById|All\w*)|destroy|findByIdAnd(?:Delete|Remove))\(|\b(?:db|session|prisma\.\w+|\w*[rR]epo\w*|objects\.\w+\(.*\))\.(?:delete|remove)\(|\b(?:shutil\.rmtree|os\.RemoveAll)\(/;
export const DESTRUCTIVE_MIGRATION =
  /\bDROP\s+(?:TABLE|COLUMN)\b|\bDELETE\s+FROM\b|^\W*UPDATE\s+\S+\s+SET\b|\bALTER\s+COLUMN\s+\S+\s+(?:SET\s+DATA\s+)?TYPE\b|\bRENAME\s+COLUMN\b|\b(?:drop_?(?:table|column)s?|RemoveField|DeleteModel|RunPython)\s*\(/i;
export const UNDOES_MIGRATION = /\b(?:down|downgrade)\s*(?:\(|=|:)|\+goose Down|migrate:down/i;

/** The caller's identity, as an argument of a lookup or a side of a comparison. */
export const CALLER =
  /\b(?:(?:current|request|req|session|auth\w*|logged) user|user id|owner id|tenant id|account id)\b/;
/** Its absence means that nobody is signed in. */
export const IDENTITY =
  /\b(?:is|has|can) |\b(?:user|session|principal|authenticated|logged in|valid|correct|match\w*|verified)$/;
export const OWNER_COMPARISON =
  /\b(?:user|owner|author|creator|tenant|account|customer|organi[sz]ation)(?:[._]?id)?\b[^!&|]*(?:!==?|\bis not\b)[^&|]*(?:user|owner|tenant|principal)|^!.*equals?\(.*\buser\??\.(?:get)?id\b|(?:!==?)[^&|]*\b(?:user|owner|author|creator|tenant)[._]?id\b/i;
/** A plain return that turns someone away. */
export const TURNS_AWAY = /redirect|unauthori[sz]ed|forbidden|denied|\berror\b|\bfalse\b|\bfail/i;

/** A title that speaks of being turned away for who one is, in words too common to be cues of a topic. */
export const DENIAL = any(
  'unauth\\w+, forbid\\w+, den(?:y|ied|ies), admin\\w*, regular, normal, anonymous, guest, (?:an)?others?, owner, roles?, tokens?',
);

export const CLOCK = any('now, expired?, expires, expiry, expiration, exp, max age, ttl, deadline, elapsed, today');
export const NETWORK =
  /(?<![.\w])fetch\(['"`]http|await fetch\(|\b(?:axios(?:\.\w+)?|requests\.(?:get|post|put|delete)|httpx\.\w+|urlopen|http\.(?:Get|Post|NewRequest\w*)|[rR]estTemplate\.\w+|stripe\.[\w.]+|[cC]lient\.Do)\(/;
export const CONCURRENT =
  /\bgo func\b|\bsync\.(?:RW)?Mutex\b|\bsynchronized\b|\bthreading\.|\basyncio\.(?:gather|create_task)\b|\bPromise\.(?:all|race)\b|\b(?:max_?)?retr(?:y|ies) *[(=<>]|\.Begin(?:Tx)?\(|[.$]transaction(?:\(|\.atomic)|@Transactional\b|\.rollback\(/i;
/** Programs that build or check the product, and that its users never meet. */
export const TOOLING =
  /(?:^|\/)(?:\.[^/]+|scripts?|tools?|bench(?:marks?)?|contrib|packaging|fixtures?|mocks?|seeds?|stories)\/|(?:^|\/)(?:[^/]+\.config\.\w+|setup\.py|noxfile\.py|[^/]+\.(?:d|stories)\.tsx?)$/;
