export { allTopics } from './catalogue.js';
export { matchCodeTopics, topicsMentionedIn, topicsNamedIn } from './code.js';
export { matchTopics } from './documents.js';
export { matchSubjects, type Subject } from './subjects.js';
export type { Topic, TopicMatch, TopicRisk } from './types.js';
