import { siteOf } from '@sitelore/scope';
import type { Action } from './action.js';
import { clickEffects } from './effects/click.js';
import { keyEffects } from './effects/key.js';
import { type Context, followEffects, navigationEffects, targetOf } from './effects/navigation.js';
import { dropEffects, selectEffects } from './effects/pick.js';
import { typingEffects } from './effects/typing.js';
import { questionEffects } from './effects/wording.js';
import { type Category, categorySchema } from './rules.js';
import { isWeb, parseUrl } from './url.js';

export type { Context };

function effectsOf(action: Action, context: Context): Category[] {
  switch (action.kind) {
    case 'click': {
      const { control, button, byCoordinates } = action;
      // The right button follows no link and submits no form. What a script makes of it cannot be known.
      const opensMenu = button === 'right' && (control.href !== undefined || control.submits);
      return [
        ...(opensMenu ? [] : clickEffects(control, context)),
        // On Linux, it pastes the text that was last selected in any program, and any element can listen for that.
        ...(button === 'middle' && (control.editable || !control.href) ? (['clipboard'] as const) : []),
        ...(byCoordinates ? (['visual_click'] as const) : []),
      ];
    }
    case 'key':
      return keyEffects(action, context);
    case 'type':
      return [...typingEffects(action.control), ...(action.sealedSecret ? (['password'] as const) : [])];
    case 'select':
      return selectEffects(action.control, action.labels);
    case 'drag':
      return dropEffects(action.control, action.onto, context);
    case 'dialog':
      return action.accept && action.type !== 'alert' && action.type !== 'beforeunload'
        ? questionEffects(action.message)
        : [];
    case 'navigate':
      return navigationEffects(action.url, context);
    case 'switch_tab':
      return context.runSites ? ['external_navigation'] : [];
    case 'evaluate':
      return ['run_code'];
    case 'upload':
      return ['file_upload'];
    case 'download':
      return ['download', ...(/^https?:/i.test(action.url ?? '') ? followEffects(action.url, context) : [])];
    case 'page_tool':
      return ['page_tool'];
    case 'read_body':
      return ['network_body'];
    case 'read_clipboard':
      return ['clipboard'];
    case 'storage':
      return [
        ...(action.changes ? (['storage'] as const) : []),
        ...(action.reach === 'site' ? [] : (['sign_ins'] as const)),
        ...(action.reach === 'own_browser' ? (['own_sign_ins'] as const) : []),
      ];
    case 'write':
      return action.categories.length > 0 ? action.categories : ['form_submit'];
  }
}

/** What an action would do, judged from its target and never from a tool's name. Empty if it is harmless. */
export function categorize(action: Action, context: Context): Category[] {
  const found = new Set(effectsOf(action, context));
  return categorySchema.options.filter((category) => found.has(category));
}

/** The site that an action would go to, for a standing grant of `external_navigation` to name. */
export function destinationOf(action: Action, pageUrl: string): string | undefined {
  const target = 'url' in action ? action.url : 'control' in action ? targetOf(action.control) : undefined;
  const address = target === undefined ? undefined : parseUrl(target, pageUrl);
  return address && (isWeb(address) ? siteOf(address.href) : address.protocol);
}
