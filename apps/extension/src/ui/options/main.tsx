import { mount } from '../mount.js';
import { Options } from './options.js';

mount(<Options />);
