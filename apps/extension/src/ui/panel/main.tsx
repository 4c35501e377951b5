import { mount } from '../mount.js';
import { Panel } from './panel.js';

mount(<Panel />);
