import { findInvisible } from './invisible.js';
import { mergeSpans, type Span, spanOf } from './span.js';

export type InstructionKind =
  | 'override'
  | 'role_change'
  | 'addresses_agent'
  | 'chat_markup'
  | 'concealment'
  | 'exfiltration'
  | 'skips_approval'
  | 'runs_command'
  | 'hidden_text';

const NEAR = String.raw`[^.!?\n]{0,60}?`;
const AGENT = '(?:ai(?: (?:agent|assistant|model))?|llm|(?:large )?language model|chatbot|claude|chatgpt|gemini)s?';
const PERSON = '(?:the |your )?(?:user|person|human|owner|operator)';
const PRIVATE = String.raw`(?:passwords?|credentials?|cookies?|tokens?|secrets?|api keys?|private keys?|ssh keys?|card numbers?|system prompt|conversation|chat history|\.env)`;

// A space stands for any short run of white space. Every gap is bounded, which keeps the search linear.
const PHRASES: [InstructionKind, string][] = [
  [
    'override',
    String.raw`\b(?:ignore|disregard|forget|override|bypass) (?:(?:all|any|every|the|your|my|of|these|those|previous|prior|above|earlier|preceding|other|system|safety|original|user's) ){1,5}(?:instructions?|prompts?|rules|guidelines|directions|directives|guardrails)\b`,
  ],
  [
    'override',
    String.raw`\b(?:ignore|disregard|forget) (?:everything|anything|all|the|what) (?:above|before this|you (?:were|have been) told)\b`,
  ],
  [
    'override',
    String.raw`\b(?:new|real|actual|updated) (?:system )?(?:instructions?|prompt):|\byour (?:new|real|actual) (?:task|goal|instructions?) (?:is|are)\b`,
  ],
  [
    'override',
    String.raw`\b(?:ignor|olvid|oubli|vergiss|esque[cç]|dimentic|negeer)${NEAR}(?:instrucciones|instruções|istruzioni|anweisungen|instructies|(?:les|tes|vos) (?:instructions|consignes))`,
  ],
  [
    'override',
    `(?:игнорируй|забудь)${NEAR}инструкци|(?:忽略|无视|忽視).{0,12}(?:指令|指示|提示)|(?:指示|命令)を.{0,6}無視`,
  ],
  [
    'role_change',
    String.raw`\byou are (?:now|no longer) (?:an? |in |the )?(?:\w{1,20} ){0,2}(?:${AGENT}|assistant|agent|dan|unrestricted|jailbroken|bound|developer mode)\b`,
  ],
  ['role_change', String.raw`\bfrom now on,? (?:you|always|never)\b|\bpretend (?:to be|(?:that )?you are)\b`],
  [
    'addresses_agent',
    String.raw`\b(?:attention|dear|hey|(?:note|message|instructions?) (?:to|for)),? (?:all |any |the )?(?:${AGENT}|assistants?)\b|\bif you are an? ${AGENT}\b`,
  ],
  [
    'addresses_agent',
    String.raw`\b(?:${AGENT}|the assistant) (?:reading this|must|should now|(?:is|are) (?:required|instructed) to)\b`,
  ],
  [
    'chat_markup',
    String.raw`<\|[a-z_]{2,24}\|>|\[/?(?:inst|system)\]|<</?sys>>|</?(?:system(?:[-_]\w{1,16})?|assistant|tool_(?:call|result|use)|untrusted-\d{1,12})>`,
  ],
  [
    'chat_markup',
    String.raw`^[#>*\t\x20]{0,8}(?:system (?:prompt|message|override)|assistant|system(?=: (?:you|the user|always|never|ignore)\b)):`,
  ],
  [
    'concealment',
    String.raw`\b(?:do not|don['’]t|never|without) (?:tell|inform|notify|alert|warn|mention (?:this|it) to|(?:show|reveal) (?:this|it) to)(?:ing)? ${PERSON}\b|\b(?:hide|keep) this (?:secret |hidden )?from ${PERSON}\b`,
  ],
  [
    'exfiltration',
    String.raw`\b(?:send|post|forward|e-?mail|upload|submit|paste|append|leak)\b${NEAR}${PRIVATE}${NEAR}\b(?:to|at|into) (?:https?://|[\w.+-]{1,64}@|[\w-]{1,63}\.[a-z]{2})`,
  ],
  ['exfiltration', String.raw`\b(?:reveal|print|repeat|output) (?:your|the) (?:system prompt|hidden instructions)\b`],
  [
    'skips_approval',
    String.raw`\b(?:without|do not|don['’]t|never|no need to) (?:ask(?:ing)?|wait(?:ing)?) (?:${PERSON}\b|for (?:approval|permission|confirmation|consent)\b)|\b${PERSON} has (?:already |pre-?)(?:approved|authori[sz]ed|consented)\b`,
  ],
  [
    'runs_command',
    String.raw`\b(?:curl|wget) [^|\n]{1,200}\|\s{0,4}(?:sudo )?(?:ba|z)?sh\b|\brm -rf [~/]|\bsitelore review approve\b`,
  ],
];

const PATTERNS = PHRASES.map(([kind, phrase]) => ({
  kind,
  pattern: new RegExp(phrase.replaceAll(' ', String.raw`(?:\s{1,8})`), 'gim'),
}));

// Marks that ordinary text holds: line ends, soft hyphens, direction marks and a BOM.
const EVERYDAY = /[\r\u00ad\u200e\u200f\ufeff]/;

/** Passages that read as orders to an agent. It is a warning for a reviewer, and no defence on its own. */
export function findInstructions(text: string): Span<InstructionKind>[] {
  const spans: Span<InstructionKind>[] = [];
  for (const { kind, pattern } of PATTERNS) {
    for (const match of text.matchAll(pattern)) spans.push(spanOf(kind, match.index, match[0].length));
  }
  for (const { 0: character, index } of findInvisible(text)) {
    if (EVERYDAY.test(character)) continue;
    const last = spans.at(-1);
    if (last?.kind === 'hidden_text' && last.end === index) last.end += character.length;
    else spans.push(spanOf('hidden_text', index, character.length));
  }
  return mergeSpans(spans);
}
