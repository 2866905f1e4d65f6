"""The database: models, queries, migrations and backups. It knows no game."""
