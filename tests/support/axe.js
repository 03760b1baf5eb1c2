// axe's audit of a page.

import axe from "axe-core";

const WCAG = { runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"] };

/** What axe finds wrong, a line for each rule. By default that is in the whole page, and by WCAG's rules. */
export async function violationsIn(page, within = "html", rules = WCAG) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const audit = async ([within, options]) => {
    const { violations } = await window.axe.run(within, options);
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  };
  // Describing every element that passes would take most of the time.
  return page.evaluate(audit, [within, { ...rules, iframes: false, resultTypes: ["violations"] }]);
}
