// Agents' trails on a made-up shop, as the engine would note them.
import { button, field, ORIGIN } from './support.js';

export const link = (name, href, more = {}) => ({ role: 'link', tag: 'a', name, href, lang: 'en', ...more });
export const input = (name, request, more = {}) => field(name, { field: name.toLowerCase(), request, ...more });

/** Each event is on the page that the one before it led to. `to` is a path, and `sends` the writes that followed. */
export function trail(...acts) {
  let url = 'about:blank';
  return acts.map(({ to, sends = [], after, ...act }, index) => {
    const event = { at: index * 1000, url, effects: [], ...act };
    url = to ? ORIGIN + to : url;
    return { ...event, ...(act.action === 'navigate' && { to: url }), after: { url, writes: sends, ...after } };
  });
}

export const open = (to) => ({ action: 'navigate', to });
export const follow = (name, to, more) => ({ action: 'click', target: link(name, to, more), to });
export const fill = (target, text) => ({ action: 'fill', target, text });

/** A click on Save that posts these values, and is redirected unless `status` says otherwise. */
export const save = (path, values, { to = '/done', status = 302, form = [], after, name = 'Save' } = {}) => ({
  action: 'click',
  target: button(name, { request: `post ${path}` }),
  effects: ['form_submit'],
  form,
  to,
  after,
  sends: [
    {
      method: 'POST',
      path,
      isPage: true,
      fields: Object.entries(values).map(([each, is]) => ({ name: each, is, verbatim: true })),
      reply: { status },
    },
  ],
});

/** Files a ticket in a project, on a form with `others` as further fields. */
export function fileTicket(subject, { project = 'ops', others = ['Body', 'Due', 'Owner'] } = {}) {
  const path = `/projects/${project}/tickets`;
  const [first, ...rest] = ['Subject', ...others].map((name) => input(name, `post ${path}`, { heading: 'New ticket' }));
  const form = [first, ...rest].map((target) => ({ target, takes: 'text' }));
  return trail(open(`${path}/new`), fill(first, subject), save(path, { subject }, { form, to: '/tickets/61' }));
}
