"""The tutor as a static site: the session runs on Pyodide. See docs/guides/site.md."""
