/** Fetches a file that the server offers, so that a refusal can be shown in the page, where a plain link would hide it. */

/** Every failure is an error whose message is fit to show. */
export async function fetchFile(url: string): Promise<File> {
  const response = await fetch(url).catch((cause: unknown) => {
    throw new Error("The server cannot be reached. Check that it is running and that you are online.", { cause });
  });
  if (!response.ok) {
    const answer = (await response.json().catch(() => null)) as { error?: unknown } | null;
    throw new Error(
      typeof answer?.error === "string" ? answer.error : `The server is not answering (status ${response.status}).`,
    );
  }
  const contents = await response.blob().catch((cause: unknown) => {
    throw new Error("The download was cut off before its end. Try again.", { cause });
  });
  return new File([contents], attachedName(response.headers.get("Content-Disposition") ?? ""), { type: contents.type });
}

/** A name beyond Latin-1 comes in the starred form as well (RFC 6266). */
function attachedName(disposition: string): string {
  const encoded = /filename\*=UTF-8''([^;]+)/i.exec(disposition)?.[1];
  return encoded ? decodeURIComponent(encoded) : (/filename="?([^";]+)/i.exec(disposition)?.[1] ?? "wildmere");
}
