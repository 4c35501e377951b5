import { mount } from '../mount.js';
import { Prompt } from './prompt.js';

mount(<Prompt id={location.hash.slice(1)} />);
