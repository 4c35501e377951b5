export const setOf = (list: string): Set<string> => new Set(list.trim().split(/\s+/));

export const wordsOf = (text: string): string[] =>
  text
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** Words with which sites name their own parts. They say nothing of a person or of a record. */
const INTERFACE = setOf(`
  a about access account action active activity add admin administration advanced all an analytic and api app appearance
  application archive article asset attachment auth back billing blog board branch browse by calendar cart catalog
  category change changelog checkout close code collection comment commit community compare config configuration contact
  content create customer dashboard default description detail directory doc document documentation download draft edit
  email event explore export faq feed file filter folder for forum from general group guide help history home hook import
  in inbox index info integration invoice issue item key label language library list log login main manage me media
  member menu message milestone more my name new news next note notification of on open option or order org organization
  overview package page password payment people permission plan policy post preference preview previous pricing privacy
  product profile project pull raw recent reference register release reply repo report repository request review save
  search security select send sent setting shop sign signin signup source src status submit subscription summary support
  tag task team term text the this ticket title to tool topic tree type up update upload user username version view
  welcome wiki with your`);

export const singular = (word: string): string =>
  word
    .replace(/ies$/, 'y')
    .replace(/(?<=ch|sh|ss|x)es$/, '')
    .replace(/(?<![su])s$/, '');

export const isInterfaceWord = (word: string): boolean => INTERFACE.has(word) || INTERFACE.has(singular(word));

export function isInterfaceText(text: string): boolean {
  const words = wordsOf(text);
  return words.length > 0 && words.every(isInterfaceWord);
}

export function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
