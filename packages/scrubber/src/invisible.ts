/** Controls, format characters (bidi, zero-width, tags), fillers, variation selectors and broken surrogates. */
const HIDDEN = String.raw`(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]`;

// Emoji and several scripts need one joiner or selector to be spelled properly. A run of them could carry a message.
const JOINING_SCRIPT = String.raw`[\p{sc=Arabic}\p{sc=Devanagari}\p{sc=Bengali}\p{sc=Kannada}\p{sc=Malayalam}\p{sc=Sinhala}\p{sc=Tamil}\p{sc=Telugu}]`;
const SPELLING = [
  String.raw`\ufe0f(?<=\p{Extended_Pictographic}.)`,
  String.raw`\ufe0f(?=\u20e3)`,
  String.raw`\u200d(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}]\ufe0f?.)(?=\p{Extended_Pictographic})`,
  String.raw`[\u200c\u200d](?<=${JOINING_SCRIPT}.)(?=${JOINING_SCRIPT})`,
].join('|');

const INVISIBLE = new RegExp(`(?!${SPELLING})${HIDDEN}`, 'gu');

export const replaceInvisible = (text: string, replace: (character: string) => string): string =>
  text.replace(INVISIBLE, replace);

export const findInvisible = (text: string): Iterable<RegExpExecArray> => text.matchAll(INVISIBLE);

/** Writes each invisible, bidi or terminal control character as `<U+202E>`. Line ends (LF, CRLF) and tabs stay. */
export const revealInvisible = (text: string): string =>
  text.replace(INVISIBLE, (character: string, at: number) =>
    text.startsWith('\r\n', at)
      ? character
      : `<U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}>`,
  );
