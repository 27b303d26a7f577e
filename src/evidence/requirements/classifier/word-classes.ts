// Words that do the same work in a sentence, so that a rare one shares what was learnt of the others.
// A class decides nothing: training gives it its weight. After a change here, train again.

const IN_SENTENCES = {
  obligation: `must shall should required mandatory`,
  ability: `can cannot able allow allows allowed permit permits permitted let lets enable enables`,
  hedge: `could might would maybe perhaps probably likely possibly potentially seem seems ideally hopefully
    often usually typically generally sometimes quite pretty really very`,
  author: `we our us i my ours`,
  opinion: `believe think hope feel feels expect decide decided consider considered recommend recommended
    suggest propose proposes proposed prefer prefers wish intend intended aim aims assume assumes
    encourage encourages want wants`,
  judgement: `easy easier easily hard harder difficult simple simpler better best worse good bad useful important
    nice great fun complex complexity confusing reasonable helpful intuitive interesting flexible
    powerful clean common popular worth benefit benefits advantage downside problem problems risk risks
    concern tradeoff burden effort experience`,
  past: `was were had did previously originally historically`,
  present: `currently today existing current already now`,
  later: `future later eventually planned deferred roadmap someday yet tbd`,
  reason: `because since therefore thus hence why reason rationale however although though whereas`,
  document: `document documents section sections chapter appendix figure diagram proposal rfc spec specification
    describes described describe outlines discussed discussion see refer above below documentation docs
    readme guide`,
  process: `team developer developers implement implemented implementation implementing refactor test tests
    testing deploy deployed deployment release milestone phase sprint review commit repository github
    maintain maintainer maintainers community project stakeholders work approach solution design`,
  technology: `library libraries framework class classes method methods module modules component architecture
    backend frontend stack codebase code docker react python javascript typescript java node postgres
    postgresql sqlite redis schema layer`,
  condition: `if when whenever once unless until otherwise after before while upon`,
  quantifier: `each every all any only never always exactly`,
  limit: `maximum minimum max min least most limit limited limits exceed exceeds exceeded within cap capped
    default defaults`,
  unit: `second seconds minute minutes hour hours day days ms mb kb gb characters bytes px percent points
    times`,
  actor: `user users player players admin admins administrator customer customers visitor guest member members
    owner client clients server system app application`,
  display: `show shows shown display displays displayed appear appears hide hides hidden render renders rendered
    highlight highlighted highlights print prints printed prompt prompts prompted visible indicate
    indicates disabled listed lists`,
  gesture: `click clicks clicking clicked tap taps tapping press presses pressing pressed select selects
    selecting selected enter enters entered drag hover submit submits submitting choose chooses swipe
    scroll toggle toggles`,
  change: `create creates created delete deletes deleted remove removes removed add adds added update updates
    updated edit edits edited save saves saved store stores stored clear clears cleared reset resets
    restore restores restored persist persists persisted mark marks marked move moves moved open opens
    opened close closes closed set sets assign assigns assigned record records recorded logged`,
  respond: `return returns returned send sends sent receive receives respond responds reply notify notifies
    notified redirect redirects redirected trigger triggers triggered emit emits generate generates
    generated`,
  refuse: `reject rejects rejected refuse refuses refused deny denies denied block blocks blocked fail fails
    failed error errors invalid ignore ignores ignored skip skips skipped warn warns warning prevent
    prevents expire expires expired validate validates validated`,
  widget: `button buttons dialog modal menu screen page tab icon field fields form message banner toast badge
    dropdown list panel card link checkbox popup window tooltip notification`,
  arrange: `sort sorted sorts filter filters filtered ordered newest oldest first last ascending descending
    alphabetical unique duplicate empty random randomly automatically immediately`,
  play: `win wins lose loses earn earns spawn spawns damage score gain gains reward rewards cost costs
    increase increases decrease decreases reduce reduced unlock unlocks turn cooldown health`,
};

const IN_HEADINGS = {
  behaviour: `functional functionality behavior behaviour behaviors behaviours feature features rule rules
    requirement requirements criteria acceptance capabilities mechanics gameplay controls flow flows
    workflow validation errors error handling edge permissions ui ux interface screen screens page pages
    view commands command endpoints endpoint api stories specification settings limits`,
  quality: `performance security accessibility reliability availability usability privacy compatibility`,
  background: `background motivation problem problems introduction abstract summary overview purpose context vision
    inspiration why rationale philosophy principles pillars story lore concept mission pitch about
    current existing`,
  aside: `alternative alternatives rejected drawbacks considered prior related competitive comparison
    tradeoffs consequences benefits pros cons risks risk concerns implications issues questions
    unresolved faq`,
  later: `future roadmap later deferred post phase milestone milestones timeline schedule plan planned ideas
    stretch bonus nice excluded exclusions`,
  people: `persona personas audience stakeholders team authors customers market target characteristics`,
  reference: `references resources links glossary definitions terminology terms acronyms appendix acknowledgments
    acknowledgements credits license history revision changelog status contents documentation example
    examples`,
  building: `stack technology technologies tech technical architecture dependencies install installation setup
    started development deployment build contributing testing tests test tools schema model structure
    submission instructions cost metrics assets`,
};

const SENTENCE_CLASS = classByWord(IN_SENTENCES);
const HEADING_CLASS = classByWord(IN_HEADINGS);

export function sentenceClasses(words: string[]): string[] {
  return words.flatMap((word) => SENTENCE_CLASS.get(word) ?? []);
}

export function headingClasses(words: string[]): string[] {
  if (/\bnon ?goal|\bout of scope/.test(words.join(' '))) return ['later'];
  return words.flatMap((word) => HEADING_CLASS.get(word) ?? []);
}

function classByWord(classes: Record<string, string>): Map<string, string> {
  return new Map(Object.entries(classes).flatMap(([name, words]) => words.split(/\s+/).map((word) => [word, name])));
}
