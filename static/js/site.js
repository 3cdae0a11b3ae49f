// Loaded by every page: the CSRF token, Safari's back button, and print buttons.

function csrfToken() {
  return document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1];
}

// Signing in or out in another tab changes the token, so it is read at each request.
document.addEventListener("htmx:configRequest", (event) => {
  event.detail.headers["X-CSRFToken"] = csrfToken() ?? "";
});

document.addEventListener("submit", (event) => {
  const field = event.target.elements.csrfmiddlewaretoken;
  if (field) field.value = csrfToken() ?? field.value;
});

// Safari keeps a left page in memory whatever its headers say, and tablets are shared.
addEventListener("pageshow", (event) => {
  if (!event.persisted) return;
  document.body.hidden = true;
  location.reload();
});

document.addEventListener("click", (event) => {
  if (event.target.closest("[data-print]")) print();
});
