"""What Anusaaraka defines before it loads any rule file."""

PADA_INFO = "pada_info"
"""The one fact with slots. Rules that test it load, but no such fact is ever given."""

PRELUDE = (
    '(defglobal ?*debug_flag* = TRUE ?*wsd_dir* = "system" ?*prov_dir* = "provisional")',
    f"(deftemplate {PADA_INFO} (slot group_head_id (default 0)) (slot group_cat (default 0))"
    " (multislot group_ids) (slot vibakthi) (slot gender) (slot number) (slot case) (slot person)"
    " (slot H_tam) (slot tam_source) (slot preceeding_part_of_verb) (multislot preposition)"
    " (slot Hin_position) (slot pada_head))",
    "(deffunction gdbm_lookup_p (?list ?word) (python-function gdbm_lookup_p ?list ?word))",
    "(deffunction gdbm_lookup (?list ?word) (python-function gdbm_lookup ?list ?word))",
    "(deffunction wx_utf8 (?wx) (python-function wx_utf8 ?wx))",
)
