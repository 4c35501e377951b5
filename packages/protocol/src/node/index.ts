export * from './environment.js';
export * from './expand-home.js';
export * from './find-browser.js';
export * from './find-channel.js';
export * from './lasting-node.js';
export * from './read-file.js';
