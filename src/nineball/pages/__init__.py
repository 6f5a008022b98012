"""The pages, which the server and the offline app share: templates, scripts and styles."""
