"""Where a line may end: at a space, or between Japanese characters by the rules of kinsoku."""

import re

WIDE = "\u3000-\u30ff\u3400-\u9fff\uff00-\uffef"
NEVER_FIRST = "、。，．・：；？！ー〜…）」』】々ぁぃぅぇぉっゃゅょァィゥェォッャュョ％%),.:;?!"
NEVER_LAST = "（「『【("

_WHOLE = (
    r"[\d,.]*\d[点個色回本枚倍行列位手件秒割つ]"  # a number and its counter
    r"|[ァ-ヺー]+"  # a loanword
    r"|です|ます|ました|ません|ましょう|ください"  # or its last syllable is left on a line alone
    rf"|[^\s{WIDE}]+"
    r"|\S"
)
_PIECE = re.compile(rf" ?[{NEVER_LAST}]*(?:{_WHOLE})[{NEVER_FIRST}]*")


def pieces(text: str) -> list[str]:
    """The parts that stay whole, each with the space before it, if it has one."""
    return _PIECE.findall(" ".join(text.split()))
