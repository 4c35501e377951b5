/**
 * One language's words, each list separated by commas. Case, accents and punctuation do not count.
 * A phrase matches whole words anywhere in a label; `^phrase` only at its start, `=phrase` only as all of it.
 * `*` ends a stem, and `~` stands for up to three words.
 */
export interface Vocabulary {
  /** Sending a message; these also count as `message`. */
  send: string;
  /** Other ways to make something public. */
  message: string;
  delete: string;
  /** Words for `delete` that are never used of a trifle. */
  destroy: string;
  payment: string;
  /** Pays, when the label also names an amount. */
  spend: string;
  security: string;
  /** Protections that a switch turns on or off. */
  protection: string;
  /** Stores what was entered, wherever the button is. */
  save: string;
  /** Submits the fields around it, if there are any. */
  commit: string;
  agree: string;
  decline: string;
  search: string;
  paging: string;
  /** A button that only a pager has. */
  pagerEnd: string;
  /** Submit buttons that only show something. */
  view: string;
  edit: string;
  /** Leaves a form without saving it. */
  backOut: string;
  /** Labels that only show something, whatever else they mention; `decline` counts too. */
  harmless: string;
  /** Things whose removal loses nothing: filters, formatting, unsaved edits. */
  trifle: string;
  irreversible: string;
  /** A field in which Enter sends. */
  chat: string;
  /** A field for text that others will read. */
  composer: string;
  newPassword: string;
  bin: string;
  download: string;
  page: string;
  actions: string;
  /** Submit labels that say nothing, and so are common on search forms. */
  neutral: string;
}
