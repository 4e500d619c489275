/** The sign-in page's one style sheet. It is inline, and allowed by its hash. */
export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #f5f4f0; --card: #fff; --ink: #1c2126; --quiet: #565f69; --rule: #dedcd5; --edge: #7d858e;
  --accent: #1d4f7c; --on-accent: #fff; --alarm: #96231c; --alarm-ground: #fcefed;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #121518; --card: #1b1f24; --ink: #e8eaed; --quiet: #a6aeb8; --rule: #30363d; --edge: #737c87;
    --accent: #9cc5ee; --on-accent: #0e1b28; --alarm: #ffb4ab; --alarm-ground: #38201e;
  }
}
* { box-sizing: border-box; }
body {
  margin: 0; min-height: 100vh; padding: 1.5rem 1rem; display: grid; place-items: center;
  background: var(--page); color: var(--ink); font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere;
}
main {
  width: 100%; max-width: 30rem; padding: clamp(1.25rem, 5vw, 2rem);
  background: var(--card); border: 1px solid var(--rule); border-radius: 0.75rem;
}
h1 { margin: 0.75rem 0 0.5rem; font: 600 1.45rem/1.25 Georgia, serif; overflow: hidden; }
h2 { margin: 1.25rem 0 0.25rem; font-size: 0.9rem; }
p { margin: 0.5rem 0; }
ul { margin: 0; padding-left: 1.2rem; font-size: 0.95rem; }
.brand { margin: 0; color: var(--accent); font-weight: 700; }
.quiet { color: var(--quiet); font-size: 0.875rem; }
.alarm { padding: 0.6rem 0.8rem; border-radius: 0.4rem; background: var(--alarm-ground); color: var(--alarm); }
form { margin-top: 1.25rem; padding-top: 0.5rem; border-top: 1px solid var(--rule); }
label { display: block; margin: 0.75rem 0 0.25rem; font-size: 0.9rem; font-weight: 600; }
input, button {
  width: 100%; min-height: 2.75rem; padding: 0 0.75rem; border: 1px solid var(--edge); border-radius: 0.4rem;
  background: none; color: inherit; font: inherit;
}
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
.choices { display: grid; grid-template-columns: 2fr 1fr; gap: 0.75rem; margin-top: 1.25rem; }
button { font-weight: 600; cursor: pointer; }
button[value='allow'] { border-color: var(--accent); background: var(--accent); color: var(--on-accent); }
`;
