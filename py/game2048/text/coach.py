"""Hints, autoplay and review."""

MESSAGES = {
    "coach_loading": ("Fetching the coach… {share:.0%}", "코치를 불러오는 중… {share:.0%}"),
    "coach_failed": (
        "The coach could not be loaded. {cause}",
        "코치를 불러오지 못했습니다. {cause}",
    ),
    "hint_best": ("Best", "최선"),
    "hint_equal": ("Equal", "비슷함"),
    "hint_blocked": ("Blocked", "막힘"),
    "hint_said": ("The coach suggests: {direction}.", "코치의 추천: {direction}."),
    "hint_scale": (
        "Points each move gives up, by the coach’s estimate",
        "각 수로 잃는 점수(코치의 추정치)",
    ),
    "hint_order": ("The coach’s order of preference", "코치가 추천하는 순서"),
    "hint_rank": ("No. {count}", "{count}순위"),
    "no_move": ("No move is left.", "더 움직일 곳이 없습니다."),
    "autoplay_on": (
        "Autoplay is on. Any key or tap stops it.",
        "자동 플레이 중입니다. 아무 키나 화면을 누르면 멈춥니다.",
    ),
    "autoplay_off": ("Autoplay stopped.", "자동 플레이를 멈췄습니다."),
    "pace_slow": ("Slow", "느리게"),
    "pace_brisk": ("Brisk", "보통"),
    "pace_fast": ("Fast", "빠르게"),
    "pace_flat": ("Flat out", "최고 속도"),
    "review_needs": (
        "Review is for 4×4 games with at least one move.",
        "복기는 한 수 이상 둔 4×4 게임에서 할 수 있습니다.",
    ),
    "reviewing": ("Reviewing move {move:,} of {count:,}…", "{count:,}수 중 {move:,}수째 복기 중…"),
    "review_stopped": (
        "Stopped after {move:,} of {count:,} moves.",
        "{count:,}수 중 {move:,}수까지 보고 멈췄습니다.",
    ),
    "review_note": (
        "All figures are the coach’s estimates of the points it would go on to score.",
        "모든 수치는 코치가 이어서 둘 때 얻을 점수를 추정한 값입니다.",
    ),
    "review_ungraded": (
        "Moves with tiles too large to grade: {count:,}.",
        "타일이 너무 커서 평가하지 못한 수: {count:,}개.",
    ),
    "cancel": ("Cancel", "취소"),
    "accuracy": ("Accuracy", "정확도"),
    "grade_best": ("Best", "최선"),
    "grade_good": ("Good", "좋은 수"),
    "grade_inaccuracy": ("Inaccuracy", "아쉬운 수"),
    "grade_mistake": ("Mistake", "실수"),
    "grade_blunder": ("Blunder", "큰 실수"),
    "chart_losses": ("Expected score given up, move by move", "수마다 잃은 기대 점수의 비율"),
    "costliest": ("Moves that cost most", "가장 손해가 컸던 수"),
    "no_costly": ("No move cost anything worth mentioning.", "크게 손해 본 수가 없습니다."),
    "costly_move": ("Move {move:,}", "{move:,}수"),
    "gave_up": (
        "gave up about {points:,} points ({share:.1%})",
        "약 {points:,}점({share:.1%}) 손해",
    ),
    "risked_death": (
        "took a needless {share:.0%} risk of ending the game",
        "피할 수 있던 게임 종료 위험 {share:.0%}",
    ),
    "played_move": ("Played: {direction}", "둔 수: {direction}"),
    "better_move": ("Better: {direction}", "더 나은 수: {direction}"),
    "same_move": ("Coach: {direction}", "코치의 수: {direction}"),
    "try_again": ("Try again from here", "여기서 다시 도전"),
}
