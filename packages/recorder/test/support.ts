export const ORIGIN = 'https://shop.example';

export const field = (name, more = {}) => ({ role: 'textbox', tag: 'input', name, lang: 'en', ...more });
export const button = (name, more = {}) => ({ role: 'button', tag: 'button', name, lang: 'en', ...more });

/** Events a second apart, on one page unless they say otherwise. */
export const events = (...acts) =>
  acts.map((act, index) => ({ at: index * 1000, url: `${ORIGIN}/orders`, effects: [], ...act }));
