"""The app that needs no server: `engine` runs in a browser's worker, and `site` builds the app."""
