import { shellPreset } from '@kindling/tooling/webpack';

export default shellPreset(import.meta.url);
