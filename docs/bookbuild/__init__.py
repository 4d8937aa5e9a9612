"""The Markdown extension and the hook that turn docs/ into the site."""
