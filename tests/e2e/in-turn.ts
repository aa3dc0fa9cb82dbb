/** Every browser file as one. Vitest has no other way to run them one at a time while other files run beside them. */
for (const addTests of Object.values(import.meta.glob("./**/*.test.{ts,tsx}"))) await addTests();
