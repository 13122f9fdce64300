"""Add the days that follow the bundled past answers, from your own history.

Run `wordsieve history update`, and then: python tools/extend_past_answers.py
It takes only days that the NYT has confirmed and that have ended everywhere, and stops at a gap.
"""

from datetime import UTC, datetime, timedelta

from packages import write

from wordsieve.game.days import History
from wordsieve.variants.nyt import consent
from wordsieve.variants.nyt import history as store


def extended(now: datetime) -> History:
    answers, own = dict(store.bundled_answers()), store.stored().before(store.day_in_progress(now))
    confirmed = consent.remembered().confirmed
    while (day := max(answers) + timedelta(1)) in own.dated and str(day) in confirmed:
        answers[day] = own.dated[day]
    return History(answers)


if __name__ == "__main__":
    history = extended(datetime.now(UTC))
    write("past-answers.csv", history.as_csv())
    added = len(history.dated) - len(store.bundled_answers())
    print(f"Added {added} days. The answers now end on {max(history.dated)}.")
