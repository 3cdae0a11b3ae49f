// Adds to each request its CSRF token, and to each form the page that it was sent from.
// config/repeated_forms.py knows by that page when a form is sent twice.

import { load, store } from "./tab_storage.js";

const PAGE_FIELD = "sent-from";
const TEXT_FIELDS = "textarea, input[type=text], input[type=email], input:not([type])";

const isRevisit = performance.getEntriesByType("navigation")[0]?.type !== "navigate";

// Signing in or out in another tab changes the token, so it is read at each request.
export function csrfToken() {
  return document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1];
}

// Not form.action, which a field named "action" hides.
export const addressOf = (form) => new URL(form.getAttribute("action") ?? "", location).pathname;

export const textFieldsOf = (form) => [...form.elements].filter((each) => each.matches(TEXT_FIELDS));

// Back draws a page afresh, and the browser fills in what was typed. That is still the same form.
function pageOf(form, renderedToken) {
  const latest = load("latest-form");
  const isSame = isRevisit && latest?.address === addressOf(form) && textFieldsOf(form).length;
  return isSame ? latest.page : renderedToken;
}

document.addEventListener("submit", ({ target: form, defaultPrevented }) => {
  const token = form.elements.csrfmiddlewaretoken;
  if (!token || defaultPrevented) return;
  if (!form.elements[PAGE_FIELD]) {
    const field = { type: "hidden", name: PAGE_FIELD, value: pageOf(form, token.value) };
    form.append(Object.assign(document.createElement("input"), field));
  }
  store("latest-form", { address: addressOf(form), page: form.elements[PAGE_FIELD].value });
  token.value = csrfToken() ?? token.value;
});

document.addEventListener("htmx:configRequest", ({ detail }) => {
  detail.headers["X-CSRFToken"] = csrfToken() ?? "";
  if (detail.verb === "post") store("latest-form", null);
});
