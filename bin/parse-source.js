import { loadBundle } from './bundle.js';

await loadBundle().exports.parseForParent();
