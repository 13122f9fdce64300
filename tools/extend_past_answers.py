"""Add the days that follow the bundled past answers, from your own history.

Run `wordsieve history update`, and then: python tools/extend_past_answers.py
A day is added only if the NYT has confirmed its answer and it has ended in every time zone. The
script stops at the first day that is missing.
"""

from datetime import UTC, datetime, timedelta

from packages import write_data_file

from wordsieve.game.days import History
from wordsieve.variants.nyt import consent, history


def extend_bundled_answers(now: datetime) -> History:
    """Return the bundled past answers, followed by the confirmed days of the user's own history."""
    answers = dict(history.bundled_answers())
    own = history.stored().before(history.day_in_progress(now))
    confirmed = consent.load_fetch_settings().confirmed
    day = max(answers) + timedelta(1)
    while day in own.dated and str(day) in confirmed:
        answers[day] = own.dated[day]
        day += timedelta(1)
    return History(answers)


if __name__ == "__main__":
    updated = extend_bundled_answers(datetime.now(UTC))
    write_data_file("past-answers.csv", updated.as_csv())
    added = len(updated.dated) - len(history.bundled_answers())
    print(f"Added {added} days. The answers now end on {max(updated.dated)}.")
