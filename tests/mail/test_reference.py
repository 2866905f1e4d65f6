import re

from pbem.mail.reference import marker, mask_references, message_id, new_reference, references_in


def test_references_are_fresh_and_hard_to_confuse() -> None:
    references = {new_reference() for _ in range(500)}
    assert len(references) == 500
    assert all(re.fullmatch(r"[2-9A-HJ-NP-Z]{5}-[2-9A-HJ-NP-Z]{5}", each) for each in references)
    assert len(set("".join(references)) - {"-"}) == 32


def test_references_are_read_back_in_order_and_masked() -> None:
    first, second = new_reference(), new_reference()
    text = f"{message_id(first, 'example.test').lower()} PARIS-BREST\n> {marker(second)}"
    assert references_in(text) == [first, second]
    masked = mask_references(text)
    assert masked == "<pbem.*****-*****@example.test> PARIS-BREST\n> pbem judge, ref. *****-*****"


def test_a_wrapped_marker_is_found() -> None:
    assert references_in("> pbem judge, ref.\n> 7KQ2M-9XD4T") == ["7KQ2M-9XD4T"]
