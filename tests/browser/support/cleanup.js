const stacks = new WeakMap();

/** Like `t.after`, but last first, so that browsers go before their server, and a failure skips none. */
export function atEnd(t, step) {
  if (!stacks.has(t)) {
    stacks.set(t, []);
    t.after(async () => {
      const failures = [];
      for (const next of stacks.get(t))
        await Promise.resolve()
          .then(next)
          .catch((error) => failures.push(error));
      if (failures.length) throw failures[0];
    });
  }
  stacks.get(t).unshift(step);
}
