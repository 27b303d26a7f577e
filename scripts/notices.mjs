// The licences of the packages that the build copies into dist/.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;
const mit = (copyright) => readFileSync('LICENSE', 'utf8').replace(/^Copyright.*/m, copyright);
// These are published without a licence file.
const LICENCES = {
  '@ai-sdk/provider-utils': readFileSync('node_modules/ai/LICENSE', 'utf8'),
  '@asciidoctor/core': mit(
    'Copyright (C) Dan Allen, Guillaume Grossetie, Anthonny Quérouil and the Asciidoctor Project',
  ),
  isarray: mit('Copyright (c) 2013 Julian Gruber'),
};

/** The text of NOTICE.txt, from the paths of all bundled modules. */
export function noticesFor(modules) {
  const folders = new Set(modules.flatMap((path) => PACKAGE_FOLDER.exec(path) ?? []));
  const notices = new Set([...folders].map(noticeOf).sort());
  return `This folder holds copies of the following packages.\n\n${[...notices].join('\n\n')}\n`;
}

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder).filter((file) => /^(?:licen[cs]e|notice|copying)/i.test(file));
  const text = files.map((file) => readFileSync(join(folder, file), 'utf8')).join('\n') || LICENCES[name];
  if (!text) throw new Error(`${name} has no licence file. Add its licence to scripts/notices.mjs.`);
  return `===== ${name} ${version} (${license}) =====\n\n${text.trim()}`;
}
