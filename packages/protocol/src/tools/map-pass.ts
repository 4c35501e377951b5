import { reportSchema } from '@sitelore/site-map';
import { defineTool, type Tool } from './define.js';
import { TOOLS } from './index.js';

export const mapReport = defineTool({
  name: 'site_map_report',
  description: 'Hand in what you learned of the site. It can be called once, and the person reviews it.',
  input: reportSchema,
});

const LOOKING = /^browser_(?:navigate|snapshot|find|query|take_screenshot|wait_for|click)$/;

/** All that an agent has in its pass over a map. */
export const mapPassTools = (): Tool[] => [...TOOLS.filter(({ name }) => LOOKING.test(name)), mapReport];
