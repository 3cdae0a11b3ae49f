// Makes Back from a page that answered a form open the form's page, and not the browser's question
// about sending it again. Until the page is left, a reload still sends the form.

import { load, store } from "./tab_storage.js";

const { method, backTo } = document.body.dataset;

function forgetForm({ target }) {
  const address = backTo ?? load("latest-page");
  const link = target.closest("a[href]");
  if (!address) return;
  // These would otherwise follow the new address.
  link?.setAttribute("href", link.href);
  for (const form of document.querySelectorAll("form:not([action])")) {
    form.setAttribute("action", location.href);
  }
  history.replaceState(null, "", address);
}

if (method === "GET") store("latest-page", location.pathname + location.search);
if (method === "POST") {
  document.addEventListener("submit", forgetForm);
  document.addEventListener("click", (event) => event.target.closest("a[href]") && forgetForm(event));
}
