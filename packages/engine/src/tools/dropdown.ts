// Choosing in a dropdown that the page draws itself, as a person would: open it, search it, click, and close it.
import { hasCode, type PageReply, SiteloreError } from '@sitelore/protocol';
import { ignoreInterruption, type PageAction } from '../action/action.js';
import type { Handle } from '../page/frame.js';
import { poll } from '../time.js';
import { type Field, setValue } from './field.js';
import { clickOn } from './pointer.js';
import { typeInto } from './typing.js';

type Look = PageReply<'dropdown'>;

const OPTIONS_MS = 3_000;
const EFFECT_MS = 1_000;
const CLOSING_MS = 300;

class Dropdown {
  private id: number;
  /** The field that has been searched in for the present label, and what it held before. */
  private searched: { id: number; held: string } | undefined;
  /** What its native list had chosen at first, and the labels that were to be added to that. */
  private chosenBefore: string[] | undefined;
  private readonly asked = new Set<string>();

  constructor(
    private readonly action: PageAction,
    private readonly field: Field,
  ) {
    this.id = field.id;
  }

  /** A box gets a new number as its name changes, so each look says which it has now. */
  async look(label: string, step: 'first' | 'again' | 'leave' = 'again'): Promise<Look> {
    const { frame, name } = this.field;
    const seen = await frame.ask('dropdown', { id: this.id, label, step }, name);
    this.id = seen.box;
    return seen;
  }

  /** Resolves with how it then looks, unless the page has gone on. */
  async choose(label: string, first: Look): Promise<Look | undefined> {
    if (first.hasNativeList) this.chosenBefore ??= first.chosen;
    if (first.hasNativeList && first.selected) return first;
    this.asked.add(label);
    this.searched = undefined;
    // Text that is left in a search field may become a new tag as soon as the field is left.
    const now = await this.pick(label, first).catch(async (error: unknown) => {
      await this.undoSearch();
      throw error;
    });
    if (!this.searched || !now?.searchText || !now.keepsChoiceApart || now.search === undefined) return now;
    await this.search(now.search, '').catch(ignoreInterruption);
    return this.look(label).catch(ignoreInterruption);
  }

  /** What its native list has chosen in the end. Rejects if that is more or less than was asked for. */
  async confirm(label: string): Promise<string[] | undefined> {
    if (!this.chosenBefore) return undefined;
    const now = await this.look(label).catch(ignoreInterruption);
    if (!now) return undefined;
    const kept = this.chosenBefore.filter((each) => now.chosen.includes(each));
    const hasTooFew = now.chosen.length < this.asked.size;
    if (!hasTooFew && now.chosen.length <= kept.length + this.asked.size) return now.chosen;
    throw new SiteloreError(
      'value_rejected',
      `${this.field.label} holds ${hasTooFew ? 'fewer' : 'more'} than was asked for.`,
      'Put that right before you save.',
      `Now chosen: ${now.chosen.join(' | ')}`,
    );
  }

  private async search(id: number, text: string): Promise<void> {
    await typeInto(this.action, this.handle(id), text);
    await this.field.frame.ask('settle', { after: 'input' });
  }

  private async undoSearch(): Promise<void> {
    if (!this.searched) return;
    await this.search(this.searched.id, this.searched.held).catch(() =>
      this.action.call.say('The text that was searched for may still be in the field.'),
    );
  }

  private async pick(label: string, first: Look): Promise<Look | undefined> {
    const { field } = this;
    const { seen, option } = await this.find(label, first);
    if (seen.selected && (field.kind !== 'text' || seen.hasNativeList)) return seen;
    await clickOn(this.action, this.handle(option, 'the option'));

    // Pages show a choice in too many ways to check, but one that looks just as it did has ignored it.
    const hasTaken = (now: Look): boolean =>
      now.hasNativeList
        ? now.selected || String(now.chosen) !== String(first.chosen)
        : now.option !== undefined ||
          now.shows !== first.shows ||
          field.label.includes(label) ||
          field.facts.tag === 'input' ||
          field.facts.role !== 'combobox';
    const taken = await poll(async () => {
      const now = await this.look(label).catch(() => undefined);
      return !now || hasTaken(now) ? { now } : undefined;
    }, EFFECT_MS);
    if (taken) return taken.now;
    throw new SiteloreError(
      'value_rejected',
      `The option was clicked, but ${field.label} shows what it did before.`,
      'See what the page shows now.',
    );
  }

