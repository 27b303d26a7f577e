import { isMigration } from '../../../evidence/code/frameworks/programs.js';

export const MANIFEST =
  /(?:^|\/)(?:package\.json|go\.mod|pyproject\.toml|requirements[^/]*\.txt|Cargo\.toml|Gemfile|pom\.xml|build\.gradle(?:\.kts)?|composer\.json)$/;
export const BUILD_FILE =
  /(?:^|\/)(?:Dockerfile[^/]*|Makefile|Jenkinsfile|\.gitlab-ci\.yml)$|^\.github\/(?:workflows|actions)\/|\.(?:sh|ps1|tf)$/;

export function isSchemaMigration(path: string): boolean {
  return isMigration(path) || /(?:^|\/)migrations?\/.*\.sql$/.test(path);
}
