// The variables of a job that nobody has described: all that the agent typed, chose or opened.
import { RecorderError } from '../errors.js';
import type { RecordedEvent } from '../format/event.js';
import type { Fingerprint } from '../format/fingerprint.js';
import { isCommit, type Step, type Variable } from '../format/workflow.js';
import type { SeenWrite } from '../format/write.js';
import { asWords, decoded, isNumber, isSetOff, spells } from '../match/spelling.js';
import { bind } from '../steps/bind.js';
import { briefName, inputOf } from '../steps/field-names.js';
import { hasPlaceholder, pickersOf, placeholderOf, targetsOf, variablesIn } from '../steps/template.js';
import type { Variables } from '../steps/variables.js';
import { isId } from '../writes/shapes.js';
import { hasMoved } from './jobs.js';
import {
  type AddressPart,
  addressParts,
  choosesOption,
  isRecordId,
  isSearch,
  nounOf,
  recordOpenedBy,
  targetOf,
} from './records.js';

/** Undefined where a number may or may not be meant. */
function tryBind(steps: Step[], name: string, value: string): Step[] | undefined {
  try {
    return bind(steps, { name, value, enteredAt: [] });
  } catch (error) {
    if (error instanceof RecorderError) return undefined;
    throw error;
  }
}

const quotedIn = (name = ''): string | undefined => /["“„«](.+)["”“»]/.exec(name)?.[1];

/** The row that a box stands for. One with a label of its own is a setting, unless that label quotes its row. */
function rowOfBox({ name = '', key, record = [], unlabelled, role }: Fingerprint): string | undefined {
  if (role !== 'checkbox') return undefined;
  const named = record.find((text) => text.length > 3 && text !== name && asWords(text).test(name));
  return named ?? quotedIn(name) ?? (unlabelled || record.length > 2 ? key?.[0] : undefined);
}

export class UnaskedVariables {
  private readonly writes: SeenWrite[];

  /** There is one event for each step. `varying` are parts of the first address that were typed, or were others another time. */
  constructor(
    private readonly variables: Variables,
    private readonly events: RecordedEvent[],
    private readonly varying: string[],
  ) {
    this.writes = events.flatMap(({ after }) => after?.writes ?? []);
  }

  add(): void {
    this.addAddress();
    for (const at of this.events.keys()) this.addEdit(at);
    this.variables.addTyped(false, (at, value) => ({ name: this.calledOfText(at, value) }));
    this.addRows();
    for (const at of this.events.keys()) {
      if (this.variables.repeats.has(at)) continue;
      this.addEntered(at);
      this.addChosen(at);
    }
  }

  private set(at: number, step: Step): void {
    this.variables.steps = this.variables.steps.map((each, place) => (place === at ? step : each));
  }

  private declare(called: string, values: string[], kind?: Variable['kind']): string {
    const name = this.variables.freeName({ name: called });
    this.variables.declare({ name, kind }, values);
    return name;
  }

  /** A record is called after its place in the address and its column: the `subject` of `issues/12`. */
  private calledOfRecord(event: RecordedEvent | undefined): string {
    const part = event && recordOpenedBy(event);
    const { column, under = column } = targetOf(event);
    return [part && nounOf(part), targetOf(event).key ? column : under].filter(Boolean).join(' ') || 'row';
  }

  /** A text that was searched for is called after what it found, and one typed into a list after that list. */
  private calledOfText(at: number, value: string): string {
    const [before, event] = [this.events[at - 1], this.events[at]];
    const found = this.events.slice(at + 1).find((later) => recordOpenedBy(later));
    if (found && isSetOff(value, targetOf(found).name ?? '')) return this.calledOfRecord(found);
    if (event?.action === 'navigate') return '';
    if (event?.action === 'upload' || event?.action === 'dialog') return event.action === 'upload' ? 'file' : 'answer';
    const isInList = targetOf(event).unlabelled && before?.action === 'click' && targetOf(before).role === 'combobox';
    return briefName(targetOf(isInList ? before : event));
  }

