// Trades the token for a cookie, then opens the link that was asked for.

const form = document.querySelector("form");

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const response = await fetch(`./?${new URLSearchParams({ token: form.elements.token.value.trim() })}`);
  if (response.ok) location.reload();
  else document.querySelector("#error").textContent = "That is not this archive’s token.";
});
