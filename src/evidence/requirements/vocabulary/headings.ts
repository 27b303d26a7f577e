import { containing, exactly, opening } from './patterns.js';

// Most of these must match a whole title, because "Order history" and "Background sync" are features.

/** What the product will not do, or not yet. */
export const DISCLAIMED = containing(
  "non[- ]?goals?, non[- ]requirements?, anti[- ]goals?, out[- ]of[- ]scope, not in scope, outside (?:the )?scope, won't[- ](?:have|do|fix)",
  'not (?:doing|building|included|planned), excluded from (?:the |this )?(?:mvp|scope|release|version|v\\d), (?:removed|renamed|deferred|rejected|deprecated|withdrawn) (?:requirements|features|ideas|proposals)',
  'future (?:work|possibilities|considerations?|enhancements?|expansions?|extensions?|improvements?|plans?|directions?|features?|ideas|scope|releases?|versions?|requirements|phases?|iterations?|developments?|systems?|additions?|changes|steps|goals|content|mechanics), (?:possible|potential) (?:extensions|improvements|expansions|additions)',
  '^(?:possible |other |design |rejected |considered )?alternatives$, alternatives? (?:considered|designs?|approach(?:es)?|solutions?), (?:considered|other|rejected) (?:options|approaches), options considered, prior art, post-mvp, ^(?:future|later|deferred)$',
  'nicht-ziele, hors (?:périmètre|champ), fuera de alcance, fora d[eo] escopo, 非目标, 不在范围内?, 范围之?外, 不包含, スコープ外, 対象外',
);

/** Why the design is as it is. */
export const REASONS = exactly(
  '(?:.* )?rationale, justification, why this .*, drawbacks?, downsides?, cons, pros, arguments (?:against|in favou?r) .*, trade-?offs?',
);

/** Matter about the document or the project. A title that could name a feature is not here. */
export const APPARATUS = exactly(
  'removed, withdrawn, exclusions?, excluded, roadmap, next steps, follow[- ]ups?',
  '(?:table of )?contents, (?:normative |informative )?references, bibliography, (?:useful |further |related |additional |external )(?:links|reading|resources|work|documents?|issues), see also, footnotes',
  "acknowledge?ments?, authors?' address(?:es)?, (?:full )?copyright(?: notice| statement)?, intellectual property(?: statement)?, status of this (?:memo|document), iana considerations",
  '(?:revision|document|implementation) (?:history|log|control), change ?log, change history, (?:project|preliminary) (?:schedule|timeline|milestones), (?:release )?sign-?off checklist',
  '(?:document|typographical|notational) conventions, conventions used.*, (?:specification of requirements|requirements (?:language|notation|terminology)), conformance, intended audience.*, document (?:overview|organi[sz]ation|structure|purpose|scope), (?:applicable|reference|referenced) documents',
  '(?:\\w+ )?glossary(?: (?:of|and) .*)?, terminology, definitions(?: of terms)?, terms and definitions, acronyms, abbreviations, glossar, glossaire, glosario, glossário, 术语表?, 用語集?, 参考资料',
  'commit(?: message)? (?:conventions?|guidelines|format), contributing, (?:code|coding) (?:style|conventions|standards), (?:directory|file|folder|project) (?:structure|layout), tech(?:nology|nical)? stack',
  '(?:rollout|release|launch|communications?) (?:plan|strategy), graduation criteria, definition of (?:done|ready), prerequisite testing updates, test(?:ing)? (?:strategy|approach), independent test',
  '(?:review|acceptance|quality|review & acceptance) checklist, execution (?:flow|status), quick guidelines, constitution check, (?:requirements? )?traceability(?: matrix)?, implementation (?:tasks|plan|phases|order|steps)',
);

export const UNSETTLED = containing(
  '(?:open|unresolved|outstanding|remaining|pending) (?:questions?|issues?|points?|items?|decisions?), to be (?:determined|decided), ^questions$, punch list,  offene (?:fragen|punkte), questions ouvertes, 待解决问题, 未决问题',
);