  private isVariable(part: AddressPart): boolean {
    const { value, isParameter } = part;
    const isSent = this.writes.some(({ fields }) =>
      fields.some(
        ({ name, is, holds }) => is === value && holds !== 'command' && (!isNumber(value) || name === part.of),
      ),
    );
    // In the address of a list, a number is more likely its size.
    const mayBeKey = this.writes.length > 0 && isId(value) && value.length > 2;
    const isOwn = isRecordId(part) || isSearch(part) || (isParameter && (isSent || mayBeKey));
    return !hasPlaceholder(value) && (isOwn || this.varying.includes(value));
  }

  private addAddress(): void {
    const { variables } = this;
    const [opening] = variables.steps;
    const parts = opening?.action === 'navigate' ? addressParts(opening.to) : [];
    for (const part of parts.filter((each) => this.isVariable(each))) {
      const { value, isParameter } = part;
      const isPageId = isRecordId(part) && !isParameter;
      const called = (isSearch(part) && this.calledOfText(0, value)) || `${nounOf(part)}${isPageId ? ' id' : ''}`;
      const name = this.declare(called, [value]);
      // Later steps know the numbers of their page's own path by their place.
      const [first, ...rest] = (!isPageId && tryBind(variables.steps, name, value)) || variables.steps;
      if (first?.action !== 'navigate') return;
      let isMarked = variablesIn([first], 'to').has(name);
      const to = first.to.replace(/(?<=[/=])[^/?&#=]+(?![^/?&#]*=)/g, (each) => {
        if (isMarked || decoded(each) !== value) return each;
        isMarked = true;
        return placeholderOf(name);
      });
      // What was searched for may stand in any cell of the row that was then chosen.
      const isUnused = isSearch(part) && !variablesIn(rest, 'name', 'key').has(name);
      variables.steps = [{ ...first, to }, ...((isUnused && tryBind(rest, name, value)) || rest)];
    }
  }

  /** The text around a change is the record's own, and another for each. */
  private addEdit(at: number): void {
    const step = this.variables.steps[at];
    if (step?.action !== 'edit' || !step.find) return;
    const find = placeholderOf(this.declare('old text', [step.find]));
    this.set(at, { ...step, find, text: placeholderOf(this.declare('new text', [step.text])) });
  }

  /** Ticks in the rows of a list are one variable, however many there were. */
  private addRows(): void {
    const ticks = this.variables.steps.flatMap((step) =>
      step.action === 'check' && step.checked && pickersOf(step).size === 0 && rowOfBox(step.target) ? step.target : [],
    );
    const rows = ticks.flatMap((target) => rowOfBox(target) ?? []);
    if (rows.length > 0) this.variables.bindList(this.declare(ticks[0]?.column ?? 'rows', rows, 'list'), rows);
  }

  private addEntered(at: number): void {
    const step = this.variables.steps[at];
    if (!step || variablesIn([step], 'typed').size > 0) return;
    const declare = (values: string[], kind?: Variable['kind']): string =>
      placeholderOf(this.declare(briefName(targetOf(this.events[at])), values, kind));
    if (step.action === 'fill') this.set(at, { ...step, text: declare([step.text]) });
    if (step.action === 'check' && step.target.role !== 'radio' && !step.each && !rowOfBox(step.target))
      this.set(at, { ...step, checked: declare([step.checked ? 'yes' : 'no'], 'yes-no') });
    if (step.action !== 'select') return;
    // A list of commands, such as a bulk action, says what the job is.
    const isCommand = this.writes.some(({ fields }) =>
      fields.some(({ name, holds }) => holds === 'command' && name === step.target.field),
    );
    const isList = step.values.length > 1 || step.target.role === 'listbox';
    if (!isCommand) this.set(at, { ...step, values: [declare(step.values, isList ? 'list' : 'choice')] });
  }

