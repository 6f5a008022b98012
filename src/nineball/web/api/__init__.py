"""The HTTP API for matches; docs/http-api.md describes it."""
