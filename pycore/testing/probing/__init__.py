"""Learning a program's habits from runs on made-up words. Its rules are never learnt.

`clues` reads its source, and `replies` its prompts. `search` tries what they suggest, until
`evidence` says that it has answered from our list. `settling` then learns how it quits and loops,
`wording` how it says yes and no, and `roles` what each of its other lines is for.
"""
