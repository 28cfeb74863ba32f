// Light or dark, and whose accent colour.

import { readSetting, writeSetting } from "./storage.js";

const root = document.documentElement;

export function isDark() {
  return root.dataset.theme
    ? root.dataset.theme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
}

export function switchTheme() {
  root.dataset.theme = isDark() ? "light" : "dark";
  writeSetting("theme", root.dataset.theme).catch(() => {});
}

export async function restoreTheme() {
  const theme = await readSetting("theme").catch(() => "");
  if (theme) root.dataset.theme = theme;
}

/** @param {number} adventure its place in the manifest */
export function useAccent(adventure) {
  root.dataset.accent = `${Math.max(0, adventure)}`;
}
