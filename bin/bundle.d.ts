export function loadBundle(): { readonly exports: unknown };
