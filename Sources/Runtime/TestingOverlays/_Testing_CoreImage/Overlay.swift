// Swift Testing imports this module wherever `CoreImage` is imported too. It has nothing to add on Linux.
