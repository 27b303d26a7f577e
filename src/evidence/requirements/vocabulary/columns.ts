import type { RequirementKind } from '../types.js';
import { containing, exactly } from './patterns.js';

export const COLUMNS = {
  id: containing('id, identifier, ref, no, nr, number, key, 编号'),
  name: exactly('name, title, feature, summary, scenario, (?:requirement|feature|story) (?:name|title), 名称'),
  criteria: containing('acceptance, criteria, akzeptanzkriterien, 验收标准'),
  statement: containing('requirements?, (?:user )?story, statement, rule, anforderung, exigence, requisito, 需求'),
  description: containing('description, details?, text, beschreibung, descripción, 描述'),
  remark: containing('rationale, notes?, comments?, reason, why, source, owner, justification'),
  status: exactly('status, code, http'),
  given: exactly('given, pre-?conditions?, (?:initial|current|from) state'),
  when: exactly('when, (?:user )?action, trigger, event, input, steps, stimulus, key, shortcut, gesture'),
  situation: exactly('if, (?:(?:error|failure|trigger) )?(?:condition|scenario|situation|cause), (?:edge |test )?case'),
  outcome: exactly(
    'then, (?:expected|system)(?: \\w+)?, results?, outcome, effect, output',
    '(?:(?:error|user|http|exit) )?(?:status code|code|error|response|message|behaviou?r|handling), http status',
  ),
};

/** A table is of a kind when it has a column for each pattern. The first match wins. */
export const CONTRACT_TABLES: [RequirementKind, RegExp[]][] = [
  [
    'interface',
    [
      containing('endpoints?, routes?, path, url, uri'),
      containing('method, verb, description, purpose, response, returns, auth\\w*'),
    ],
  ],
  ['error-handling', [containing('errors?, failures?, exceptions?, (?:http|exit|status) (?:status|code)')]],
  [
    'security',
    [
      containing('roles?, permissions?, admin\\w*, guests?'),
      containing(
        'permissions?, access, can, allowed, actions?, operations?, read, view, rights, capabilit\\w+, features?, resources?',
      ),
    ],
  ],
  [
    'interface',
    [
      containing(
        'fields?, param(?:eter)?s?, attributes?, propert(?:y|ies), columns?, options?, settings?, flags?, variables?, headers?, arguments?',
      ),
      containing('type, required, constraints?, validation, default, format, length, range, rules?, values'),
    ],
  ],
  ['non-functional', [containing('metrics?, measure, operation'), containing('target, threshold, limit, budget')]],
];
