import { type Jobs, JobWorker, WorkerError } from "../../engine/worker.ts";
import { pageLanguage } from "../shell/page-language.ts";

/** A worker's name is the one thing that it can read before its code runs. `worker-language.ts` does. */
function translationText(): string {
  const { language, messages } = pageLanguage();
  return JSON.stringify({ language, messages });
}

/** Starts a worker. `url` comes from importing its file with `?worker&url`. */
export function pageWorker<Served extends Jobs>(url: string): JobWorker<Served> {
  return new JobWorker((hear, fail) => {
    // The development server bundles nothing, so there the worker has to be a module.
    const worker = new Worker(url, {
      type: import.meta.env.DEV ? "module" : "classic",
      name: translationText(),
    });
    worker.onmessage = ({ data }) => hear(data);
    worker.onerror = (event) => {
      event.preventDefault();
      // A script that fails to load gives a plain event.
      // Not translated: it is shown only as a technical detail.
      fail(new WorkerError("crashed", event.message || `could not load ${new URL(url, location.href)}`));
    };
    return worker;
  });
}
