// On macOS the system, and not the page, turns a shortcut into an edit. Keys sent over the DevTools protocol pass the
// system by, so each must name its editing command.
import type { Keystroke } from './keys.js';

const COMMANDS: Record<string, string> = {
  'Meta+a': 'selectAll',
  'Meta+c': 'copy',
  'Meta+x': 'cut',
  'Meta+v': 'paste',
  'Meta+z': 'undo',
  'Meta+Shift+z': 'redo',
  'Meta+Backspace': 'deleteToBeginningOfLine',
  'Alt+Backspace': 'deleteWordBackward',
  'Alt+Delete': 'deleteWordForward',
};
/** With Shift, each of these selects as it moves. */
const MOVES: Record<string, string> = {
  'Meta+ArrowLeft': 'moveToLeftEndOfLine',
  'Meta+ArrowRight': 'moveToRightEndOfLine',
  'Meta+ArrowUp': 'moveToBeginningOfDocument',
  'Meta+ArrowDown': 'moveToEndOfDocument',
  'Alt+ArrowLeft': 'moveWordLeft',
  'Alt+ArrowRight': 'moveWordRight',
};

type Chord = Pick<Keystroke, 'key' | 'modifiers'>;

const chordOf = ({ key, modifiers }: Chord): string =>
  [...[...modifiers].sort(), key.length === 1 ? key.toLowerCase() : key].join('+');

export function macCommands({ key, modifiers }: Chord): string[] {
  const move = MOVES[chordOf({ key, modifiers: modifiers.filter((name) => name !== 'Shift') })];
  if (move) return [modifiers.includes('Shift') ? `${move}AndModifySelection` : move];
  const command = COMMANDS[chordOf({ key, modifiers })];
  return command ? [command] : [];
}

/** Agents, and workflows from other systems, say Control+a for what is Command+A on a Mac. */
export function withCommandKey(stroke: Keystroke): Keystroke {
  const meant = { ...stroke, modifiers: stroke.modifiers.map((name) => (name === 'Control' ? 'Meta' : name)) };
  return stroke.key.length === 1 && macCommands(meant).length > 0 ? meant : stroke;
}
