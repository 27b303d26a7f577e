import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CONFIG_FILE, configuredPaths, readConfig } from '../../core/config/index.js';
import { createFile } from '../../core/whole-files.js';
import { findWorkspace } from '../../core/workspace.js';
import { workspaceFiles } from '../../evidence/code/workspace-files.js';
import { Project } from '../../evidence/project/project.js';
import { skill, workflow } from './extras.js';
import { findRunners } from './runners.js';
import { findSpecs } from './specs.js';
import type { FoundRunner, FoundSpec, InitOptions, InitResult } from './types.js';

const SCHEMA = './node_modules/proofplan/schemas/config.schema.json';

/** Asks whether to write these files too. */
export type AskForExtra = (extra: 'ci' | 'skill', files: string[]) => Promise<boolean>;

export async function init(options: InitOptions = {}, offer?: AskForExtra): Promise<InitResult> {
  const workspace = findWorkspace(options);
  const project = new Project(workspace, await workspaceFiles(workspace));
  const { specs, notices } = await findSpecs(workspace, project.paths);
  const runners = findRunners(project);
  const exists = (file: string) => existsSync(join(workspace, file));
  const files = { [CONFIG_FILE]: configText(specs, runners, exists(SCHEMA)) };
  const extras = { ci: workflow(project, runners), skill: skill(project) };
  const offers: InitResult['offers'] = [];
  for (const extra of ['ci', 'skill'] as const) {
    const fresh = Object.keys(extras[extra]).filter((file) => !exists(file));
    if (options[extra] ?? (fresh.length > 0 && (await offer?.(extra, fresh)))) Object.assign(files, extras[extra]);
    else if (fresh.length > 0) offers.push(extra);
  }
  const kept = Object.entries(files)
    .filter(([file, text]) => !createFile(join(workspace, file), text))
    .map(([file]) => file);
  const created = Object.keys(files).filter((file) => !kept.includes(file));

  const listed = Object.values(readConfig(workspace).specs ?? {}).flatMap((paths) => configuredPaths(workspace, paths));
  const unlisted = specs.flatMap(({ paths }) => paths).filter((path) => !listed.includes(join(workspace, path)));
  if (unlisted.length > 0)
    notices.push(`${CONFIG_FILE} does not list ${unlisted.join(', ')}. Add any that you want planned.`);
  const next = listed.length > 0 ? 'proofplan plan' : `proofplan plan ${unlisted[0] ?? '<your spec>'}`;
  return { specs, runners, created, kept, offers, next, notices };
}

function configText(specs: FoundSpec[], runners: FoundRunner[], hasSchema: boolean): string {
  const config = {
    $schema: hasSchema ? SCHEMA : undefined,
    specs: Object.fromEntries(specs.map(({ feature, paths }) => [feature, paths.length === 1 ? paths[0] : paths])),
    results: runners.length > 0 ? runners.map(({ results }) => results) : undefined,
  };
  return `${JSON.stringify(config, null, 2)}\n`;
}
