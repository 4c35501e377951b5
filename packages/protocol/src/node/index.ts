export * from './expand-home.js';
export * from './find-browser.js';
export * from './read-file.js';
