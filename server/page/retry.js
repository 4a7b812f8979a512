// During an upgrade, a file may be asked of a server that has another release. Then the page loads
// again. This script is put into the page itself, so that it is never the file that is missing.
addEventListener(
  "error",
  ({ target }) => {
    const needed = target instanceof Element && target.matches("script, [rel=stylesheet]");
    if (needed) setTimeout(() => location.reload(), 1500);
  },
  true,
);
