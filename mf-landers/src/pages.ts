import { HomePage } from './home/home-page';

export const pages = { index: HomePage };
