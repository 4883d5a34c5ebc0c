/** Both kinds of worker start from this one script, so that the page holds Pyodide once. */
if (self.name === "program") void import("./sandbox/worker");
else void import("./worker");
