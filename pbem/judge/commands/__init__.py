"""Mail commands, a module for each family. Importing one declares its commands."""
