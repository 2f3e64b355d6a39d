// Loads the page again once `ludex serve` has a newer build.
{
  const build = document.currentScript?.dataset.build;
  const ask = async () => {
    // The server may have been stopped, and may be started again.
    const latest = await fetch("/_build").then(
      (answer) => answer.text(),
      () => build,
    );
    if (latest === build) setTimeout(ask, 500);
    else location.reload();
  };
  void ask();
}
