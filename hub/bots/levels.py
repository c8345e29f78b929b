from .worth import SKILLS as SKILLS
