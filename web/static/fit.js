// Upright, the board stands above what the page says. This tells the style sheet how tall that is,
// so that the board can give way where both would not fit.
{
  const upright = matchMedia("(orientation: portrait)");
  let isDue = false;

  /** @returns {void} */
  const measure = () => {
    isDue = false;
    const panel = document.querySelector(".panel");
    if (!panel || !upright.matches) return;
    const said = [...panel.children].filter((part) => getComputedStyle(part).order === "-2");
    const top = panel.getBoundingClientRect().top;
    const bottom = Math.max(top, ...said.map((part) => part.getBoundingClientRect().bottom));
    document.documentElement.style.setProperty("--said", `${Math.ceil(bottom - top)}px`);
  };

  /** @returns {void} */
  const measureSoon = () => {
    if (!isDue) requestAnimationFrame(measure);
    isDue = true;
  };

  new MutationObserver(measureSoon).observe(document, { subtree: true, childList: true, characterData: true });
  addEventListener("resize", measureSoon);
  document.fonts.addEventListener("loadingdone", measureSoon);
}
