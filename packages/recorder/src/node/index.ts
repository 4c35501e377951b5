export { ROW_LIMITS, type Row, type Rows, readRows } from './rows.js';
