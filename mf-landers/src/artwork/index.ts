import man1 from './man-1.svg';
import man2 from './man-2.svg';
import man3 from './man-3.svg';
import man4 from './man-4.svg';
import man5 from './man-5.svg';
import woman1 from './woman-1.svg';
import woman2 from './woman-2.svg';
import woman3 from './woman-3.svg';
import woman4 from './woman-4.svg';
import woman5 from './woman-5.svg';

/** Drawn portraits at 3:4 that stand for no one, so they are never given a name. */
export const ARTWORK = {
  female: [woman1, woman2, woman3, woman4, woman5],
  male: [man1, man2, man3, man4, man5],
};
