"""Runs the migrations on the connection that `nineball.store.sql.migrate` has locked."""

from alembic import context

# Alembic executes this file; a plain import, such as a doctest run's, has no context.
if hasattr(context, "config"):
    context.configure(connection=context.config.attributes["connection"], render_as_batch=True)
    context.run_migrations()
