"""Learning and training: the pages that offer it, and the screens on which it is done."""
