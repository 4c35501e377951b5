import * as z from 'zod';

const word = z.string().max(400);
const words = (max: number) => z.array(word).max(max);

/** What an element is to a person, for finding it again. All is optional: only what was recorded is compared. */
export const fingerprintSchema = z
  .object({
    role: word,
    tag: word,
    /** An input's type. */
    type: word,
    name: word,
    /** It is a field with no label, so its name is only a guess from the text before it or from its class. */
    unlabelled: z.boolean(),
    /** It is a field that its form does not take empty. */
    required: z.boolean(),
    /** What else it is called: its text, tooltip and placeholder. */
    aliases: words(4),
    /** The separate texts of its name, if there are several: an option's label, then its description. */
    pieces: words(6),
    /** A variable names it, and is this one of its pieces. */
    piece: z.int(),
    /** That piece, or the key, may go on after a dash, a colon or a bracket. */
    described: z.boolean(),
    /** Identifiers and classes are left out if they look generated. */
    id: word,
    testId: word,
    /** The `name` attribute; for a button, radio or checkbox, `name=value`. */
    field: word,
    classes: words(8),
    icon: word,
    /** Where a link leads. On the page's own origin it is a path, in which `{page}` is a number of the page's address. */
    href: word,
    /** What it sends, or the form that it belongs to does: `post /issues/new`. */
    request: word,
    /** Hidden fields or a script say what that request is about, so its address alone does not. */
    opaque: z.boolean(),
    /** The texts of its row or card. */
    record: words(12),
    /** Those of them that are only a stressed part of a longer text. */
    stressed: words(6),
    /** Its key is a text of its own, and no such part. */
    whole: z.boolean(),
    /** Some of them stand in a box like its own and beside it: another column, or another card. */
    nextDoor: z.boolean(),
    /** Those of them that say which row it is. A match must have them all. */
    key: words(4),
    /** In a table, the title of the column that holds the key; and, of a candidate, the titles of all. */
    column: word,
    columns: words(30),
    /** The title of the column in which it stands itself. It names a variable, and is not compared. */
    under: word,
    /** Its row has yet to be saved, and is this one among those of its table, from 1. */
    newRow: z.int(),
    /** Others that are built just like it stand beside it, as in a list. It is not compared. */
    alike: z.boolean(),
    /** It sends its form, and is not the button that Enter presses. It is not compared. */
    secondary: z.boolean(),
    /** It turns the page of a list. */
    pager: z.boolean(),
    heading: word,
    dialog: word,
    /** Ids and classes of the boxes around it. */
    within: words(12),
    /** If it had look-alikes, the traits that none of them shared. A match must have one, so an empty list never matches. */
    apart: words(12),
    /** It lies in a banner, tour or dialog that floats over the page. */
    floating: z.boolean(),
    /** The site of its frame, if that is not the page's. */
    frame: word,
    lang: word,
    sensitive: z.enum(['password', 'code', 'card']),
    /** CSS, for exports. It finds an element only when nothing else was recorded, as in an import. */
    selector: word,
  })
  .partial();
export type Fingerprint = z.output<typeof fingerprintSchema>;
