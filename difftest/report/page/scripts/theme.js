// The button that overrides the system's choice of light or dark.

const THEME_KEY = "difftest-theme";

export function setUpTheme(button) {
  const system = matchMedia("(prefers-color-scheme: dark)");
  let chosen = withStorage((storage) => storage.getItem(THEME_KEY));
  const isDark = () => (chosen ? chosen === "dark" : system.matches);
  function apply() {
    document.documentElement.style.colorScheme = isDark() ? "dark" : "light";
    button.textContent = isDark() ? "Light" : "Dark";
    button.ariaLabel = `${button.textContent} theme`;
  }
  button.addEventListener("click", () => {
    chosen = isDark() ? "light" : "dark";
    withStorage((storage) => storage.setItem(THEME_KEY, chosen));
    apply();
  });
  system.addEventListener("change", apply);
  apply();
}

/** A sandboxed frame has no storage, and then the choice lasts until the page is left. */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}
