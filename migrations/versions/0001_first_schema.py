"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "bookmarks",
        sa.Column("folder", sa.Text(), nullable=False),
        sa.Column("validity", sa.BigInteger(), nullable=False),
        sa.Column("last_uid", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("folder", name="pk_bookmarks"),
    )
    op.create_table(
        "imported_games",
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("record", sa.JSON(), nullable=False),
        sa.Column("persons", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("key", name="pk_imported_games"),
    )
    op.create_table(
        "inbox",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("received_at", sa.DateTime(), nullable=False),
        sa.Column("fetched_at", sa.DateTime(), nullable=False),
        sa.Column("junk", sa.Boolean(), nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("raw", sa.LargeBinary(), nullable=True),
        sa.Column("fate", sa.String(24), nullable=False),
        sa.Column("sender", sa.Text(), nullable=True),
        sa.Column("text", sa.Text(), nullable=True),
        sa.Column("wrong_code", sa.Boolean(), nullable=False),
        sa.Column("fault", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("id", name="pk_inbox"),
        sa.UniqueConstraint("digest", name="uq_inbox_digest"),
    )
    op.create_index("ix_inbox_fate_received_at", "inbox", ["fate", "received_at"])
    op.create_index("ix_inbox_sender_received_at", "inbox", ["sender", "received_at"])
    op.create_table(
        "persons",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=True),
        sa.Column("unlisted", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_persons"),
    )
    op.create_table(
        "readers",
        sa.Column("address", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("listing", sa.String(24), nullable=False),
        sa.Column("since", sa.DateTime(), nullable=False),
        sa.Column("terms", sa.String(24), nullable=False),
        sa.Column("last_issue", sa.Integer(), nullable=True),
        sa.PrimaryKeyConstraint("address", name="pk_readers"),
    )
    op.create_table(
        "sheets",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("masthead", sa.Text(), nullable=True),
        sa.Column("enclosures", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_sheets"),
    )
    op.create_table(
        "station",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("key_fingerprint", sa.Text(), nullable=True),
        sa.Column("visited_at", sa.DateTime(), nullable=True),
        sa.Column("old_mail_until", sa.DateTime(), nullable=True),
        sa.Column("looked_at", sa.DateTime(), nullable=True),
        sa.Column("outage_from", sa.DateTime(), nullable=True),
        sa.Column("outage_until", sa.DateTime(), nullable=True),
        sa.Column("backup_of", sa.DateTime(), nullable=True),
        sa.Column("restored_at", sa.DateTime(), nullable=True),
        sa.PrimaryKeyConstraint("id", name="pk_station"),
    )
    op.create_table(
        "troubles",
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("since", sa.DateTime(), nullable=False),
        sa.Column("tell_at", sa.DateTime(), nullable=True),
        sa.PrimaryKeyConstraint("key", name="pk_troubles"),
    )
    op.create_table(
        "variants",
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("definition", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("digest", name="pk_variants"),
    )
    op.create_table(
        "aliases",
        sa.Column("address", sa.Text(), nullable=False),
        sa.Column("person_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["person_id"], ["persons.id"], name="fk_aliases_person_id"),
        sa.PrimaryKeyConstraint("address", name="pk_aliases"),
    )
    op.create_index("ix_aliases_person_id", "aliases", ["person_id"])
    op.create_table(
        "games",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("variant", sa.Text(), nullable=False),
        sa.Column("rules", sa.JSON(), nullable=False),
        sa.Column("options", sa.JSON(), nullable=False),
        sa.Column("position", sa.Text(), nullable=True),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("status", sa.String(24), nullable=False),
        sa.Column("deadline", sa.DateTime(), nullable=True),
        sa.Column("remind_at", sa.DateTime(), nullable=True),
        sa.Column("ready_at", sa.DateTime(), nullable=True),
        sa.Column("in_grace", sa.Boolean(), nullable=False),
        sa.Column("paused_at", sa.DateTime(), nullable=True),
        sa.Column("unannounced_since", sa.DateTime(), nullable=True),
        sa.ForeignKeyConstraint(["variant"], ["variants.digest"], name="fk_games_variant"),
        sa.PrimaryKeyConstraint("id", name="pk_games"),
        sa.UniqueConstraint("key", name="uq_games_key"),
    )
    op.create_index("ix_games_status_deadline", "games", ["status", "deadline"])
    op.create_index("ix_games_status_ready_at", "games", ["status", "ready_at"])
    op.create_index("ix_games_status_remind_at", "games", ["status", "remind_at"])
    op.create_index("ix_games_status_unannounced_since", "games", ["status", "unannounced_since"])
    op.create_table(
        "issues",
        sa.Column("number", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("sheet_id", sa.Integer(), nullable=False),
        sa.Column("published_at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(["sheet_id"], ["sheets.id"], name="fk_issues_sheet_id"),
        sa.PrimaryKeyConstraint("number", name="pk_issues"),
    )
    op.create_table(
        "payments",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("address", sa.Text(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.Column("cents", sa.Integer(), nullable=False),
        sa.Column("last_issue", sa.Integer(), nullable=True),
        sa.Column("game", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(["address"], ["readers.address"], name="fk_payments_address"),
        sa.PrimaryKeyConstraint("id", name="pk_payments"),
    )
    op.create_index("ix_payments_address", "payments", ["address"])
    op.create_table(
        "requests",
        sa.Column("mail_id", sa.Integer(), nullable=False),
        sa.Column("lines", sa.JSON(), nullable=False),
        sa.Column("answered_at", sa.DateTime(), nullable=True),
        sa.ForeignKeyConstraint(["mail_id"], ["inbox.id"], name="fk_requests_mail_id"),
        sa.PrimaryKeyConstraint("mail_id", name="pk_requests"),
    )
    op.create_table(
        "enlistments",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("game_id", sa.Integer(), nullable=False),
        sa.Column("address", sa.Text(), nullable=False),
        sa.Column("wish", sa.String(24), nullable=False),
        sa.Column("preferences", sa.JSON(), nullable=False),
        sa.Column("placed", sa.Boolean(), nullable=False),
        sa.Column("since", sa.DateTime(), nullable=False),
        sa.Column("until", sa.DateTime(), nullable=True),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name="fk_enlistments_game_id"),
        sa.PrimaryKeyConstraint("id", name="pk_enlistments"),
    )
    op.create_index("ix_enlistments_address", "enlistments", ["address"])
    op.create_index("ix_enlistments_game_id", "enlistments", ["game_id"])
    op.create_table(
        "events",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("game_id", sa.Integer(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name="fk_events_game_id"),
        sa.PrimaryKeyConstraint("id", name="pk_events"),
    )
    op.create_index("ix_events_game_id", "events", ["game_id"])
    op.create_table(
        "pieces",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("genre", sa.String(24), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("byline", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("address", sa.Text(), nullable=False),
        sa.Column("sent_at", sa.DateTime(), nullable=False),
        sa.Column("accepted_at", sa.DateTime(), nullable=True),
        sa.Column("place", sa.Integer(), nullable=False),
        sa.Column("dropped_at", sa.DateTime(), nullable=True),
        sa.Column("printed_in", sa.Integer(), nullable=True),
        sa.ForeignKeyConstraint(["printed_in"], ["issues.number"], name="fk_pieces_printed_in"),
        sa.PrimaryKeyConstraint("id", name="pk_pieces"),
    )
    op.create_index("ix_pieces_printed_in", "pieces", ["printed_in"])
    op.create_table(
        "polls",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("question", sa.Text(), nullable=True),
        sa.Column("closes_at", sa.DateTime(), nullable=True),
        sa.Column("printed_in", sa.Integer(), nullable=True),
        sa.ForeignKeyConstraint(["printed_in"], ["issues.number"], name="fk_polls_printed_in"),
        sa.PrimaryKeyConstraint("id", name="pk_polls"),
    )
    op.create_table(
        "rating_rulings",
        sa.Column("game_id", sa.Integer(), nullable=False),
        sa.Column("flags", sa.JSON(), nullable=False),
        sa.Column("rated", sa.Boolean(), nullable=True),
        sa.Column("penalised", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name="fk_rating_rulings_game_id"),
        sa.PrimaryKeyConstraint("game_id", name="pk_rating_rulings"),
    )
    op.create_table(
        "turns",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("game_id", sa.Integer(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("state", sa.JSON(), nullable=False),
        sa.Column("opened_at", sa.DateTime(), nullable=False),
        sa.Column("closed_at", sa.DateTime(), nullable=True),
        sa.Column("voided_at", sa.DateTime(), nullable=True),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name="fk_turns_game_id"),
        sa.PrimaryKeyConstraint("id", name="pk_turns"),
    )
    op.create_index("ix_turns_game_id", "turns", ["game_id"])
    op.create_table(
        "adjudications",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("turn_id", sa.Integer(), nullable=False),
        sa.Column("next_turn_id", sa.Integer(), nullable=False),
        sa.Column("filings", sa.JSON(), nullable=True),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(
            ["next_turn_id"], ["turns.id"], name="fk_adjudications_next_turn_id"
        ),
        sa.ForeignKeyConstraint(["turn_id"], ["turns.id"], name="fk_adjudications_turn_id"),
        sa.PrimaryKeyConstraint("id", name="pk_adjudications"),
    )
    op.create_index("ix_adjudications_turn_id", "adjudications", ["turn_id"])
    op.create_table(
        "enclosures",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("media_type", sa.Text(), nullable=False),
        sa.Column("data", sa.LargeBinary(), nullable=True),
        sa.Column("description", sa.Text(), nullable=False),
        sa.Column("turn_id", sa.Integer(), nullable=True),
        sa.Column("viewer", sa.Text(), nullable=True),
        sa.Column("filing", sa.JSON(), nullable=True),
        sa.Column("mail_id", sa.Integer(), nullable=True),
        sa.ForeignKeyConstraint(["mail_id"], ["inbox.id"], name="fk_enclosures_mail_id"),
        sa.ForeignKeyConstraint(["turn_id"], ["turns.id"], name="fk_enclosures_turn_id"),
        sa.PrimaryKeyConstraint("id", name="pk_enclosures"),
    )
    op.create_index("ix_enclosures_mail_id", "enclosures", ["mail_id"])
    op.create_index("ix_enclosures_turn_id", "enclosures", ["turn_id"])
    op.create_table(
        "holdups",
        sa.Column("turn_id", sa.Integer(), nullable=False),
        sa.Column("mail_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["mail_id"], ["inbox.id"], name="fk_holdups_mail_id"),
        sa.ForeignKeyConstraint(["turn_id"], ["turns.id"], name="fk_holdups_turn_id"),
        sa.PrimaryKeyConstraint("turn_id", "mail_id", name="pk_holdups"),
    )
    op.create_table(
        "passages",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("issue_number", sa.Integer(), nullable=False),
        sa.Column("game_id", sa.Integer(), nullable=False),
        sa.Column("turn_id", sa.Integer(), nullable=True),
        sa.Column("start", sa.Integer(), nullable=False),
        sa.Column("end", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name="fk_passages_game_id"),
        sa.ForeignKeyConstraint(
            ["issue_number"], ["issues.number"], name="fk_passages_issue_number"
        ),
        sa.ForeignKeyConstraint(["turn_id"], ["turns.id"], name="fk_passages_turn_id"),
        sa.PrimaryKeyConstraint("id", name="pk_passages"),
    )
    op.create_index("ix_passages_issue_number", "passages", ["issue_number"])
    op.create_index("ix_passages_turn_id", "passages", ["turn_id"])
    op.create_table(
        "poll_candidates",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("poll_id", sa.Integer(), nullable=False),
        sa.Column("label", sa.Text(), nullable=False),
        sa.Column("owner", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(["poll_id"], ["polls.id"], name="fk_poll_candidates_poll_id"),
        sa.PrimaryKeyConstraint("id", name="pk_poll_candidates"),
    )
    op.create_index("ix_poll_candidates_poll_id", "poll_candidates", ["poll_id"])
    op.create_table(
        "poll_papers",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("poll_id", sa.Integer(), nullable=False),
        sa.Column("mail_id", sa.Integer(), nullable=False),
        sa.Column("address", sa.Text(), nullable=False),
        sa.Column("tie", sa.Text(), nullable=True),
        sa.Column("marks", sa.JSON(), nullable=False),
        sa.Column("confirmed", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["mail_id"], ["inbox.id"], name="fk_poll_papers_mail_id"),
        sa.ForeignKeyConstraint(["poll_id"], ["polls.id"], name="fk_poll_papers_poll_id"),
        sa.PrimaryKeyConstraint("id", name="pk_poll_papers"),
    )
    op.create_index("ix_poll_papers_poll_id", "poll_papers", ["poll_id"])
    op.create_table(
        "proposals",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("turn_id", sa.Integer(), nullable=False),
        sa.Column("winners", sa.JSON(), nullable=False),
        sa.Column("announced_at", sa.DateTime(), nullable=True),
        sa.Column("number", sa.Integer(), nullable=True),
        sa.Column("votes", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["turn_id"], ["turns.id"], name="fk_proposals_turn_id"),
        sa.PrimaryKeyConstraint("id", name="pk_proposals"),
    )
    op.create_index("ix_proposals_turn_id", "proposals", ["turn_id"])
    op.create_table(
        "remarks",
        sa.Column("turn_id", sa.Integer(), nullable=False),
        sa.Column("voice", sa.String(24), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("written_at", sa.DateTime(), nullable=False),
        sa.Column("printed", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["turn_id"], ["turns.id"], name="fk_remarks_turn_id"),
        sa.PrimaryKeyConstraint("turn_id", "voice", name="pk_remarks"),
    )
    op.create_index("ix_remarks_printed", "remarks", ["printed"])
    op.create_table(
        "roles",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("duty", sa.String(24), nullable=False),
        sa.Column("game_id", sa.Integer(), nullable=True),
        sa.Column("seat", sa.Text(), nullable=True),
        sa.Column("address", sa.Text(), nullable=False),
        sa.Column("person_id", sa.Integer(), nullable=False),
        sa.Column("since", sa.DateTime(), nullable=False),
        sa.Column("first_turn_id", sa.Integer(), nullable=True),
        sa.Column("until", sa.DateTime(), nullable=True),
        sa.Column("last_turn_id", sa.Integer(), nullable=True),
        sa.Column("parting", sa.String(24), nullable=True),
        sa.Column("waits_in", sa.Integer(), nullable=True),
        sa.Column("unreachable_at", sa.DateTime(), nullable=True),
        sa.ForeignKeyConstraint(["first_turn_id"], ["turns.id"], name="fk_roles_first_turn_id"),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name="fk_roles_game_id"),
        sa.ForeignKeyConstraint(["last_turn_id"], ["turns.id"], name="fk_roles_last_turn_id"),
        sa.ForeignKeyConstraint(["person_id"], ["persons.id"], name="fk_roles_person_id"),
        sa.ForeignKeyConstraint(["waits_in"], ["turns.id"], name="fk_roles_waits_in"),
        sa.PrimaryKeyConstraint("id", name="pk_roles"),
    )
    op.create_index("ix_roles_address", "roles", ["address"])
    op.create_index("ix_roles_game_id", "roles", ["game_id"])
    op.create_index("ix_roles_person_id", "roles", ["person_id"])
    op.create_table(
        "absences",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("role_id", sa.Integer(), nullable=False),
        sa.Column("start", sa.DateTime(), nullable=False),
        sa.Column("end", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(["role_id"], ["roles.id"], name="fk_absences_role_id"),
        sa.PrimaryKeyConstraint("id", name="pk_absences"),
    )
    op.create_index("ix_absences_role_id", "absences", ["role_id"])
    op.create_table(
        "advances",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("role_id", sa.Integer(), nullable=False),
        sa.Column("mail_id", sa.Integer(), nullable=False),
        sa.Column("title", sa.Text(), nullable=True),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("received_at", sa.DateTime(), nullable=False),
        sa.Column("lapsed_at", sa.DateTime(), nullable=True),
        sa.ForeignKeyConstraint(["mail_id"], ["inbox.id"], name="fk_advances_mail_id"),
        sa.ForeignKeyConstraint(["role_id"], ["roles.id"], name="fk_advances_role_id"),
        sa.PrimaryKeyConstraint("id", name="pk_advances"),
    )
    op.create_index("ix_advances_role_id", "advances", ["role_id"])
    op.create_table(
        "billings",
        sa.Column("game_id", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=True),
        sa.Column("commentator_id", sa.Integer(), nullable=True),
        sa.ForeignKeyConstraint(
            ["commentator_id"], ["roles.id"], name="fk_billings_commentator_id"
        ),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name="fk_billings_game_id"),
        sa.PrimaryKeyConstraint("game_id", name="pk_billings"),
    )
    op.create_table(
        "codes",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("role_id", sa.Integer(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("issued_at", sa.DateTime(), nullable=False),
        sa.Column("retired_at", sa.DateTime(), nullable=True),
        sa.ForeignKeyConstraint(["role_id"], ["roles.id"], name="fk_codes_role_id"),
        sa.PrimaryKeyConstraint("id", name="pk_codes"),
        sa.UniqueConstraint("digest", name="uq_codes_digest"),
    )
    op.create_index("ix_codes_role_id", "codes", ["role_id"])
    op.create_table(
        "letters",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("game_id", sa.Integer(), nullable=False),
        sa.Column("role_id", sa.Integer(), nullable=False),
        sa.Column("recipients", sa.JSON(), nullable=True),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("signed", sa.Boolean(), nullable=False),
        sa.Column("dateline", sa.Text(), nullable=True),
        sa.Column("blind", sa.Boolean(), nullable=False),
        sa.Column("is_statement", sa.Boolean(), nullable=False),
        sa.Column("sent_at", sa.DateTime(), nullable=True),
        sa.Column("printed_in", sa.Integer(), nullable=True),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name="fk_letters_game_id"),
        sa.ForeignKeyConstraint(["printed_in"], ["turns.id"], name="fk_letters_printed_in"),
        sa.ForeignKeyConstraint(["role_id"], ["roles.id"], name="fk_letters_role_id"),
        sa.PrimaryKeyConstraint("id", name="pk_letters"),
    )
    op.create_index("ix_letters_game_id", "letters", ["game_id"])
    op.create_index("ix_letters_role_id_sent_at", "letters", ["role_id", "sent_at"])
    op.create_table(
        "misses",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("turn_id", sa.Integer(), nullable=False),
        sa.Column("role_id", sa.Integer(), nullable=False),
        sa.Column("excused_at", sa.DateTime(), nullable=True),
        sa.Column("voided_at", sa.DateTime(), nullable=True),
        sa.ForeignKeyConstraint(["role_id"], ["roles.id"], name="fk_misses_role_id"),
        sa.ForeignKeyConstraint(["turn_id"], ["turns.id"], name="fk_misses_turn_id"),
        sa.PrimaryKeyConstraint("id", name="pk_misses"),
    )
    op.create_index("ix_misses_role_id", "misses", ["role_id"])
    op.create_index("ix_misses_turn_id", "misses", ["turn_id"])
    op.create_table(
        "tournaments",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("director_id", sa.Integer(), nullable=False),
        sa.Column("length", sa.Integer(), nullable=False),
        sa.Column("scoring", sa.Text(), nullable=False),
        sa.Column("rules", sa.JSON(), nullable=False),
        sa.Column("options", sa.JSON(), nullable=False),
        sa.Column("ended_at", sa.DateTime(), nullable=True),
        sa.ForeignKeyConstraint(["director_id"], ["roles.id"], name="fk_tournaments_director_id"),
        sa.PrimaryKeyConstraint("id", name="pk_tournaments"),
        sa.UniqueConstraint("director_id", name="uq_tournaments_director_id"),
        sa.UniqueConstraint("key", name="uq_tournaments_key"),
    )
    op.create_table(
        "entries",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("tournament_id", sa.Integer(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("person_id", sa.Integer(), nullable=False),
        sa.Column("address", sa.Text(), nullable=False),
        sa.Column("standby", sa.Boolean(), nullable=False),
        sa.Column("family", sa.Text(), nullable=False),
        sa.Column("locality", sa.Text(), nullable=False),
        sa.Column("withdrawn_at", sa.DateTime(), nullable=True),
        sa.ForeignKeyConstraint(["person_id"], ["persons.id"], name="fk_entries_person_id"),
        sa.ForeignKeyConstraint(
            ["tournament_id"], ["tournaments.id"], name="fk_entries_tournament_id"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_entries"),
        sa.UniqueConstraint("tournament_id", "number", name="uq_entries_tournament_id_number"),
    )
    op.create_table(
        "outbox",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("reference", sa.Text(), nullable=False),
        sa.Column("kind", sa.String(24), nullable=False),
        sa.Column("rank", sa.Integer(), nullable=False),
        sa.Column("recipient", sa.Text(), nullable=False),
        sa.Column("subject", sa.Text(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.Column("sheet_id", sa.Integer(), nullable=True),
        sa.Column("enclosures", sa.JSON(), nullable=True),
        sa.Column("list_name", sa.Text(), nullable=True),
        sa.Column("in_reply_to", sa.Text(), nullable=True),
        sa.Column("role_id", sa.Integer(), nullable=True),
        sa.Column("turn_id", sa.Integer(), nullable=True),
        sa.Column("mail_id", sa.Integer(), nullable=True),
        sa.Column("letter_id", sa.Integer(), nullable=True),
        sa.Column("progress", sa.String(24), nullable=False),
        sa.Column("queued_at", sa.DateTime(), nullable=False),
        sa.Column("not_before", sa.DateTime(), nullable=False),
        sa.Column("claimed_until", sa.DateTime(), nullable=True),
        sa.Column("deferrals", sa.Integer(), nullable=False),
        sa.Column("failures", sa.Integer(), nullable=False),
        sa.Column("tried_at", sa.DateTime(), nullable=True),
        sa.Column("sent_at", sa.DateTime(), nullable=True),
        sa.Column("problem", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(["letter_id"], ["letters.id"], name="fk_outbox_letter_id"),
        sa.ForeignKeyConstraint(["mail_id"], ["inbox.id"], name="fk_outbox_mail_id"),
        sa.ForeignKeyConstraint(["role_id"], ["roles.id"], name="fk_outbox_role_id"),
        sa.ForeignKeyConstraint(["sheet_id"], ["sheets.id"], name="fk_outbox_sheet_id"),
        sa.ForeignKeyConstraint(["turn_id"], ["turns.id"], name="fk_outbox_turn_id"),
        sa.PrimaryKeyConstraint("id", name="pk_outbox"),
        sa.UniqueConstraint("reference", name="uq_outbox_reference"),
    )
    op.create_index("ix_outbox_kind_queued_at", "outbox", ["kind", "queued_at"])
    op.create_index("ix_outbox_progress_rank_id", "outbox", ["progress", "rank", "id"])
    op.create_index(
        "ix_outbox_recipient_kind_queued_at", "outbox", ["recipient", "kind", "queued_at"]
    )
    op.create_index("ix_outbox_role_id", "outbox", ["role_id"])
    op.create_index("ix_outbox_sent_at", "outbox", ["sent_at"])
    op.create_index("ix_outbox_turn_id_kind", "outbox", ["turn_id", "kind"])
    op.create_table(
        "rounds",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("tournament_id", sa.Integer(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("seed", sa.Integer(), nullable=False),
        sa.Column("by_standing", sa.Boolean(), nullable=False),
        sa.Column("ended_at", sa.DateTime(), nullable=True),
        sa.ForeignKeyConstraint(
            ["tournament_id"], ["tournaments.id"], name="fk_rounds_tournament_id"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_rounds"),
        sa.UniqueConstraint("tournament_id", "number", name="uq_rounds_tournament_id_number"),
    )
    op.create_index("ix_rounds_ended_at", "rounds", ["ended_at"])
    op.create_table(
        "submissions",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("turn_id", sa.Integer(), nullable=False),
        sa.Column("seat", sa.Text(), nullable=False),
        sa.Column("standby", sa.Boolean(), nullable=False),
        sa.Column("role_id", sa.Integer(), nullable=False),
        sa.Column("mail_id", sa.Integer(), nullable=True),
        sa.Column("text", sa.Text(), nullable=True),
        sa.Column("received_at", sa.DateTime(), nullable=False),
        sa.Column("written_at", sa.DateTime(), nullable=True),
        sa.Column("vouched", sa.Boolean(), nullable=False),
        sa.Column("standing", sa.String(24), nullable=False),
        sa.Column("doubt", sa.String(24), nullable=True),
        sa.Column("after_results", sa.Boolean(), nullable=False),
        sa.Column("filing", sa.JSON(), nullable=True),
        sa.Column("letter_id", sa.Integer(), nullable=True),
        sa.ForeignKeyConstraint(["letter_id"], ["letters.id"], name="fk_submissions_letter_id"),
        sa.ForeignKeyConstraint(["mail_id"], ["inbox.id"], name="fk_submissions_mail_id"),
        sa.ForeignKeyConstraint(["role_id"], ["roles.id"], name="fk_submissions_role_id"),
        sa.ForeignKeyConstraint(["turn_id"], ["turns.id"], name="fk_submissions_turn_id"),
        sa.PrimaryKeyConstraint("id", name="pk_submissions"),
    )
    op.create_index("ix_submissions_turn_id_seat", "submissions", ["turn_id", "seat"])
    op.create_table(
        "boards",
        sa.Column("game_id", sa.Integer(), nullable=False),
        sa.Column("round_id", sa.Integer(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("seats", sa.JSON(), nullable=False),
        sa.Column("standbys", sa.JSON(), nullable=False),
        sa.Column("unmet", sa.JSON(), nullable=False),
        sa.Column("stalemate", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name="fk_boards_game_id"),
        sa.ForeignKeyConstraint(["round_id"], ["rounds.id"], name="fk_boards_round_id"),
        sa.PrimaryKeyConstraint("game_id", name="pk_boards"),
    )
    op.create_index("ix_boards_round_id", "boards", ["round_id"])
    op.create_table(
        "returns",
        sa.Column("post_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["post_id"], ["outbox.id"], name="fk_returns_post_id"),
        sa.PrimaryKeyConstraint("post_id", name="pk_returns"),
    )
    op.execute("INSERT INTO station (id) VALUES (1)")
