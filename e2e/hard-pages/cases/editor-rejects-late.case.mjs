export const about = 'editor restores own model';
export const pages = {
  '/': '<title>T</title><div contenteditable aria-label=Doc id=e oninput="setTimeout(()=>e.textContent=\'Old\',200)">Old</div>',
};
export const steps = [{ do: 'type', name: 'Doc', text: 'New text', mustFail: true }];
export const expect = {};
