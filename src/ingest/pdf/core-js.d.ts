/** core-js ships no types, and is loaded for its effects alone. */
declare module 'core-js/*';
