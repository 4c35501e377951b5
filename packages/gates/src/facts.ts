import * as z from 'zod';

const text = z.string().max(1000);
const address = z.string().max(4096);

const fieldSchema = z.object({
  /** An input's type, `select`, or `textarea` for any field of several lines. */
  type: text,
  /** The `name` attribute, else the id. */
  name: text.optional(),
  label: text.optional(),
  autocomplete: text.optional(),
  sensitive: z.enum(['password', 'code', 'card']).optional(),
});
export type FieldFacts = z.output<typeof fieldSchema>;

const buttonSchema = z.object({
  name: text,
  /** What is written on it, if a label gives it another name. */
  caption: text.optional(),
  hints: text.optional(),
});
export type ButtonFacts = z.output<typeof buttonSchema>;

const formSchema = z.object({
  /** In lower case, after the button's `formmethod` and a `_method` override. */
  method: text,
  action: address.optional(),
  /** It is, or lies in, a search landmark. */
  search: z.boolean().optional(),
  hints: text.optional(),
  /** Without hidden fields and buttons. */
  fields: z.array(fieldSchema).max(60),
  /** The button that Enter presses. */
  defaultButton: buttonSchema.optional(),
});
export type FormFacts = z.output<typeof formSchema>;

/** What is known of an element and its surroundings. It holds page text, but nothing that was typed into a field. */
export const controlFactsSchema = z.object({
  role: text,
  name: text,
  caption: buttonSchema.shape.caption,
  tag: text,
  inputType: text.optional(),
  autocomplete: text.optional(),
  sensitive: fieldSchema.shape.sensitive,
  editable: z.enum(['line', 'multiline']).optional(),
  /** Words from its id, classes, icon and handler, which say what a control without a label does. */
  hints: text.optional(),
  /** Absolute. Absent if the link goes nowhere, as `#` and `javascript:` do. */
  href: address.optional(),
  download: z.boolean().optional(),
  /** A request declared in attributes such as `data-method` and `hx-delete`. */
  request: z.object({ method: text, url: address.optional() }).optional(),
  /** The question that the page says it will ask first, as in `data-confirm`. */
  confirmText: text.optional(),
  /** What it says it reveals. `dialog` only if that dialog is there in the page, hidden. */
  opens: z.enum(['menu', 'dialog', 'section']).optional(),
  /** For a native list: its first options. */
  options: z
    .array(z.object({ label: text, value: text }))
    .max(60)
    .optional(),
  /** The item that `aria-activedescendant` points at, which Enter presses while the focus stays here. */
  activeItem: z.object({ role: text, tag: text, name: text, hints: text.optional() }).optional(),
  /** A click on it submits `form`. */
  submits: z.boolean().optional(),
  form: formSchema.optional(),
  /** For a submit button: the labels of the buttons right beside it. */
  neighbours: z.array(text).max(6).optional(),
  /** With no form: the fields and buttons of the smallest part of the page that holds both. */
  group: z.object({ fields: z.array(fieldSchema).max(60), buttons: z.array(buttonSchema).max(12) }).optional(),
  /** It lies in a search landmark. */
  inSearch: z.boolean().optional(),
  dialog: z.object({ title: text, text }).optional(),
  heading: text.optional(),
});
export type ControlFacts = z.output<typeof controlFactsSchema>;
