from models.translation.neural.budget import Budget


def test_work_is_refused_that_would_overrun_and_new_work_counts_as_the_slowest():
    now = 100
    budget = Budget(20, lambda: now)
    for seconds in (10, 1):
        with budget.timing("step"):
            now += seconds
    assert budget.share_spent() == 11 / 20
    assert budget.allows("step")
    assert not budget.allows("step of another shape")
    now += 8
    assert not budget.allows("step")