  /** A list of several choices stays open, and many save them only as they close. Resolves with whether it has. */
  async close(label: string): Promise<boolean> {
    const isClosed = async (): Promise<true | undefined> => !(await this.look(label)).isOpen || undefined;
    if (await poll(isClosed, CLOSING_MS)) return true;
    // Not by Escape, which may cancel the choice or close the dialog around it. Nor by a click among chosen tags.
    if ((await this.look(label)).searchIsInBox) await this.look(label, 'leave');
    else await clickOn(this.action, this.handle(this.id));
    return (await poll(isClosed, EFFECT_MS)) ?? false;
  }

  private handle(id: number, name = this.field.name): Handle {
    return { frame: this.field.frame, id, name };
  }

  private async find(label: string, first: Look): Promise<{ seen: Look; option: number }> {
    let seen = first;
    const until = (holds: () => boolean): Promise<unknown> =>
      poll(
        async () => {
          seen = await this.look(label);
          return holds() || undefined;
        },
        OPTIONS_MS,
        100,
      );
    // An option of a list that is being loaded afresh would be gone by the time of the click.
    const isThere = (): boolean => seen.option !== undefined && !this.action.tab.network.isBusy;
    if (seen.option === undefined && seen.search === undefined) {
      if (seen.offered.length === 0 || seen.isCollapsed) await clickOn(this.action, this.handle(this.id));
      await until(() => isThere() || (seen.option === undefined && seen.search !== undefined));
    }
    // A label often says more than its site searches by, as "Ana Silva (Sales)" does.
    for (const text of new Set([label, label.trim().split(/[\s,(]/, 1)[0] || label])) {
      if (seen.option !== undefined || seen.search === undefined) break;
      await this.search(seen.search, text);
      this.searched = { id: seen.search, held: this.searched?.held ?? seen.searchText ?? '' };
      await until(isThere);
    }
    if (seen.option !== undefined) return { seen, option: seen.option };
    throw new SiteloreError(
      'not_found',
      `${this.field.label} shows no option ${JSON.stringify(label)}.`,
      this.searched
        ? 'Give one that it has. To add a new one, use browser_type.'
        : 'Click the one that you want by its ref.',
      seen.offered.join(' | ') || undefined,
    );
  }
}

/** A native list that a library has hidden may get its options only as they are chosen in the library's box. */
async function chooseNatively(action: PageAction, field: Field, values: string[]): Promise<void> {
  const refusal = await setValue(action, field, values).then(
    () => undefined,
    (error: unknown) => (hasCode(error, 'not_found', 'not_visible', 'covered') ? error : Promise.reject(error)),
  );
  if (!refusal) return;
  if (values.length === 0) throw refusal;
  const dropdown = new Dropdown(action, field);
  for (const label of values) {
    const first = await dropdown.look(label, 'first');
    if (!first.isDrawn) throw refusal;
    await dropdown.choose(label, first);
  }
  const [label = ''] = values;
  await dropdown.close(label).catch(ignoreInterruption);
  // As in any native list, what was chosen before gives way.
  const chosen = (await dropdown.confirm(label)) ?? [];
  if (chosen.length <= values.length) return;
  await setValue(action, field, values).catch((error: unknown) => {
    if (!hasCode(error, 'not_visible', 'covered')) throw error;
    throw new SiteloreError(
      'value_rejected',
      `${field.label} has those options, but also keeps what it had before.`,
      'Remove the others in the box that the page draws for it.',
      `Now chosen: ${chosen.join(' | ')}`,
    );
  });
}

/** Resolves with what is now chosen, where the page keeps that in a way that can be read. */
export async function choose(action: PageAction, field: Field, values: string[]): Promise<string[]> {
  if (field.kind === 'select') return chooseNatively(action, field, values).then(() => []);
  const opensAList =
    ['combobox', 'listbox'].includes(field.facts.role) ||
    field.facts.opens === 'menu' ||
    (field.kind === 'text' && field.facts.tag === 'input');
  const noDropdown = new SiteloreError(
    'not_editable',
    `${field.label} (${field.name}) is not a field or a dropdown.`,
    'If it opens a list, click it and then the option.',
  );
  // A box may show its choice, or be searched, in a field of its own.
  if (!opensAList && !['textbox', 'searchbox'].includes(field.facts.role)) throw noDropdown;
  const dropdown = new Dropdown(action, field);
  let last: Look | undefined;
  for (const label of values) {
    const first = await dropdown.look(label, 'first');
    if (!opensAList && !first.isDrawn) throw noDropdown;
    last = await dropdown.choose(label, first);
  }
  if (
    last?.isOpen &&
    !action.call.leavesListOpen &&
    (await dropdown.close(values[0] ?? '').catch(ignoreInterruption)) === false
  )
    action.call.say('The list is still open, and the page may keep the choice only once it is closed.');
  return (last && (await dropdown.confirm(values[0] ?? ''))) ?? last?.chosen ?? [];
}
