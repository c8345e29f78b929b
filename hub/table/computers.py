from .deeds.computers import Computers as Computers
