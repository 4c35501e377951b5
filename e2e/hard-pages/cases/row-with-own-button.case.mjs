export const about =
  'A clickable row has a button of its own at its centre. A click on the row must not press that button.';

export const pages = {
  '/': `<title>Drafts</title>
<div role="option" tabindex="0" aria-label="Spring letter" onclick="report('opened')"
  style="display: flex; justify-content: center; width: 400px; padding: 12px; border: 1px solid; cursor: pointer">
  <button onclick="event.stopPropagation(); report('shredded')">Shred</button>
</div>`,
};

export const steps = [{ do: 'click', role: 'option', name: 'Spring letter' }];

export const expect = { opened: true };