/** Why the product exists, and how things stand without it. */
export const MOTIVATION = exactly(
  'motivations?, background(?: information)?, context, inspiration, why(?: .*)?, (?:the )?(?:user |customer |business )?problems?(?: statement| description)?, pain points, (?:business|user) (?:case|value), value proposition',
  '(?:current|existing) (?:state|situation|behaviou?r|system|implementation|solutions?), (?:actual|observed) (?:behaviou?r|results?), root cause, status quo, (?:market|competitive|competitor) (?:analysis|research|landscape), (?:user )?personas?, target (?:audience|users?|market), user (?:classes|characteristics)',
  'key entities, 关键实体, dependencies, assumptions?, risks?, mitigations?, success metrics, kpis, how (?:to|we) teach this, hintergrund, contexte, contexto, 背景, 为什么.*, 独立测试, 依赖',
);

/** The details that make the story or requirement above them testable. */
export const CRITERIA = exactly(
  'acceptance(?: criteria| criterion| scenarios?| tests?| conditions)?, acs?, criteria, conditions of satisfaction, (?:test )?scenarios',
  "akzeptanzkriterien, abnahmekriterien, critères d'acceptation, criterios de aceptación, critérios de aceita(?:ção|e), criteri di accettazione, acceptatiecriteria, критерии при[её]мки, 验收(?:场景|标准|条件), 受け?入れ?(?:基準|条件), 인수 조건, 수용 기준",
);

/** The entries of a list under one of these are meant as requirements. */
export const NORMATIVE = containing(
  '(?<!(?:testing|test|submission|documentation) )requirements?$, user stories, (?:business|validation) rules, constraints$, edge cases?, error handling, success criteria, measurable outcomes, correctness properties$, invariants, (?:must|should|could|nice)[- ](?:to[- ])?haves?',
  'anforderungen, exigences, requisitos, requisiti, требования, .{0,6}需求, .{0,6}要件, 边界情况, 边缘情况, 成功标准, 요구 ?사항',
);

/** Labels of the facts that head a document or an entry. */
export const METADATA = exactly(
  'status, state of document, authors?, owners?, created(?: on| by)?, (?:last )?(?:updated|modified)(?: on| by)?, date, start date, version, (?:feature )?branch, feature name, tier, reviewers?, approvers?, assignee, tracking issue, issue(?: id)?, rfc pr, epic, sprint, labels?, tags',
  'estimate, effort, story points, source, origin, actors?, (?:primary|secondary) actors?, depends on, (?:verification|evaluation)(?: method)?, dependenc(?:y|ies), needs, migration, severity, impact, likelihood, location, files?, figure(?: \\d+)?, table \\d+',
);

export const ID_LABEL = exactly('(?:(?:requirement|req|story|use case|unique) )?(?:id|identifier|uid)');

export const EXAMPLE = opening('e\\.?g\\.?, for example, for instance, examples?(?=:), as an example');

/** Labels of a story's name in other languages, where no grammar tells a name from a statement. */
export const FOREIGN_TITLE = exactly(
  'titel, titre, título, titulo, titolo, tytuł, nombre, nome?, naam, bezeichnung, название, заголовок, 标题, 名称, タイトル, 제목',
);

/** Labels that only announce the statement after them. */
export const ANNOUNCING = exactly(
  '(?:user )?story, requirement, description, statement, details?, notes?, important, warning, text, rule, expected(?: result| behaviou?r)?, beschreibung, descripción, descrição, descrizione, omschrijving, описание, 描述, 用户故事, ユーザーストーリー',
);

/** Where a review says what must be done about its findings. */
export const REMEDY = containing(
  'recommendations?, remediations?, mitigations?, fix(?:es)?, required (?:actions?|changes), controls, conditions',
);

export const SCENARIO_TITLE = opening(
  'scenario(?: outline| template)?, szenario, scénario, escenario, cenário, сценарий, 场景, シナリオ, 시나리오',
);
