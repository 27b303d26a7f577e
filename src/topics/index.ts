export { allTopics } from './catalogue.js';
export { matchCodeTopics, topicsNamedIn } from './code.js';
export { matchTopics } from './documents.js';
export type { CodeExcerpt, CodeTopicMatch, Idea, MatchedSection, Topic, TopicMatch } from './types.js';
