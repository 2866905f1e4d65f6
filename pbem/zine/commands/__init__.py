"""The zine's mail commands, a module for each kind of writer."""
