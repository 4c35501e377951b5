import * as z from 'zod';
import { LIMITS } from '../limits.js';
import { defineTool, element, elementNote, target } from './define.js';

const text = z.string().max(LIMITS.textChars);
const paths = z.array(z.string().min(1).max(4096)).max(LIMITS.uploadFiles);

export const type = defineTool({
  name: 'browser_type',
  description: "Replace a field's text.",
  input: z.strictObject({
    ...element,
    text,
    replace: text.min(1).optional().describe('Replace only this part, which must occur once'),
    submit: z.boolean().optional().describe('Then press Enter'),
    slowly: z.boolean().optional().describe('Add to the text, key by key'),
  }),
});

export const fillForm = defineTool({
  name: 'browser_fill_form',
  description: 'Set several fields. A checkbox or radio takes "true" or "false", a combobox a label.',
  input: z.strictObject({
    fields: z
      .array(
        z.strictObject({
          target,
          value: z.preprocess(
            (value) => (typeof value === 'boolean' || typeof value === 'number' ? String(value) : value),
            text,
          ),
          name: elementNote,
          element: elementNote,
          type: z.enum(['textbox', 'checkbox', 'radio', 'combobox', 'slider']).optional(),
        }),
      )
      .min(1)
      .max(LIMITS.formFields),
  }),
});

export const selectOption = defineTool({
  name: 'browser_select_option',
  description: 'Choose options by label or value, in any dropdown.',
  input: z.strictObject({ ...element, values: z.array(z.string().max(1000)).max(100) }),
});

export const pressKey = defineTool({
  name: 'browser_press_key',
  description: 'Press a key: Enter, ArrowDown, Control+a…',
  input: z.strictObject({ key: z.string().min(1).max(60) }),
});

export const fileUpload = defineTool({
  name: 'browser_file_upload',
  description: 'Give files to the chooser that a click opened. No paths cancels.',
  input: z.strictObject({ paths: paths.default([]) }),
});

export const drop = defineTool({
  name: 'browser_drop',
  description: 'Drop files, or data by MIME type.',
  input: z.strictObject({
    target,
    element: elementNote,
    paths: paths.optional(),
    data: z
      .record(z.string().min(1).max(200), text)
      .refine((data) => Object.keys(data).length <= LIMITS.dropTypes, `takes at most ${LIMITS.dropTypes} types`)
      .optional(),
  }),
});

export const handleDialog = defineTool({
  name: 'browser_handle_dialog',
  description: 'Answer an alert, confirm, prompt or leave-page dialog.',
  input: z.strictObject({ accept: z.boolean(), promptText: z.string().max(10_000).optional() }),
});

export const batch = defineTool({
  name: 'browser_batch',
  description:
    'Run browser_ tools or site_run in order, up to the first failure. Selectors wait for their element, so steps can span pages.',
  input: z.strictObject({
    steps: z
      .array(z.strictObject({ tool: z.string().max(60), arguments: z.record(z.string(), z.unknown()).default({}) }))
      .min(1)
      .max(LIMITS.batchSteps),
  }),
});
