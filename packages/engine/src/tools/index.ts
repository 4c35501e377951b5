import type { Tool } from '../action/call.js';
import * as batch from './batch.js';
import * as collect from './collect.js';
import * as cookies from './cookies.js';
import * as diagnostics from './diagnostics.js';
import * as dialog from './dialog.js';
import * as downloads from './downloads.js';
import * as emulation from './emulation.js';
import * as evaluate from './evaluate.js';
import * as extract from './extract.js';
import * as find from './find.js';
import * as form from './form.js';
import * as handoff from './handoff.js';
import * as keyboard from './keyboard.js';
import * as monitor from './monitor.js';
import * as navigate from './navigate.js';
import * as pageTool from './page-tool.js';
import * as point from './point.js';
import * as pointer from './pointer.js';
import * as read from './read.js';
import * as screenshot from './screenshot.js';
import * as storageState from './storage-state.js';
import * as tabs from './tabs.js';
import * as theme from './theme.js';
import * as typing from './typing.js';
import * as upload from './upload.js';
import { WEB_STORAGE_TOOLS } from './web-storage.js';

const FAMILIES = [
  batch,
  collect,
  cookies,
  diagnostics,
  dialog,
  downloads,
  emulation,
  evaluate,
  extract,
  find,
  form,
  handoff,
  keyboard,
  monitor,
  navigate,
  pageTool,
  point,
  pointer,
  read,
  screenshot,
  storageState,
  tabs,
  theme,
  typing,
  upload,
  WEB_STORAGE_TOOLS,
];

/** Each family exports its tools, and a few functions for the others. */
export const PAGE_TOOLS: Tool[] = FAMILIES.flatMap((family) => Object.values(family).filter((each) => 'run' in each));
