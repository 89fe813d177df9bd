import { nodePreset } from './jest/preset.js';

export default nodePreset(import.meta.url);
