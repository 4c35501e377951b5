export * from './config.js';
export * from './files.js';
export * from './find-browser.js';
export * from './home.js';
export * from './lock.js';
export * from './policy-file.js';
