"""When deadlines and reminders fall. Whole days are the calendar's, across summer time too."""

from datetime import UTC, datetime, timedelta

from pbem.judge.houserules import HouseRules

DAY = timedelta(days=1)
SLACK = timedelta(hours=1)  # a delay this short costs nobody a day


def later(rules: HouseRules, start: datetime, span: timedelta) -> datetime:
    if span % DAY:
        return start + span
    return (start.astimezone(rules.zone) + span).astimezone(UTC)


def next_deadline(rules: HouseRules, kind: str, opened: datetime) -> datetime:
    period = rules.period_for(kind)
    end = later(rules, opened, period)
    if rules.hour is None or period < DAY:
        return end.replace(microsecond=0)
    return _on_the_hour(rules, end - SLACK)


def postponed(rules: HouseRules, deadline: datetime, lost: timedelta) -> datetime:
    """Give back lost time. A deadline at the house's hour stays at that hour."""
    if lost > SLACK and deadline.astimezone(rules.zone).time() == rules.hour:
        return _on_the_hour(rules, deadline + lost - SLACK)
    return (deadline + lost).replace(microsecond=0)


def first_reminder(rules: HouseRules, deadline: datetime, now: datetime) -> datetime | None:
    """Never in the first half of the time left, when the deadline is still news."""
    if not rules.reminders:
        return None
    return max(deadline - max(rules.reminders), now + (deadline - now) / 2)


def next_reminder(rules: HouseRules, deadline: datetime, now: datetime) -> datetime | None:
    return min((at for lead in rules.reminders if (at := deadline - lead) > now), default=None)


def _on_the_hour(rules: HouseRules, earliest: datetime) -> datetime:
    assert rules.hour is not None
    today = datetime.combine(earliest.astimezone(rules.zone).date(), rules.hour, rules.zone)
    return (today if today >= earliest else today + DAY).astimezone(UTC)
