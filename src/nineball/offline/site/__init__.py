"""Builds the offline app: a folder of static files, for any host and any sub-path."""
