import { type PageRequest, SiteloreError } from '@sitelore/protocol';
import { type FrameSpot, notLanded, type PageAction } from '../action/action.js';
import { gate } from '../action/gate.js';
import type { Point, Press, Spot } from '../driver/device.js';
import { intentOn } from '../guard/intent.js';
import { clickIntent } from '../guard/intents.js';
import { canonicalKey } from '../input/keys.js';
import { Frame, type Handle } from '../page/frame.js';
import { poll } from '../time.js';
import { acting, defineTool } from './define.js';

const TRIES = 3;
const FRAME_ROUTING_MS = 1_000;
const LEFT_CLICK: Press = { button: 'left', clicks: 1, modifiers: [] };

const aimAt = (
  { frame, id, name }: Handle,
  purpose: 'click' | 'hover',
  more: Omit<PageRequest<'aim'>, 'id' | 'purpose'> = {},
) => frame.ask('aim', { id, purpose, ...more }, name);

/** After a scroll the browser may still route input by the frames' old places, so the pointer goes first. */
async function reachIntoFrame(action: PageAction, target: Handle, point: Point): Promise<Spot | undefined> {
  return poll(
    async () => {
      const spot = await action.spot(target, point);
      if (!target.frame.owner || !action.device.routesByPlace) return spot;
      await action.device.move(spot);
      return (await target.frame.ask('pointerArrived', {})).arrived ? spot : undefined;
    },
    FRAME_ROUTING_MS,
    20,
  );
}

/** The first look also readies the page for the click. If the gate waits or refuses, the person gets their page back. */
async function aimThroughGate(action: PageAction, target: Handle, press: Press, patient: boolean) {
  const { call, watched } = action;
  const { frame } = target;
  let armed: PageRequest<'aim'>['arm'] = {
    watch: watched.has(frame.frameId) ? undefined : call.client,
  };
  const disarm = (): void => {
    if (armed) frame.ask('release', {}).catch(() => undefined);
    armed = undefined;
  };
  const look = (): ReturnType<typeof aimAt> => aimAt(target, 'click', { patient, arm: armed });
  const passed = await gate(call, look, (aim) => clickIntent(aim, press), disarm).catch((error) => {
    disarm();
    throw error;
  });
  if (armed?.watch) watched.set(frame.frameId, frame);
  return { ...passed, armed };
}

export async function clickOn(action: PageAction, target: Handle, press = LEFT_CLICK): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    const { seen, categories, armed } = await aimThroughGate(action, target, press, attempt > 1);
    let pressed = false;
    const landing = await action.sendGuarded(
      target,
      'pointer',
      categories.length === 0,
      async () => {
        const spot = await reachIntoFrame(action, target, seen.point);
        pressed = spot !== undefined;
        if (spot) await action.device.click(spot, press);
      },
      armed,
    );
    if (landing === 'landed' && pressed) return;
    // Only input that is known to have done nothing is sent again.
    const isOneClick = press.clicks === 1 && !(press.holdMs && landing === 'missed');
    const didNothing = !pressed || ((landing === 'blocked' || landing === 'missed') && isOneClick);
    if (!didNothing || attempt === TRIES) throw notLanded(target.name, landing === 'landed' ? 'nothing' : landing);
  }
}

export const click = defineTool('browser_click', {
  async foresee(ahead, { target, button, doubleClick, delay }) {
    const control = await ahead.inspect(target);
    ahead.add(clickIntent(control, { button, clicks: doubleClick ? 2 : 1, holdMs: delay }));
    ahead.mayHaveLeft ||= Boolean(control.facts.href || control.facts.submits);
  },
  run: acting(async (action, { target, button = 'left', doubleClick, delay, modifiers = [] }) => {
    const press = {
      button,
      clicks: doubleClick ? 2 : 1,
      holdMs: delay,
      modifiers: modifiers.map((name) => canonicalKey(name, action.call.runtime.browser.isMac)),
    };
    await clickOn(action, await action.resolve(target), press);
    action.call.say('Clicked.');
  }),
});

export const hover = defineTool('browser_hover', {
  run: acting(async (action, input) => {
    const target = await action.resolve(input.target);
    const { point } = await aimAt(target, 'hover');
    await action.sendGuarded(target, 'pointer', false, async () => {
      const spot = await reachIntoFrame(action, target, point);
      if (!spot) throw notLanded(target.name, 'nothing');
      await action.device.move(spot);
    });
    action.call.say('Hovering.');
  }),
});

export const drag = defineTool('browser_drag', {
  run: acting(async (action, { startTarget, endTarget, startOffset, endOffset }) => {
    const source = await action.resolve(startTarget);
    const destination = await action.resolve(endTarget);
    const look = async () => {
      // Bringing one end into view may scroll the other out, so both are aimed at until neither has to move.
      for (let round = 0; round < TRIES; round++) {
        const from = await aimAt(source, 'click', { offset: startOffset });
        const to = await aimAt(destination, 'hover', { offset: endOffset });
        if (!to.scrolled) return { from, to };
      }
      throw new SiteloreError(
        'not_visible',
        `${source.name} and ${destination.name} cannot be in view together.`,
        'Drag in stages, to a target in between.',
      );
    };
    const { seen } = await gate(action.call, look, ({ from, to }) => ({
      ...intentOn(from, 'Drag', { kind: 'drag', control: from.facts, onto: to.facts }),
      binding: from.binding + to.binding,
      detail: `Drag ${from.label} onto ${to.label}`,
    }));
    await action.watch(destination.frame);
    const landing = await action.sendGuarded(source, 'drag', false, async () => {
      const from = await reachIntoFrame(action, source, seen.from.point);
      if (from) await action.device.drag(from, await action.spot(destination, seen.to.point, false));
    });
    if (landing !== 'landed') throw notLanded(source.name, landing);
    action.call.say('Dragged.');
  }),
});

async function wheelSpot(action: PageAction, target: string | undefined): Promise<FrameSpot> {
  if (target) {
    const handle = await action.resolve(target);
    return action.spot(handle, (await aimAt(handle, 'hover')).point);
  }
  const frame = new Frame(action.tab);
  const { viewport } = await frame.ask('scrollState', {});
  return action.spot({ frame }, action.tab.pointer ?? { x: viewport.x / 2, y: viewport.y / 2 });
}

export const wheel = defineTool('browser_mouse_wheel', {
  run: acting(async (action, { deltaX, deltaY, target }) => {
    const spot = await wheelSpot(action, target);
    await action.watch(spot.frame);
    action.touched = action.mayChangeNothing = true;
    await action.device.wheel(spot, { x: deltaX, y: deltaY });
    // The wheel is acknowledged before the scroll has begun.
    await spot.frame.ask('settle', { after: 'network' });
    await spot.frame.ask('settle', { after: 'network' });
    const { offset, range } = await spot.frame.ask('scrollState', { point: spot.inFrame });
    const axis = deltaY === 0 && deltaX !== 0 ? 'x' : 'y';
    action.call.say(`Scrolled to ${Math.round(offset[axis])} of ${Math.round(range[axis])} px.`);
  }),
});
