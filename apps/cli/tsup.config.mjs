import { nodeApp } from '../../scripts/tsup.mjs';

export default nodeApp(['src/main.ts']);
