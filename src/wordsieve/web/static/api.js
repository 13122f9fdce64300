// Talking to the server, which does all the thinking.

export async function post(route, body, signal) {
  let response;
  try {
    const isFile = body instanceof Blob;
    const headers = { "Content-Type": isFile ? "application/octet-stream" : "application/json" };
    response = await fetch(`api/${route}`, { method: "POST", headers, body: isFile ? body : JSON.stringify(body), signal });
  } catch (error) {
    throw signal?.aborted ? error : new Error("Cannot reach wordsieve. Start it again with: wordsieve web");
  }
  const result = await response.json().catch(() => ({}));
  signal?.throwIfAborted(); // a late reply must never replace a newer one
  if (!response.ok) throw new Error(result.detail ?? `The server answered ${response.status}.`);
  return result;
}
