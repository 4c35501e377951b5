export { renderArrival } from './arrival.js';
export type { PromptItem, Runs } from './item.js';
export { buildPrompt, type Prompt, type PromptParts } from './prompt.js';
export { type RecallOptions, renderRecall } from './recall.js';
export { chooseSkill, pinsIn, type Skill, withoutShadowed } from './skills.js';
export type { Told } from './told.js';
