/** Both builds run the same files. */
export const isFirefox = chrome.runtime.getURL('').startsWith('moz-extension:');
