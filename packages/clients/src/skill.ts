import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { dirname } from 'node:path';
import { decodeText, errnoOf } from '@sitelore/home';

const fileOf = (body: string, seal: string): string => `---
name: sitelore
description: Works in the user's browser, by MCP tools or the sitelore command. Use for any task on a website, such as opening, reading or testing a page, filling in a form, or repeating a job.
metadata:
  sitelore-unedited: "${seal}"
---

${body}`;

const SEAL = /(?<=sitelore-unedited: ")[\da-f]+/;
const sealOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 16);

/** The file carries its own hash, so a skill from any version of Sitelore can be told from an edited one. */
function isEdited(file: string): boolean {
  // A link to nothing is someone's own doing, and writing through it would make a file elsewhere.
  if (!fs.existsSync(file)) return fs.lstatSync(file, { throwIfNoEntry: false }) !== undefined;
  const text = decodeText(fs.readFileSync(file)).replaceAll('\r', '');
  return SEAL.exec(text)?.[0] !== sealOf(text.replace(SEAL, ''));
}

export type SkillOutcome = 'installed' | 'removed' | 'edited' | 'unwritable' | 'none';

/** The entry works without the skill, so a skills folder that cannot be changed is reported and fails nothing. */
const ifWritable =
  <Given extends string[]>(change: (...given: Given) => SkillOutcome) =>
  (...given: Given): SkillOutcome => {
    try {
      return change(...given);
    } catch (error) {
      if (errnoOf(error)) return 'unwritable';
      throw error;
    }
  };

export const installSkill = ifWritable((file: string, body: string) => {
  if (isEdited(file)) return 'edited';
  fs.mkdirSync(dirname(file), { recursive: true });
  fs.writeFileSync(file, fileOf(body, sealOf(fileOf(body, ''))));
  return 'installed';
});

export const removeSkill = ifWritable((file: string) => {
  if (!fs.existsSync(file)) return 'none';
  if (isEdited(file)) return 'edited';
  fs.rmSync(file);
  return 'removed';
});
