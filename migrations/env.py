"""Run by pbem.store.schema, which passes in a connection with a transaction open."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], render_as_batch=True)
context.run_migrations()
