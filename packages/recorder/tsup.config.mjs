import { library } from '../../scripts/tsup.mjs';

export default library(['src/index.ts', 'src/node/index.ts']);
