export { listRows, type Row, type Rows, type Rulings, readRows } from './rows.js';
export { leavesWorkOnSite, recordOf } from './side-by-side.js';
export { ROW_LIMITS } from './table.js';