  /** A control may also be told from its namesakes by the words of a section, which are the same every time. */
  private isOfRecord(at: number, { key: [key] = [], column }: Fingerprint): boolean {
    if (key === undefined || column !== undefined) return key !== undefined;
    const page = addressParts(this.events[at]?.url ?? '/').map(({ value }) => value);
    const isChosenAlready = this.variables.steps.slice(0, at).some((step) => pickersOf(step).size > 0);
    return this.writes.some(
      ({ path, fields }) =>
        addressParts(path).some(({ value }) => (isId(value) || spells(value, key)) && !page.includes(value)) ||
        fields.some(({ is, holds }) => is === key || (holds === 'id' && !isChosenAlready)),
    );
  }

  /** What the step at this place chooses by clicking, if anything, and what to call that. */
  private choiceAt(
    at: number,
    step: Step,
    event: RecordedEvent,
  ): { called: string; value: string | undefined } | undefined {
    const [target = {}] = targetsOf(step);
    const before = this.events[at - 1];
    if (choosesOption(event, before)) {
      const group = target.role === 'radio' ? target : targetOf(before);
      return { called: briefName(group) || 'choice', value: target.pieces?.[0] ?? target.name };
    }
    // After rows have been ticked, a link that names them is only a command.
    const isAfterTicks = this.variables.steps.some(
      ({ each }, place) => place < at && each && this.events[place]?.url === event.url,
    );
    const mayChooseRow = step.action === 'click' || isCommit(step) || target.column !== undefined;
    if (isAfterTicks || !mayChooseRow) return undefined;
    const called = this.calledOfRecord(event);
    if (recordOpenedBy(event)) return { called, value: target.key?.[0] ?? target.name };
    if (target.key && (isCommit(step) || this.isOfRecord(at, target))) return { called, value: target.key[0] };
    if (step.action !== 'click' || target.request) return undefined;
    // A row or a card that is clicked itself has no name, and is chosen by its words.
    const isOfRow = !target.name && target.record !== undefined && !target.icon;
    const value =
      quotedIn(target.name) ??
      (isOfRow || this.isSentAsRecord(at, target)
        ? (target.pieces?.[0] ?? target.name ?? target.record?.[0])
        : undefined);
    const opener = before?.action === 'click' && !before.target.alike ? briefName(before.target) : '';
    return { called: opener || called, value };
  }

  /** Whether a write tells of what was clicked: by its name, or by an id that no field and no address accounts for. */
  private isSentAsRecord(at: number, { name = '', alike }: Fingerprint): boolean {
    const [event, ...later] = this.events.slice(at);
    if (!event || event.after?.writes?.length || !later.some(({ after }) => after?.writes?.length)) return false;
    const inputs = later
      .flatMap((each) => [...(each.form ?? []).map(({ target }) => target), targetOf(each)])
      .map(inputOf);
    const page = addressParts(event.url).map(({ value }) => value);
    const hasOtherId = ({ path, fields }: SeenWrite): boolean =>
      addressParts(path).some(({ value }) => isId(value) && !page.includes(value)) ||
      fields.some((field) => field.holds === 'id' && field.is === undefined && !inputs.includes(field.name));
    return this.writes.some(
      (write) =>
        write.fields.some(
          ({ is, holds }) =>
            is === name &&
            holds !== 'command' &&
            (alike || hasMoved(event)) &&
            !later.some((each) => targetOf(each).name === name),
        ) ||
        (alike && !hasMoved(event) && hasOtherId(write)),
    );
  }

  private addChosen(at: number): void {
    const { variables } = this;
    const [step, event] = [variables.steps[at], this.events[at]];
    if (!step || !event || step.action === 'read' || targetOf(event).pager || step.each || pickersOf(step).size > 0)
      return;
    const { called = '', value } = this.choiceAt(at, step, event) ?? {};
    if (!value) return;
    const name = this.declare(called, [value], 'choice');
    // It throws if it is not known what the value chooses, and then nothing is learnt.
    const rest = bind(variables.steps.slice(at), { name, value, enteredAt: [] });
    variables.steps = [...variables.steps.slice(0, at), ...rest];
  }
}
